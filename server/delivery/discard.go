package delivery

import (
	"cmp"
	"context"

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
		if err := op.closePull(ctx); err != nil {
			return err
		}
	}
	op.row.Undoable = true
	return op.finish(ctx, db.Discarded, returned, db.Destroy)
}

// closePull stops the discard if the pull request has been merged. A GitHub that cannot be reached only leaves a
// warning, or a lost login would hold the rail for good.
func (op *operation) closePull(ctx context.Context) error {
	pull, err := op.GitHub.View(ctx, op.row.PRURL)
	switch pull.State {
	case github.Merged:
		if err := op.follow(ctx, pull); err != nil {
			return err
		}
		return errs.Coded(errs.Conflict, "stale_decision", nil).Because("pr_merged")
	case github.Open:
		err = op.GitHub.Close(ctx, op.row.PRURL)
	}
	if err != nil {
		op.row.CleanupWarnings = append(op.row.CleanupWarnings, warning("pr_not_closed", errs.Args{"URL": op.row.PRURL, "Detail": detail(err)}))
		return ctx.Err()
	}
	return nil
}

// hasUncommitted reports whether a worktree holds more than its recorded commit. Not knowing counts as yes.
func hasUncommitted(ctx context.Context, d *db.Delivery) bool {
	repo, err := git.Open(ctx, d.ProjectPath)
	if err != nil {
		return true
	}
	for _, unit := range d.Included() {
		state, err := repo.Inspect(ctx, worktreeOf(unit), cmp.Or(unit.FinalSHA, unit.TipSHA))
		if err != nil || state == git.WorktreeDirty || state == git.WorktreeMismatched {
			return true
		}
	}
	return false
}
