package delivery

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
	"switchyard/server/github"
)

// remote is where work is pushed.
const remote = "origin"

// Where the pull request of a fork goes.
const (
	TargetParent = "parent"
	TargetFork   = "fork"
)

// createPull climbs from local-only to pushed to a pull request, and rests on the rung it reached with the cause.
func (op *operation) createPull(ctx context.Context) error {
	repo, err := op.repo(ctx)
	if err != nil {
		return err
	}
	d := op.row
	if d.PRURL != "" {
		return op.retryPush(ctx, repo)
	}
	if d.DeliverySHA == "" {
		if err := op.assembleBatch(ctx, repo); err != nil {
			return err
		}
	}
	cause := op.push(ctx, repo)
	if cause == nil {
		d.PRState = db.PRPushed
		cause = op.openPull(ctx, repo)
	} else if d.PRState == db.PRNone {
		d.PRState = db.PRLocalOnly
	}
	if cause != nil {
		if ctx.Err() != nil || errs.From(cause).Kind == errs.Internal {
			return cause
		}
		d.Decision, d.StatusCode, d.Trouble = db.PRDraft, "delivery_failed", errs.From(cause)
		if d.StatusDetail = d.Trouble.Args["Detail"]; d.Trouble.Code == "push_failed" {
			d.StatusCode = "push_failed"
		}
		return op.save(ctx, nil)
	}
	return nil
}

// assembleBatch merges several units into the one commit that every later try uses.
func (op *operation) assembleBatch(ctx context.Context, repo *git.Repo) (err error) {
	first := changedUnits(op.row)[0]
	sha, err := op.assemble(ctx, repo, first.BaseSHA, func(_, sha string) error { return repo.SetRef(ctx, ownRef(op.row, "batch"), sha) })
	if err != nil {
		return err
	}
	if op.row.Branch, err = repo.FreeBranch(ctx, first.Branch+"-batch", nil); err != nil {
		return err
	}
	op.row.DeliverySHA = sha
	return op.save(ctx, nil)
}

// push puts the exact commit on a remote branch of this lineage's own. A name that someone else has is not used.
func (op *operation) push(ctx context.Context, repo *git.Repo) error {
	d := op.row
	if url, err := repo.RemoteURL(ctx, remote); err != nil {
		return upstream("push_failed", err)
	} else if url == "" {
		return warning("no_remote", nil)
	}
	if err := op.step(ctx, "pushing"); err != nil {
		return err
	}
	for wanted, n := d.Branch, 2; d.PushedSHA == ""; n++ {
		tip, err := repo.RemoteTip(ctx, remote, d.Branch)
		if err != nil {
			return upstream("push_failed", err)
		}
		if tip == "" {
			break
		}
		d.Branch = wanted + "-" + strconv.Itoa(n)
	}
	d.PushedSHA = d.DeliverySHA
	if err := op.save(ctx, nil); err != nil {
		return err
	}
	err := repo.Push(ctx, remote, d.DeliverySHA, d.Branch)
	if errors.Is(err, git.ErrPushRejected) && onRemote(ctx, repo, d) {
		return nil
	}
	if err != nil {
		return upstream("push_failed", err)
	}
	return nil
}

// onRemote reports whether an earlier push got through and someone has since built on it.
func onRemote(ctx context.Context, repo *git.Repo, d *db.Delivery) bool {
	tip, err := repo.FetchBranch(ctx, remote, d.Branch)
	if err != nil {
		return false
	}
	present, err := holds(ctx, repo, tip, d.DeliverySHA)
	return err == nil && present
}

// openPull adopts the pull request that an earlier try left, or opens one.
func (op *operation) openPull(ctx context.Context, repo *git.Repo) error {
	d := op.row
	if err := op.step(ctx, "opening"); err != nil {
		return err
	}
	if d.Intent.PullRepo != "" {
		if adopted, err := op.adopt(ctx); adopted || err != nil {
			return err
		}
	}
	target, err := op.target(ctx, repo)
	if err != nil {
		return err
	}
	title, body, err := op.describe(ctx, repo)
	if err != nil {
		return err
	}
	d.Intent = db.Intent{PullRepo: target.Repo.String(), HeadOwner: target.HeadOwner}
	if err := op.save(ctx, nil); err != nil {
		return err
	}
	pull, err := op.GitHub.Create(ctx, target, title, body)
	if err != nil {
		return ghFailure(err)
	}
	if !pull.Draft {
		d.Warnings = append(d.Warnings, warning("pr_not_draft", nil))
	}
	return op.attach(ctx, pull)
}

// adopt looks for the pull request that the row's intent names, by its exact head and base.
func (op *operation) adopt(ctx context.Context) (bool, error) {
	d := op.row
	parts := strings.SplitN(d.Intent.PullRepo, "/", 3)
	repository := github.Repository{Host: parts[0], Owner: parts[1], Name: parts[2]}
	pull, err := op.GitHub.Find(ctx, github.Target{Repo: repository, HeadOwner: d.Intent.HeadOwner, Head: d.Branch, Base: d.BaseBranch})
	if err != nil {
		return false, ghFailure(err)
	}
	if pull == nil || pull.State != github.Open && !pull.Holds(d.DeliverySHA) {
		return false, nil
	}
	return true, op.attach(ctx, *pull)
}

func (op *operation) attach(ctx context.Context, pull github.Pull) error {
	d := op.row
	d.PRURL, d.PRNumber, d.PRState, d.Intent, d.StatusDetail = pull.URL, pull.Number, db.PRCreated, db.Intent{}, ""
	markDelivered(d)
	return op.follow(ctx, pull)
}

// target never picks a fork's parent by itself: a pull request there is seen by other people.
func (op *operation) target(ctx context.Context, repo *git.Repo) (github.Target, error) {
	origin, err := originOf(ctx, repo)
	if err != nil {
		return github.Target{}, err
	}
	info, err := op.GitHub.Repository(ctx, origin)
	if err != nil {
		return github.Target{}, ghFailure(err)
	}
	target := github.Target{Repo: info.Repository, HeadOwner: info.Owner, Head: op.row.Branch, Base: op.row.BaseBranch}
	switch {
	case info.Parent == nil || op.request.PRTarget == TargetFork:
	case op.request.PRTarget == TargetParent:
		target.Repo = *info.Parent
	default:
		return target, warning("origin_is_fork", errs.Args{"Fork": info.Owner + "/" + info.Name, "Parent": info.Parent.Owner + "/" + info.Parent.Name})
	}
	return target, nil
}

func originOf(ctx context.Context, repo *git.Repo) (github.Repository, error) {
	url, err := repo.RemoteURL(ctx, remote)
	if err != nil {
		return github.Repository{}, err
	}
	origin, ok := github.ParseRemote(ctx, url)
	if !ok {
		return origin, errs.Refusal("remote_not_github", nil)
	}
	return origin, nil
}

func ghFailure(err error) error {
	failure, ok := errors.AsType[*github.Failure](err)
	if !ok {
		return upstream("gh_failed", err)
	}
	return upstream("gh_failed", errors.New(failure.Detail)).Because(failure.Reason)
}
