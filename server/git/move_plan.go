package git

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// move takes a checkout from its HEAD to another commit.
type move struct {
	tree checkout
	to   string
	// deltas are the files to be written or removed. None of them holds anything uncommitted.
	deltas []delta
	// arrived says that the index and the files are already as the target has them, and only HEAD is not.
	arrived bool
}

// planMove checks that a checkout can go to a commit without loss. With to empty, it checks only the checkout.
func planMove(ctx context.Context, tree checkout, to string, keepEdits bool, ignored pathSet) (*move, error) {
	blocked := func(reason string, files []string) (*move, error) {
		slices.Sort(files)
		return nil, &BlockedError{Reason: reason, Files: slices.Compact(files), Checkout: tree.path}
	}
	edits, err := tree.git().trackedEdits(ctx)
	if err != nil {
		return nil, err
	}
	if unmerged := pathsWhere(edits, func(e edit) bool { return e.unmerged }); len(unmerged) > 0 || tree.operation() != "" {
		return blocked(BlockedBaseBusy, unmerged)
	}
	m := &move{tree: tree, to: to}
	if to != "" {
		if m.deltas, err = tree.git().deltas(ctx, tree.head, to); err != nil {
			return nil, err
		}
		edits = m.dropArrived(edits)
	}
	if dirt := pathsWhere(edits, func(e edit) bool { return !ignored.covers(e.path) }); len(dirt) > 0 && !keepEdits {
		return blocked(BlockedDirty, dirt)
	}
	inTheWay, err := m.obstacles()
	if err != nil {
		return nil, fmt.Errorf("look for files in the way: %w", err)
	}
	changing := newPathSet(deltaPaths(m.deltas))
	if inTheWay = append(inTheWay, pathsWhere(edits, func(e edit) bool { return changing.covers(e.path) })...); len(inTheWay) > 0 {
		return blocked(BlockedWouldOverwrite, inTheWay)
	}
	return m, nil
}

// dropArrived forgets the paths that are already staged as the target has them, and gives the other edits. Git leaves
// that state when it is killed between writing the files and moving the branch.
func (m *move) dropArrived(edits []edit) []edit {
	wanted := map[string]entry{}
	for _, d := range m.deltas {
		wanted[d.path] = d.after
	}
	isArrived := func(e edit) bool { return !e.unstaged && wanted[e.path] == e.indexed }
	arrived := newPathSet(pathsWhere(edits, isArrived))
	m.deltas = slices.DeleteFunc(m.deltas, func(d delta) bool { return arrived[d.path] })
	m.arrived = len(arrived) > 0 && len(m.deltas) == 0
	return slices.DeleteFunc(edits, isArrived)
}

// obstacles lists the untracked and ignored files that stand where the move adds a file, or needs a folder.
func (m *move) obstacles() ([]string, error) {
	leaving, folded := map[string]string{}, map[string]string{}
	for _, d := range m.deltas {
		if d.after.absent() {
			leaving[d.path], folded[strings.ToLower(d.path)] = d.path, d.path
		}
	}
	var found []string
	for _, d := range m.deltas {
		// Git would also replace a submodule's folder by a file, with all that is in it.
		if d.after.absent() || !d.before.absent() && d.before.mode != submoduleMode {
			continue
		}
		occupants, err := m.occupants(d)
		if err != nil {
			return nil, err
		}
		for _, name := range occupants {
			// Where case does not count, a file that is renamed only by case seems to be in its own way.
			twin := cmp.Or(leaving[name], folded[strings.ToLower(name)])
			if twin == "" || !os.SameFile(m.stat(name), m.stat(twin)) {
				found = append(found, name)
			}
		}
	}
	return found, nil
}

// occupants lists the files at, above or below the path that a delta adds.
func (m *move) occupants(d delta) ([]string, error) {
	var name string
	for part := range strings.SplitSeq(d.path, "/") {
		name = path.Join(name, part)
		info := m.stat(name)
		if info == nil {
			return nil, nil
		}
		if !info.IsDir() {
			return []string{name}, nil
		}
	}
	if d.after.mode == submoduleMode {
		return nil, nil
	}
	var files []string
	err := fs.WalkDir(os.DirFS(m.tree.path), name, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, name)
		}
		return err
	})
	return files, err
}

// stat is nil where there is no file to be seen.
func (m *move) stat(name string) fs.FileInfo {
	info, _ := os.Lstat(filepath.Join(m.tree.path, name))
	return info
}
