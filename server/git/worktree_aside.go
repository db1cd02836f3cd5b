package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// ExcludedEdits lists the files in excluded paths that were added or changed in the worktree, ignored or not. No commit
// or snapshot holds them.
func (r *Repo) ExcludedEdits(ctx context.Context, w Worktree) ([]string, error) {
	if !exists(w.Path) {
		return nil, nil
	}
	names, err := filesUnder(w.Path, w.Exclude...)
	if err != nil || len(names) == 0 {
		return nil, err
	}
	tree, err := r.worktreeAt(ctx, w.Path)
	if err != nil {
		return nil, err
	}
	p, err := tree.provided()
	if names = slices.DeleteFunc(names, func(name string) bool { return tree.asCopied(p, name) }); err != nil || len(names) == 0 {
		return nil, err
	}
	tracked, err := tree.git().records(ctx, "ls-files", "-z")
	if err != nil {
		return nil, err
	}
	edits, err := tree.git().allEdits(ctx)
	unchanged := newPathSet(tracked)
	for _, e := range edits {
		unchanged[e.path] = tree.asSetUp(p, e)
	}
	return slices.DeleteFunc(names, func(name string) bool { return unchanged[name] }), err
}

// SetAside copies a worktree's ExcludedEdits to a folder that only the user can read, and lists them.
func (r *Repo) SetAside(ctx context.Context, w Worktree, folder string) ([]string, error) {
	names, err := r.ExcludedEdits(ctx, w)
	if err != nil || len(names) == 0 {
		return nil, err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("keep local files: %w", err)
	}
	return names, copyAll(w.Path, folder, names)
}

// PutBack copies what was set aside into a worktree, over the overlay's copies. A folder that is gone is no error.
func PutBack(folder, worktree string) error {
	if !exists(folder) {
		return nil
	}
	names, err := filesUnder(folder, ".")
	if err != nil {
		return err
	}
	return copyAll(folder, worktree, names)
}

// filesUnder lists the regular files and links at or below the named places of dir, and never leaves dir.
func filesUnder(dir string, places ...string) (names []string, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	visit := func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type()&^fs.ModeSymlink == 0 {
			names = append(names, name)
		}
		return err
	}
	for _, place := range places {
		info, unseen := root.Lstat(place)
		switch {
		case errors.Is(unseen, fs.ErrPermission):
			err = unseen
		case unseen != nil: // It is absent, or beyond a link that leads out.
		case info.IsDir():
			err = fs.WalkDir(root.FS(), place, visit)
		default:
			err = visit(place, fs.FileInfoToDirEntry(info), nil)
		}
		if err != nil {
			return nil, fmt.Errorf("list local files: %w", err)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// copyAll copies a link as a link.
func copyAll(from, to string, names []string) error {
	root, err := os.OpenRoot(to)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	for _, name := range names {
		source := filepath.Join(from, name)
		if target, notLink := os.Readlink(source); notLink == nil {
			err = errors.Join(root.MkdirAll(filepath.Dir(name), 0o750), root.RemoveAll(name), root.Symlink(target, name))
		} else {
			err = copyWhole(source, root, name)
		}
		if err != nil {
			return fmt.Errorf("copy %s: %w", source, err)
		}
	}
	return nil
}
