package delivery

import (
	"context"
	"strings"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/github"
)

// reconcile comes before every action. An earlier one whose outcome was never learnt may have landed a merge or
// opened a pull request, and the person has not seen that. With done, the request needs nothing more.
func (op *operation) reconcile(ctx context.Context) (done bool, err error) {
	action := op.request.Action
	happened, err := op.resolveIntent(ctx)
	switch {
	case happened != "" && (err != nil || happened == action):
		return true, err
	case happened != "":
		return true, errs.Coded(errs.Conflict, "stale_decision", nil).Because("took_effect")
	case err != nil && action == Discard && ctx.Err() == nil:
		// A way out must stay open when the answer never comes.
		op.row.CleanupWarnings = append(op.row.CleanupWarnings, warning("outcome_unknown", errs.Args{"Branch": op.row.Branch}))
		return false, nil
	}
	return false, err
}

// resolveIntent asks whether the effect that the row announces took place. If so, it records that and names the action.
func (op *operation) resolveIntent(ctx context.Context) (happened Action, err error) {
	if op.row.Intent.MergeSHA != "" {
		landed, err := op.onBase(ctx)
		if err != nil {
			return "", err
		}
		if landed {
			return MergeLocal, op.landed(ctx)
		}
	}
	if op.row.Intent.PullRepo == "" {
		return "", nil
	}
	pull, err := op.findIntended(ctx)
	if err != nil {
		return "", err
	}
	if pull != nil {
		return CreatePR, op.attach(ctx, *pull)
	}
	op.row.Intent = db.Intent{}
	return "", nil
}

// onBase reports whether the base branch holds the merge that the intent names.
func (op *operation) onBase(ctx context.Context) (bool, error) {
	repo, err := op.repo(ctx)
	if err != nil {
		return false, err
	}
	tip, err := repo.Tip(ctx, "refs/heads/"+op.row.BaseBranch)
	if err != nil {
		return false, err
	}
	return holds(ctx, repo, tip, op.row.Intent.MergeSHA)
}

// findIntended looks for the pull request that the intent names, by its exact head and base.
func (op *operation) findIntended(ctx context.Context) (*github.Pull, error) {
	d := op.row
	parts := strings.SplitN(d.Intent.PullRepo, "/", 3)
	repository := github.Repository{Host: parts[0], Owner: parts[1], Name: parts[2]}
	pull, err := op.GitHub.Find(ctx, github.Target{Repo: repository, HeadOwner: d.Intent.HeadOwner, Head: d.Branch, Base: d.BaseBranch})
	if err != nil {
		return nil, ghFailure(err)
	}
	if pull == nil || pull.State != github.Open && !pull.Holds(d.DeliverySHA) {
		return nil, nil
	}
	return pull, nil
}
