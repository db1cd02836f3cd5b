package delivery

import (
	"context"
	"errors"
	"strings"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
	"switchyard/server/github"
)

// confirmPull has GitHub confirm that a pull request is open, and on the head and base that next names, if it does.
func (s *Service) confirmPull(ctx context.Context, url string, next *db.Delivery) (github.Pull, error) {
	pull, err := s.GitHub.View(ctx, url)
	switch {
	case err != nil:
		return pull, ghFailure(err)
	case pull.State != github.Open:
		return pull, errs.Coded(errs.Conflict, "pr_not_open", errs.Args{"URL": pull.URL})
	case next.Branch != "" && (pull.HeadBranch != next.Branch || pull.BaseBranch != next.BaseBranch):
		return pull, errs.Coded(errs.Conflict, "pr_retargeted", errs.Args{"Branch": pull.BaseBranch})
	}
	return pull, nil
}

// borrow makes next a continuation of a pull request, and fetches its head.
func borrow(ctx context.Context, repo *git.Repo, next *db.Delivery, pull github.Pull) (head string, err error) {
	next.IsContinuation, next.Scope, next.Branch, next.BaseBranch = true, All, pull.HeadBranch, pull.BaseBranch
	next.PRURL, next.PRNumber, next.PRDraft, next.PRState = pull.URL, pull.Number, pull.Draft, db.PRCreated
	if head, err = repo.FetchBranch(ctx, remote, pull.HeadBranch); err != nil {
		return "", upstream("pr_fetch_failed", err)
	}
	return head, nil
}

// continuePull turns the units that next inherited into the one unit of a continuation.
func (op *operation) continuePull(ctx context.Context, repo *git.Repo, next *db.Delivery) error {
	next.Branch = op.row.Branch
	pull, err := op.confirmPull(ctx, op.row.PRURL, next)
	if err != nil {
		return err
	}
	head, err := borrow(ctx, repo, next, pull)
	if err != nil {
		return err
	}
	if next.DeliverySHA, err = op.lastDelivered(ctx, op.row); err != nil {
		return err
	}
	if len(next.Units) == 1 {
		return catchUp(ctx, repo, next.Units[0], head)
	}
	batch := &db.Unit{Branch: next.Branch, RunID: next.Units[0].RunID, Subdir: repo.Prefix, Exclude: stores(op.row)}
	if batch.BaseSHA, err = newestBase(ctx, repo, next.Units); err != nil {
		return err
	}
	for _, unit := range next.Units {
		batch.TicketIDs, batch.Titles = append(batch.TicketIDs, unit.TicketIDs...), append(batch.Titles, unit.Titles...)
	}
	next.Units = []*db.Unit{batch}
	op.place(next, 0, head)
	return nil
}

// catchUp brings in what others pushed to the pull request. Where that takes a real merge, the agent is told to make it.
func catchUp(ctx context.Context, repo *git.Repo, unit *db.Unit, head string) error {
	unit.InitialSHA = head
	tip, err := repo.Tip(ctx, "refs/heads/"+unit.Branch)
	if err != nil {
		return err
	}
	if current, err := holds(ctx, repo, tip, head); err != nil || current {
		return err
	}
	unit.Behind = head
	if straight, err := holds(ctx, repo, head, tip); err != nil || !straight {
		return err
	}
	// The branch is the app's only while it is in the unit's own worktree.
	if checkout, err := repo.CheckoutOf(ctx, unit.Branch); err != nil || checkout != unit.Worktree {
		return err
	}
	err = locked(ctx, repo, func() error {
		return repo.Advance(ctx, git.Advance{Branch: unit.Branch, From: tip, To: head, KeepLocalEdits: true})
	})
	if _, blocked := errors.AsType[*git.BlockedError](err); blocked {
		return nil
	}
	if err == nil {
		unit.Behind, unit.TipSHA = "", head
	}
	return err
}

// draftOntoPull starts a launch's one unit from the head of an open pull request of this repository.
func (s *Service) draftOntoPull(ctx context.Context, repo *git.Repo, next *db.Delivery, launch Launch, last *db.Delivery) error {
	home, _, err := github.ParsePullURL(launch.PRURL)
	if err != nil {
		return err
	}
	origin, err := originOf(ctx, repo)
	if err != nil {
		return err
	}
	foreign := errs.Refusal("pr_foreign", errs.Args{"URL": launch.PRURL})
	info, err := s.GitHub.Repository(ctx, origin)
	if err != nil {
		return ghFailure(err)
	}
	if !strings.EqualFold(home.String(), info.String()) && (info.Parent == nil || !strings.EqualFold(home.String(), info.Parent.String())) {
		return foreign
	}
	pull, err := s.confirmPull(ctx, launch.PRURL, next)
	if err != nil {
		return err
	}
	if !strings.EqualFold(pull.HeadOwner, info.Owner) {
		return foreign
	}
	head, err := borrow(ctx, repo, next, pull)
	if err != nil {
		return err
	}
	base, err := repo.FetchBranch(ctx, remote, pull.BaseBranch)
	if err != nil {
		return upstream("pr_fetch_failed", err)
	}
	if last != nil && last.PRURL == pull.URL {
		if next.DeliverySHA, err = s.lastDelivered(ctx, last); err != nil {
			return err
		}
	}
	s.place(next, 0, head)
	next.Units[0].BaseSHA, err = repo.MergeBase(ctx, base, head)
	return err
}

// updatePull pushes a continuation's exact commit. A pull request that is no longer open gets nothing.
func (s *Service) updatePull(ctx context.Context, repo *git.Repo, d *db.Delivery) {
	pull, err := s.confirmPull(ctx, d.PRURL, d)
	if err == nil {
		d.PRDraft = pull.Draft
		if err = repo.Push(ctx, remote, d.DeliverySHA, d.Branch); errors.Is(err, git.ErrPushRejected) {
			if err = upstream("push_failed", err).Because("moved"); onRemote(ctx, repo, d) {
				err = nil
			}
		} else if err != nil {
			err = upstream("push_failed", err)
		}
	}
	if d.Trouble, d.StatusDetail = errs.From(err), ""; err != nil {
		d.DeliveryOutcome, d.StatusDetail = db.Retryable, d.Trouble.Args["Detail"]
	} else {
		markDelivered(d)
	}
	rest(d)
}

func (op *operation) retryPush(ctx context.Context, repo *git.Repo) error {
	if pull, err := op.observe(ctx); err != nil || pull.State != github.Open {
		return err
	}
	op.updatePull(ctx, repo, op.row)
	if err := op.save(ctx, nil); err != nil || op.row.Trouble == nil {
		return err
	}
	return op.row.Trouble
}
