package delivery

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
)

const (
	resolveNote = "Your branch conflicts with %s in these files:\n\n%s\n\nRun `git merge %s`, which is %[1]s as it is now. " +
		"Resolve the conflicts so that what each side meant still holds, and commit the merge. Do not rebase."
	catchUpNote = "Your branch is behind %s. Run `git merge %s`, which is %[1]s as it is now, and see that your work still holds. Do not rebase."
)

// resolve sends the units that conflict with the base back, to merge it in. Without a conflict, merging it in can still
// help a check that did not pass, or a pull request that must be up to date.
func (op *operation) resolve(ctx context.Context) (err error) {
	repo, err := op.repo(ctx)
	if err != nil {
		return err
	}
	var onto string
	if op.row.PRURL == "" {
		_, onto, err = planAdvance(ctx, repo, op.row)
	} else if onto, err = repo.FetchBranch(ctx, remote, op.row.BaseBranch); err != nil {
		err = upstream("pr_fetch_failed", err)
	}
	if err != nil {
		return err
	}
	trial, err := repo.NewTrial()
	if err != nil {
		return err
	}
	defer func() { _ = trial.Close() }() // It is in the system's folder for temporary files.
	op.request.Notes = map[string]string{}
	for _, unit := range op.row.Included() {
		_, err := trial.Merge(ctx, onto, unit.FinalSHA)
		if conflict, ok := errors.AsType[*git.ConflictError](err); ok {
			op.request.Notes[unit.Branch] = fmt.Sprintf(resolveNote, op.row.BaseBranch, fileList(conflict.Files), onto)
		} else if err != nil {
			return err
		}
	}
	if len(op.request.Notes) == 0 && (op.row.CheckAgainst() || op.row.PRURL != "") {
		for _, unit := range changedUnits(op.row) {
			if has, err := repo.IsAncestor(ctx, onto, cmp.Or(op.row.DeliverySHA, unit.FinalSHA)); err != nil {
				return err
			} else if !has {
				op.request.Notes[unit.Branch] = fmt.Sprintf(catchUpNote, op.row.BaseBranch, onto)
			}
		}
	}
	if len(op.request.Notes) == 0 {
		return errs.Coded(errs.Conflict, "nothing_to_send", errs.Args{"Branch": op.row.BaseBranch}).Because("no_conflict")
	}
	return op.revise(ctx)
}

// Target is the commit that a delivery would be merged into now, as far as this machine knows.
func Target(ctx context.Context, repo *git.Repo, d *db.Delivery) (string, error) {
	if d.PRURL != "" {
		return repo.Tip(ctx, "refs/remotes/"+remote+"/"+d.BaseBranch)
	}
	_, onto, err := planAdvance(ctx, repo, d)
	return onto, err
}
