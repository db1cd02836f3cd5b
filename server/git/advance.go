package git

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// The reasons of a BlockedError.
const (
	BlockedDirty          = "dirty"
	BlockedWouldOverwrite = "would_overwrite"
	BlockedBaseBusy       = "base_busy"
	BlockedHeadChanged    = "head_changed"
)

var blockedSentences = map[string]string{
	BlockedDirty:          "there are uncommitted changes",
	BlockedWouldOverwrite: "local files would be overwritten",
	BlockedBaseBusy:       "git is busy with the branch",
	BlockedHeadChanged:    "the branch has moved",
}

// BlockedError is a branch or checkout that cannot move now. Nothing was changed.
type BlockedError struct {
	Reason string
	Files  []string
	// Checkout is the folder concerned, if there is one.
	Checkout string
}

func (e *BlockedError) Error() string {
	sentence := blockedSentences[e.Reason]
	if e.Checkout != "" {
		sentence += " in " + e.Checkout
	}
	if len(e.Files) > 0 {
		sentence += ": " + strings.Join(e.Files, ", ")
	}
	return sentence
}

// Advance is a fast-forward of a branch.
type Advance struct {
	Branch string
	// From is where the local branch must still be, and "" if it does not exist yet.
	From string
	To   string
	// KeepLocalEdits moves a checkout around uncommitted changes to other files.
	KeepLocalEdits bool
	// Ignore holds the folders whose uncommitted changes are not dirt.
	Ignore []string
}

// advancePlan is an Advance that passed its checks. Without a move, the branch is checked out nowhere.
type advancePlan struct {
	landed bool
	move   *move
}

// CanAdvance makes the checks of Advance and changes nothing. With To empty, it makes those that do not depend on it.
func (r *Repo) CanAdvance(ctx context.Context, a Advance) error {
	_, err := r.planAdvance(ctx, a)
	return err
}

// Advance moves the branch, together with its checkout if it has one, wholly or not at all. A branch that already
// contains To is left as it is.
func (r *Repo) Advance(ctx context.Context, a Advance) error {
	if err := checkSHA(a.To); err != nil {
		return err
	}
	plan, err := r.planAdvance(ctx, a)
	if err != nil || plan.landed {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	if plan.move == nil || plan.move.arrived {
		return r.swapBranch(ctx, a)
	}
	git := plan.move.tree.git().withConfig("branch." + a.Branch + ".mergeOptions=")
	return plan.move.perform(ctx, git, slices.Concat(plainMerge, []string{"--ff-only", "--no-overwrite-ignore", a.To})...)
}

func (r *Repo) planAdvance(ctx context.Context, a Advance) (plan advancePlan, err error) {
	users, err := r.checkoutsUsing(ctx, a.Branch)
	if err != nil {
		return plan, err
	}
	if plan.landed, err = r.checkTip(ctx, a); plan.landed || err != nil || len(users) == 0 {
		return plan, err
	}
	// A second checkout, or one on a disk that is not mounted, could not move with the branch.
	tree := users[len(users)-1]
	if len(users) > 1 || tree.branch != a.Branch || tree.linked && !tree.attached() {
		return plan, &BlockedError{Reason: BlockedBaseBusy, Checkout: tree.path}
	}
	plan.move, err = planMove(ctx, tree, a.To, a.KeepLocalEdits, newPathSet(a.Ignore))
	return plan, err
}

func (r *Repo) checkTip(ctx context.Context, a Advance) (landed bool, err error) {
	tip, err := r.Tip(ctx, branchRefs+a.Branch)
	if err != nil {
		return false, err
	}
	if a.To != "" && tip != "" {
		if landed, err := r.IsAncestor(ctx, a.To, tip); landed || err != nil {
			return landed, err
		}
	}
	if tip != a.From {
		return false, &BlockedError{Reason: BlockedHeadChanged}
	}
	if a.To == "" || a.From == "" {
		return false, nil
	}
	forward, err := r.IsAncestor(ctx, a.From, a.To)
	if err == nil && !forward {
		// The result was built on the upstream, and the local branch has gained commits since.
		err = &BlockedError{Reason: BlockedHeadChanged}
	}
	return false, err
}

func (r *Repo) swapBranch(ctx context.Context, a Advance) error {
	if err := r.git().run(ctx, "update-ref", "-m", "merge: Fast-forward", branchRefs+a.Branch, a.To, a.From); err != nil {
		if landed, moved := r.checkTip(ctx, a); landed || moved != nil {
			return moved
		}
		return fmt.Errorf("move %s: %w", a.Branch, err)
	}
	if a.From == "" {
		// Tracking is a convenience, and the merge has landed even if there is nothing on origin to track.
		_ = r.git().run(ctx, "branch", "--quiet", "--set-upstream-to="+originRefs+a.Branch, "--", a.Branch)
	}
	return nil
}

// CheckOutDetached shows a commit in the user's checkout, which must be clean outside the ignored folders.
func (r *Repo) CheckOutDetached(ctx context.Context, sha string, ignore []string) error {
	if err := checkSHA(sha); err != nil {
		return err
	}
	all, err := r.checkouts(ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(all, func(c checkout) bool { return c.path == r.Root })
	if i < 0 {
		return fmt.Errorf("git has %s registered under another path; run `git worktree repair` there", r.Root)
	}
	tree := all[i]
	if tree.branch == "" && tree.head == sha {
		return nil
	}
	planned, err := planMove(ctx, tree, sha, false, newPathSet(ignore))
	if err != nil {
		return err
	}
	if tree.branch == "" {
		// Commits made on a detached HEAD may have nothing else that holds them.
		if err := r.keep(ctx, ownRefs+"detached", tree.head); err != nil {
			return err
		}
	}
	return planned.perform(context.WithoutCancel(ctx), tree.git(), "checkout", "--quiet", "--detach", "--no-overwrite-ignore", sha, "--")
}
