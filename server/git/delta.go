package git

import (
	"context"
	"strings"
)

const submoduleMode = "160000"

// entry is what a tree or an index holds at a path. Both parts are all zeros where it holds nothing.
type entry struct{ mode, id string }

func (e entry) absent() bool { return isZero(e.mode) }

// delta is a path at which two trees differ.
type delta struct {
	path          string
	before, after entry
}

// deltas compares two trees file by file, without looking for renames.
func (c call) deltas(ctx context.Context, from, to string) ([]delta, error) {
	records, err := c.records(ctx, "diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", "--end-of-options", from, to, "--")
	var deltas []delta
	for ; len(records) >= 2; records = records[2:] {
		f := strings.Fields(records[0][1:]) // two modes, two ids, status
		deltas = append(deltas, delta{path: records[1], before: entry{f[0], f[2]}, after: entry{f[1], f[3]}})
	}
	return deltas, err
}

func deltaPaths(deltas []delta) []string {
	paths := make([]string, len(deltas))
	for i, d := range deltas {
		paths[i] = d.path
	}
	return paths
}

// indexOldSides takes the deltas back in the index.
func (c call) indexOldSides(ctx context.Context, deltas []delta) error {
	rows := make([]string, len(deltas))
	for i, d := range deltas {
		rows[i] = d.before.mode + " " + d.before.id + "\t" + d.path
	}
	return c.fedList(rows).run(ctx, "update-index", "-z", "--index-info")
}
