package git

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
)

// Worktree is a unit's folder and branch.
type Worktree struct {
	Path, Branch string
	// Exclude holds repository-relative files and folders that never enter a commit and are not dirt.
	Exclude []string
}

// AddWorktree checks out branch at sha in a new folder, creating the branch unless it is already exactly there. If it
// fails, it leaves nothing that it made.
func (r *Repo) AddWorktree(ctx context.Context, path, branch, sha string) error {
	if err := errors.Join(checkBranch(branch), checkSHA(sha)); err != nil {
		return err
	}
	path = canonical(path)
	if done, err := r.resumeWorktree(ctx, path, branch, sha); done || err != nil {
		return err
	}
	created, err := r.claimBranch(ctx, branch, sha)
	if err != nil {
		return err
	}
	if err = r.git().within(slowTimeout).amongWorktrees().run(ctx, "worktree", "add", "--quiet", "--", path, branch); err == nil {
		return nil
	}
	ctx = context.WithoutCancel(ctx)
	undone := r.DestroyWorktree(ctx, path)
	if undone == nil && created {
		undone = r.DeleteBranch(ctx, branch, sha)
	}
	return errors.Join(err, undone)
}

// resumeWorktree accepts a worktree that an earlier call finished, and otherwise leaves nothing at path.
func (r *Repo) resumeWorktree(ctx context.Context, path, branch, sha string) (done bool, err error) {
	tree, found, err := r.linkedAt(ctx, path)
	if err != nil {
		return false, err
	}
	switch {
	case !found:
		// Rmdir takes away an empty folder and nothing else.
		if exists(path) && syscall.Rmdir(path) != nil {
			return false, fmt.Errorf("add a worktree at %s: %w", path, os.ErrExist)
		}
		return false, nil
	case !exists(path):
		return false, r.dropMissing(ctx, tree)
	case stateFile(tree.gitDir, "locked") == "initializing":
		// Git was killed while it wrote the files, so no agent has been here.
		return false, r.DestroyWorktree(ctx, path)
	case tree.attached() && tree.branch == branch && tree.head == sha:
		return true, nil
	}
	return false, fmt.Errorf("add a worktree at %s: it holds other work: %w", path, os.ErrExist)
}

func (r *Repo) claimBranch(ctx context.Context, branch, sha string) (created bool, err error) {
	tip, err := r.Tip(ctx, branchRefs+branch)
	switch {
	case err != nil:
		return false, err
	case tip == "":
		return true, r.git().run(ctx, "update-ref", "-m", "branch: Created by Switchyard", branchRefs+branch, sha, "")
	case tip != sha:
		return false, fmt.Errorf("%s already exists at another commit: %w", branch, ErrBranchMoved)
	}
	folder, err := r.CheckoutOf(ctx, branch)
	if folder != "" {
		return false, fmt.Errorf("use %s: %w in %s", branch, ErrBranchInUse, folder)
	}
	return false, err
}
