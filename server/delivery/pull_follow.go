package delivery

import (
	"context"
	"slices"
	"strings"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/github"
)

// observe asks GitHub about the pull request and brings the row in line.
func (op *operation) observe(ctx context.Context) (github.Pull, error) {
	pull, err := op.GitHub.View(ctx, op.row.PRURL)
	if err != nil {
		return pull, ghFailure(err)
	}
	return pull, op.follow(ctx, pull)
}

// follow moves the row to what GitHub says. Only a merge whose evidence holds the delivered commit finishes tickets.
func (op *operation) follow(ctx context.Context, pull github.Pull) error {
	d := op.row
	d.PRDraft = pull.Draft
	d.Warnings = slices.DeleteFunc(d.Warnings, func(w *errs.Error) bool { return w.Code == "pr_retargeted" })
	if pull.BaseBranch != d.BaseBranch {
		d.Warnings = append(d.Warnings, warning("pr_retargeted", errs.Args{"Branch": pull.BaseBranch}))
	}
	switch {
	// A blocked continuation has finished work that its DeliverySHA, which is its predecessor's, lacks.
	case pull.State == github.Merged && pull.Holds(d.DeliverySHA) && d.DeliveryOutcome != db.Blocked:
		d.MergeSHA = pull.MergeSHA
		if d.DeliveryOutcome == db.Retryable {
			markDelivered(d)
		}
		return op.finish(ctx, db.Merged, accepted, db.Release)
	case pull.State == github.Merged:
		detach(d, pull, "pr_merged_without_work")
	case pull.State == github.Closed:
		d.Decision, d.StatusCode, d.Approval = db.PRClosed, "pr_closed", nil
	default:
		rest(d)
	}
	return op.save(ctx, nil)
}

// detach makes the work fresh again once its pull request can no longer carry it.
func detach(d *db.Delivery, pull github.Pull, why string) {
	d.Trouble = warning(why, errs.Args{"URL": d.PRURL})
	d.PRURL, d.PRNumber, d.PRState, d.Pushed, d.IsContinuation = "", 0, db.PRNone, nil, false
	d.AutoPending, d.Approval = false, nil // The word to merge a pull request is none to merge here.
	d.Warnings = slices.DeleteFunc(d.Warnings, func(w *errs.Error) bool { return strings.HasPrefix(w.Code, "pr_") })
	for _, unit := range d.Included() {
		landed := pull.State == github.Merged && pull.Holds(unit.FinalSHA)
		if unit.FinalSHA != "" && unit.Evidence.Files > 0 && !landed {
			unit.Changed, unit.DeliveryOutcome = true, db.Ready
		}
	}
	if !verified(d) {
		d.DeliverySHA = ""
	}
	judge(d)
}

func (op *operation) publish(ctx context.Context) error {
	pull, err := op.observe(ctx)
	if err != nil || pull.State != github.Open || !pull.Draft {
		return err
	}
	if err := op.GitHub.Ready(ctx, op.row.PRURL); err != nil {
		return ghFailure(err)
	}
	pull.Draft = false
	return op.follow(ctx, pull)
}

func (op *operation) reopen(ctx context.Context) error {
	pull, err := op.observe(ctx)
	if err != nil || pull.State != github.Closed {
		return err
	}
	repo, err := op.repo(ctx)
	if err != nil {
		return err
	}
	head, err := repo.RemoteTip(ctx, remote, op.row.Branch)
	if err != nil {
		return upstream("gh_failed", err)
	}
	if head == "" {
		detach(op.row, pull, "pr_head_gone")
		return op.save(ctx, nil)
	}
	if err := op.GitHub.Reopen(ctx, op.row.PRURL); err != nil {
		return ghFailure(err)
	}
	_, err = op.observe(ctx)
	return err
}

// checkLink finishes the tickets of a dismissed continuation once its pull request is merged with their last
// delivered commit. The row stays ended.
func (op *operation) checkLink(ctx context.Context) error {
	d := op.row
	pull, err := op.GitHub.View(ctx, d.PRURL)
	if err != nil {
		return ghFailure(err)
	}
	delivered, err := op.lastDelivered(ctx, d)
	if err != nil {
		return err
	}
	landed := pull.State == github.Merged && delivered != "" && pull.Holds(delivered)
	switch {
	case landed:
		d.Linked, d.MergeSHA = false, pull.MergeSHA
	case pull.State == github.Merged:
		d.Linked, d.Trouble = false, warning("pr_merged_without_work", errs.Args{"URL": d.PRURL})
	case pull.State == github.Closed:
		d.Trouble = warning("pr_not_open", errs.Args{"URL": d.PRURL})
	}
	ctx = context.WithoutCancel(ctx)
	defer op.drainSoon(ctx)
	return op.save(ctx, func(tx db.Tx) error {
		if !landed {
			return nil
		}
		return tx.QueueEffects(ctx, d.ID, accepted, d.HeldTickets())
	})
}

// lastDelivered walks back past generations whose push never got through.
func (s *Service) lastDelivered(ctx context.Context, d *db.Delivery) (string, error) {
	for d.DeliveryOutcome == db.Retryable {
		if d.SupersedesDeliveryID == "" {
			return "", nil
		}
		var err error
		if d, err = s.DB.Delivery(ctx, d.SupersedesDeliveryID); err != nil {
			return "", err
		}
	}
	return d.DeliverySHA, nil
}
