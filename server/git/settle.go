package git

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"switchyard/server/proc"
)

// The codes of a SettleError.
const (
	CommitFailed             = "commit_failed"
	BranchVerificationFailed = "branch_verification_failed"
)

// SettleError is work that could not be committed or trusted. All of it is still in the worktree.
type SettleError struct {
	Code, Detail string
	ByHook       bool
}

// hookRefusal is a commit that exited with 1. git's own failures, such as a missing identity or signer, exit with 128.
type hookRefusal struct{ error }

func (e *SettleError) Error() string { return e.Detail }

// Settle commits what the agent left, takes excluded paths out of its commits, and records the result at ref.
func (r *Repo) Settle(ctx context.Context, w Worktree, initialSHA, message, ref string) (sha string, err error) {
	if err := errors.Join(checkSHA(initialSHA), checkOwnRef(ref)); err != nil {
		return "", err
	}
	failed := func(code string, err error) (string, error) {
		if ctx.Err() != nil {
			return "", fmt.Errorf("settle %s: %w", w.Branch, ctx.Err()) // An interruption says nothing about the work.
		}
		_, byHook := errors.AsType[hookRefusal](err)
		return "", &SettleError{Code: code, Detail: proc.Text(err.Error()), ByHook: byHook}
	}
	tree, err := r.verifyBranch(ctx, w, initialSHA)
	if err != nil {
		return failed(BranchVerificationFailed, err)
	}
	excluded := newPathSet(w.Exclude)
	if err := tree.commitLeftovers(ctx, excluded, message); err != nil {
		return failed(CommitFailed, err)
	}
	// Hooks have run since, and they can stage files or move HEAD.
	if tree, err = r.verifyBranch(ctx, w, initialSHA); err != nil {
		return failed(BranchVerificationFailed, err)
	}
	if sha, err = r.scrub(ctx, tree, initialSHA, excluded); err != nil {
		return failed(CommitFailed, err)
	}
	if err := r.SetRef(ctx, ref, sha); err != nil {
		return failed(CommitFailed, err)
	}
	return sha, nil
}

func (r *Repo) verifyBranch(ctx context.Context, w Worktree, initialSHA string) (checkout, error) {
	tree, err := r.worktreeAt(ctx, w.Path)
	switch {
	case err != nil:
		return tree, err
	case tree.operation() != "":
		return tree, fmt.Errorf("a %s is half done in %s; finish or abort it", tree.operation(), w.Path)
	case tree.branch == "":
		return tree, fmt.Errorf("HEAD is detached in %s; bring the work back to %s", w.Path, w.Branch)
	case tree.branch != w.Branch:
		return tree, fmt.Errorf("%s is on %s; bring the work back to %s", w.Path, tree.branch, w.Branch)
	}
	descends, err := r.IsAncestor(ctx, initialSHA, tree.head)
	if err == nil && !descends {
		err = fmt.Errorf("%s no longer contains %s, where the work began; rebase it onto that commit", w.Branch, initialSHA)
	}
	return tree, err
}

func (c checkout) commitLeftovers(ctx context.Context, excluded pathSet, message string) error {
	edits, err := c.workEdits(ctx, c.git())
	if err != nil || len(edits) == 0 {
		return err
	}
	if paths := pathsWhere(edits, func(e edit) bool { return e.unmerged && !excluded.covers(e.path) }); len(paths) > 0 {
		return fmt.Errorf("resolve the conflicts in %s", strings.Join(paths, ", "))
	}
	// A commit would hold a pointer to such a repository, and none of the work in it.
	if paths := pathsWhere(edits, func(e edit) bool { return (e.repository || e.submoduleEdited) && !excluded.covers(e.path) }); len(paths) > 0 {
		return fmt.Errorf("work in a nested repository cannot be committed from outside; commit it in its submodule, "+
			"or remove its .git folder: %s", strings.Join(paths, ", "))
	}
	if err := c.git().stage(ctx, edits, excluded); err != nil {
		return err
	}
	unchanged, err := c.git().holds(ctx, "diff-index", "--cached", "--quiet", "--ita-invisible-in-index", "--ignore-submodules=none", "HEAD", "--")
	if unchanged || err != nil {
		return err
	}
	// Any other cleanup would take a title that starts with # for a comment.
	err = c.git().within(slowTimeout).fed(proc.Text(message)).run(ctx, "commit", "--quiet", "--cleanup=whitespace", "--file=-")
	if proc.ExitCode(err) == 1 {
		return hookRefusal{err}
	}
	return err
}
