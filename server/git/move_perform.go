package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
)

// perform runs the command that makes the move. Git does not take back the files it has written when it fails on a
// later one or on the ref, so that is done here.
func (m *move) perform(ctx context.Context, git call, args ...string) error {
	before := make([]fs.FileInfo, len(m.deltas))
	for i, d := range m.deltas {
		before[i] = m.stat(d.path)
	}
	failure := git.within(slowTimeout).run(ctx, args...)
	if failure == nil {
		return nil
	}
	head, err := git.tip(ctx, "HEAD")
	switch {
	case err != nil:
		return errors.Join(failure, err)
	case head == m.to:
		return nil // Only a hook that runs afterwards failed.
	case head != m.tree.head:
		return &BlockedError{Reason: BlockedHeadChanged, Checkout: m.tree.path}
	case said(failure, "would be overwritten"), said(failure, "would be removed"), said(failure, "would lose untracked"):
		// Git checks before it writes. It also sees edits made a moment ago, and those hidden by skip-worktree.
		return &BlockedError{Reason: BlockedWouldOverwrite, Files: listedFiles(failure), Checkout: m.tree.path}
	case said(failure, "index.lock"):
		return &BlockedError{Reason: BlockedBaseBusy, Files: []string{filepath.Join(m.tree.gitDir, "index.lock")}, Checkout: m.tree.path}
	}
	if err := m.takeBack(ctx, before); err != nil {
		return fmt.Errorf("%w\nsome files in %s could not be put back: %w", failure, m.tree.path, err)
	}
	return failure
}

// listedFiles reads the indented paths in one of git's refusals.
func listedFiles(refusal error) []string {
	var files []string
	for line := range strings.Lines(refusal.Error()) {
		if name, ok := strings.CutPrefix(line, "\t"); ok {
			files = append(files, strings.TrimSuffix(name, "\n"))
		}
	}
	return files
}

// takeBack restores the files that are no longer as they were seen before the move.
func (m *move) takeBack(ctx context.Context, before []fs.FileInfo) error {
	var touched []delta
	for i, d := range m.deltas {
		if !sameState(before[i], m.stat(d.path)) {
			touched = append(touched, d)
		}
	}
	if len(touched) == 0 {
		return nil
	}
	var restore []string
	for _, d := range touched {
		if !d.before.absent() {
			restore = append(restore, d.path)
		} else if err := m.remove(d.path); err != nil {
			return err
		}
	}
	git := m.tree.git().withoutHooks().within(slowTimeout)
	if err := git.indexOldSides(ctx, m.deltas); err != nil || len(restore) == 0 {
		return err
	}
	return git.fedList(restore).run(ctx, "checkout-index", "--force", "--index", "-z", "--stdin")
}

func sameState(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size() && a.Mode() == b.Mode()
}

// remove takes away a file that the move added, and the folders that this leaves empty.
func (m *move) remove(name string) error {
	if info := m.stat(name); info != nil && !info.IsDir() {
		if err := os.Remove(filepath.Join(m.tree.path, name)); err != nil {
			return err
		}
		name = path.Dir(name)
	}
	for name != "." && syscall.Rmdir(filepath.Join(m.tree.path, name)) == nil {
		name = path.Dir(name)
	}
	return nil
}
