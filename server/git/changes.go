package git

import (
	"context"
	"slices"
	"strconv"
	"strings"
)

// FileChange is one file of a diff.
type FileChange struct {
	Path string `json:"path"`
	// OldPath is set for a rename.
	OldPath string `json:"old_path,omitempty"`
	// Status is added, modified, deleted or renamed.
	Status    string `json:"status"`
	Additions int    `json:"additions"`
	Deletions int    `json:"deletions"`
	Binary    bool   `json:"binary"`
	// Sides holds the modes and object ids before and after, so it differs whenever the change does.
	Sides string `json:"-"`
}

var statusNames = map[byte]string{'A': "added", 'M': "modified", 'T': "modified", 'D': "deleted", 'R': "renamed"}

// diffTree is plumbing, which the user's settings for `git diff` do not reach.
var diffTree = []string{"diff-tree", "-r", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none"}

// Changes lists the files that differ between two commits or trees.
func (r *Repo) Changes(ctx context.Context, from, to string) ([]FileChange, error) {
	if !IsObjectID(from) || !IsObjectID(to) {
		return r.compare(ctx, from, to)
	}
	key := r.CommonDir + " " + from + " " + to
	changes, known := recentChanges.get(key)
	if !known {
		var err error
		if changes, err = r.compare(ctx, from, to); err != nil {
			return nil, err
		}
		recentChanges.put(key, changes)
	}
	return slices.Clone(changes), nil
}

func (r *Repo) compare(ctx context.Context, from, to string) ([]FileChange, error) {
	records, err := r.git().records(ctx, slices.Concat(diffTree, []string{"-z", "--find-renames", "--raw", "--numstat", "--end-of-options", from, to, "--"})...)
	if err != nil {
		return nil, err
	}
	next := func() string {
		record := records[0]
		records = records[1:]
		return record
	}
	changes := []FileChange{}
	for len(records) > 0 && strings.HasPrefix(records[0], ":") {
		raw := strings.Fields(next()[1:]) // two modes, two ids, status
		letter := raw[4][0]
		change := FileChange{Status: statusNames[letter], Path: next(), Sides: strings.Join(raw[:4], " ")}
		if letter == 'R' {
			change.OldPath, change.Path = change.Path, next()
		}
		changes = append(changes, change)
	}
	// The counts follow in the same order, with a rename's two paths as records of their own.
	for i := range changes {
		counts := strings.SplitN(next(), "\t", 3)
		if counts[2] == "" {
			records = records[2:]
		}
		changes[i].Binary = counts[0] == "-"
		changes[i].Additions, _ = strconv.Atoi(counts[0])
		changes[i].Deletions, _ = strconv.Atoi(counts[1])
	}
	return changes, nil
}
