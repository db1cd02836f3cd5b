package delivery

import (
	"context"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/github"
	"switchyard/server/project"
)

// mergePull merges on GitHub, which refuses unless the head is the delivered commit.
func (op *operation) mergePull(ctx context.Context) error {
	d := op.row
	pull, err := op.observe(ctx)
	switch {
	case err != nil || pull.State != github.Open:
		return err
	case pull.BaseBranch != d.BaseBranch:
		return errs.Coded(errs.Conflict, "pr_not_merged", errs.Args{"Branch": pull.BaseBranch}).Because("retargeted")
	case pull.HeadSHA != d.DeliverySHA:
		return errs.Coded(errs.Conflict, "pr_not_merged", nil).Because(github.HeadMoved)
	}
	if op.request.By != Person {
		if err := CheckUntriaged(ctx, op.Tickets, d); err != nil {
			return err
		}
	}
	settings, err := op.Projects.Settings(ctx, d.ProjectID)
	if err != nil {
		return err
	}
	if err := op.step(ctx, "merging"); err != nil {
		return err
	}
	err = op.GitHub.Merge(ctx, d.PRURL, d.DeliverySHA, settings.MergeStyle == project.MergeSquash)
	if reason := github.Reason(err); reason == github.HeadMoved || reason == github.NotMergeable {
		return errs.Coded(errs.Conflict, "pr_not_merged", errs.From(ghFailure(err)).Args).Because(reason)
	} else if err != nil {
		return ghFailure(err)
	}
	_, err = op.observe(ctx)
	return err
}

// Standing asks GitHub about a delivery's pull request.
func (s *Service) Standing(ctx context.Context, d *db.Delivery) (github.Standing, error) {
	standing, err := s.GitHub.Standing(ctx, d.PRURL)
	if err != nil {
		return standing, ghFailure(err)
	}
	return standing, nil
}
