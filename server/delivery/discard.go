package delivery

import (
	"context"
	"errors"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
	"switchyard/server/github"
)

// discard ends a delivery without its work. A continuation gives up only its local result.
func (op *operation) discard(ctx context.Context) error {
	if !op.request.Confirm && hasUncommitted(ctx, op.row) {
		return errs.Coded(errs.Conflict, "confirmation_required", nil)
	}
	if op.row.IsContinuation {
		op.row.Linked = true
		return op.finish(ctx, db.Discarded, "", db.Destroy)
	}
	if op.row.PRURL != "" {
		pull, err := op.GitHub.View(ctx, op.row.PRURL)
		if err != nil {
			return ghFailure(err)
		}
		if pull.State == github.Merged {
			return errors.Join(op.follow(ctx, pull), errs.Coded(errs.Conflict, "stale_decision", nil).Because("pr_merged"))
		}
		if err := op.GitHub.Close(ctx, op.row.PRURL); err != nil {
			return ghFailure(err)
		}
	}
	op.row.Undoable = true
	return op.finish(ctx, db.Discarded, returned, db.Destroy)
}

// hasUncommitted reports whether a worktree holds more than its recorded commit. Not knowing counts as yes.
func hasUncommitted(ctx context.Context, d *db.Delivery) bool {
	repo, err := git.Open(ctx, d.ProjectPath)
	if err != nil {
		return true
	}
	for _, unit := range d.Included() {
		state, err := repo.Inspect(ctx, worktreeOf(unit), unit.TipSHA)
		if err != nil || state == git.WorktreeDirty || state == git.WorktreeMismatched {
			return true
		}
	}
	return false
}
