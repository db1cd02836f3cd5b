package delivery

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
)

// mergeLocal assembles the merge away from the user's checkout, verifies that exact commit, and only then moves the base.
func (op *operation) mergeLocal(ctx context.Context) error {
	repo, err := op.repo(ctx)
	if err != nil {
		return err
	}
	if err := op.step(ctx, "waiting"); err != nil {
		return err
	}
	leave, err := op.merges.enter(ctx, repo.CommonDir+"\x00"+op.row.BaseBranch, 1)
	if err != nil {
		return err
	}
	defer leave()

	advance, onto, err := planAdvance(ctx, repo, op.row)
	if err != nil {
		return mergeFailure(err)
	}
	if err := op.checkDropped(ctx, repo, onto); err != nil {
		return mergeFailure(err)
	}
	advance.KeepLocalEdits = op.request.KeepLocalEdits
	// What a killed git left half done in the checkout looks like dirt until the target is known.
	if op.row.Intent.MergeSHA == "" {
		if err := repo.CanAdvance(ctx, advance); err != nil {
			return mergeFailure(err)
		}
	}
	if op.row.Intent, err = op.prepareMerge(ctx, repo, onto); err != nil {
		return err
	}
	if err := op.step(ctx, "advancing"); err != nil {
		return err
	}
	advance.To = op.row.Intent.MergeSHA
	if failure := locked(ctx, repo, func() error { return repo.Advance(ctx, advance) }); failure != nil {
		// git can fail after the branch has moved, in a hook that runs last.
		landed, err := op.onBase(context.WithoutCancel(ctx))
		if err != nil {
			return upstream("operation_interrupted", failure).Because("unknown")
		}
		if !landed {
			op.row.Intent = db.Intent{}
			return cmp.Or(op.save(ctx, nil), mergeFailure(failure))
		}
	}
	return op.landed(ctx)
}

// prepareMerge makes and checks the commit that would land.
func (op *operation) prepareMerge(ctx context.Context, repo *git.Repo, onto string) (merge db.Intent, err error) {
	if err := op.step(ctx, "assembling"); err != nil {
		return merge, err
	}
	if merge.AlreadyIn, err = alreadyIn(ctx, repo, op.row, onto); err != nil {
		return merge, mergeFailure(err)
	}
	defer op.dropScratch(ctx, repo)
	if merge.MergeSHA, err = assemble(ctx, repo, op.scratch(), onto, changedUnits(op.row)); err != nil {
		return merge, err
	}
	if merge.Verified, err = op.verify(ctx, repo, op.scratch(), merge.MergeSHA, onto); err != nil || !op.request.Automatic {
		return merge, err
	}
	// The wait for a turn and the check can be long, and a person may have stepped in meanwhile.
	if !merge.Verified {
		return merge, AutoHeld("no_verify")
	}
	return merge, CheckUntriaged(ctx, op.Tickets, op.row)
}

// landed records that the commit in the intent is on the base.
func (op *operation) landed(ctx context.Context) error {
	if op.row.MergeSHA = op.row.Intent.MergeSHA; op.row.Intent.Verified {
		op.row.VerifiedSHA = op.row.MergeSHA
	}
	if branches := op.row.Intent.AlreadyIn; len(branches) > 0 {
		remark := warning(db.AlreadyInBase, errs.Args{"Branch": op.row.BaseBranch})
		if len(branches) < len(changedUnits(op.row)) {
			remark.Reason, remark.Args["Detail"] = "partly", fileList(branches)
		}
		op.row.CleanupWarnings = append(op.row.CleanupWarnings, remark)
	}
	markDelivered(op.row)
	return op.finish(ctx, db.Merged, accepted, db.Release)
}

// planAdvance reads where the base stands. A base that exists only on the remote is merged onto its tip there.
func planAdvance(ctx context.Context, repo *git.Repo, d *db.Delivery) (advance git.Advance, onto string, err error) {
	advance = git.Advance{Branch: d.BaseBranch, Ignore: stores(d)}
	if advance.From, err = repo.Tip(ctx, "refs/heads/"+d.BaseBranch); err != nil || advance.From != "" {
		return advance, advance.From, err
	}
	base, err := repo.ResolveBase(ctx, d.BaseBranch)
	return advance, base.SHA, err
}

// stores lists the ticket stores inside the repository, whose changes are the app's own and not the user's edits.
func stores(d *db.Delivery) []string {
	return slices.DeleteFunc(slices.Clone(d.Units[0].Exclude), func(path string) bool { return filepath.Base(path) != ".felt" })
}

// verify runs the project's check on the commit that would land. With none set, nothing has passed.
func (op *operation) verify(ctx context.Context, repo *git.Repo, dir, sha, baseSHA string) (passed bool, err error) {
	settings, err := op.Projects.Settings(ctx, op.row.ProjectID)
	if err != nil || settings.Verify == "" {
		return false, err
	}
	if err := op.step(ctx, "verifying"); err != nil {
		return false, err
	}
	if err := repo.Fill(ctx, dir, sha); err != nil {
		return false, mergeFailure(err)
	}
	if _, err := repo.Overlay(ctx, dir, settings.CopyFiles); err != nil {
		return false, mergeFailure(err)
	}
	dir = filepath.Join(dir, repo.Prefix)
	if settings.Setup != "" {
		if err := op.check(ctx, dir, settings.Setup, baseSHA); err != nil {
			return false, upstream("verify_failed", err).Because("setup")
		}
	}
	if err := op.check(ctx, dir, settings.Verify, baseSHA); err != nil {
		return false, upstream("verify_failed", err)
	}
	return true, nil
}

func mergeFailure(err error) error {
	if blocked, ok := errors.AsType[*git.BlockedError](err); ok {
		return blockedBy("merge_local_blocked", blocked)
	}
	if conflict, ok := errors.AsType[*git.ConflictError](err); ok {
		failure := errs.Coded(errs.Upstream, "merge_failed", errs.Args{"Detail": fileList(conflict.Files)})
		if conflict.AmongHeads {
			return failure.Because("units_conflict")
		}
		return failure.Because("conflict")
	}
	if known := errs.From(err); known.Kind != errs.Internal {
		return known
	}
	return upstream("merge_failed", err)
}

func blockedBy(code string, blocked *git.BlockedError) error {
	args := errs.Args{"Path": cmp.Or(blocked.Checkout, "."), "Detail": fileList(blocked.Files)}
	return errs.Coded(errs.Conflict, code, args).Because(blocked.Reason)
}

func fileList(files []string) string {
	const shown = 20
	if len(files) > shown {
		files = append(files[:shown:shown], "…")
	}
	return detail(errors.New(strings.Join(files, "\n")))
}
