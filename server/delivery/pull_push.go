package delivery

import (
	"context"
	"slices"
	"strconv"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
)

// fixBatch makes the one commit that every try at a pull request for several units uses.
func (op *operation) fixBatch(ctx context.Context, repo *git.Repo) error {
	d := op.row
	if err := op.step(ctx, "assembling"); err != nil {
		return err
	}
	defer op.dropScratch(ctx, repo)
	sha, err := assembleBatch(ctx, repo, op.scratch(), d)
	if err != nil {
		return err
	}
	if err := repo.SetRef(ctx, ownRef(d, "batch"), sha); err != nil {
		return err
	}
	if len(d.Pushed) == 0 {
		if d.Branch, err = repo.FreeBranch(ctx, changedUnits(d)[0].Branch+"-batch", nil); err != nil {
			return err
		}
	}
	d.DeliverySHA = sha
	return op.save(ctx, nil)
}

// push puts the exact commit on a remote branch of this lineage's own. It never forces, and never adds to a branch
// that someone else has made or moved.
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
	for wanted, n := d.Branch, 2; ; n++ {
		tip, err := repo.RemoteTip(ctx, remote, d.Branch)
		if err != nil {
			return upstream("push_failed", err)
		}
		usable := tip == ""
		if slices.Contains(d.Pushed, tip) {
			if usable, err = repo.IsAncestor(ctx, tip, d.DeliverySHA); err != nil {
				return err
			}
		}
		if usable {
			break
		}
		if len(d.Pushed) > 0 && onRemote(ctx, repo, d) {
			return nil
		}
		leaveRemoteBranch(d)
		d.Branch = wanted + "-" + strconv.Itoa(n)
	}
	if !slices.Contains(d.Pushed, d.DeliverySHA) {
		d.Pushed = append(d.Pushed, d.DeliverySHA)
	}
	if err := op.save(ctx, nil); err != nil {
		return err
	}
	if err := repo.Push(ctx, remote, d.DeliverySHA, d.Branch); err != nil {
		return upstream("push_failed", err)
	}
	return nil
}

// leaveRemoteBranch gives up a pushed branch that the work can no longer go on from, and says so.
func leaveRemoteBranch(d *db.Delivery) {
	if len(d.Pushed) > 0 {
		d.Pushed, d.Warnings = nil, append(d.Warnings, warning("branch_left", errs.Args{"Branch": remote + "/" + d.Branch}))
	}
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

// discardRemoteBranch removes the branch that the lineage pushed, if nobody has moved it. Without a pull request of the
// delivery's own it stays: someone may have opened one that cannot be seen from here, and deleting its head would close it.
func discardRemoteBranch(ctx context.Context, repo *git.Repo, d *db.Delivery) []*errs.Error {
	branch := remote + "/" + d.Branch
	tip, err := repo.RemoteTip(ctx, remote, d.Branch)
	switch {
	case err == nil && tip == "":
	case d.PRURL == "":
		return []*errs.Error{warning("remote_branch_kept", errs.Args{"Branch": branch})}
	case err != nil:
	case !slices.Contains(d.Pushed, tip):
		err = git.ErrBranchMoved
	default:
		err = repo.DeleteRemoteBranch(ctx, remote, d.Branch, tip)
	}
	return branchWarning(branch, err)
}
