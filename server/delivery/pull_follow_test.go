package delivery_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
	"switchyard/server/testkit/siding"
)

func TestEveryKindOfMergeFinishesTheTickets(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	base := s.Repo.Head()
	for kind, land := range map[string]func(int) string{"merge": s.Hub.Merge, "squash": s.Hub.Squash, "rebase": s.Hub.Rebase} {
		d := published(s, kind)
		s.Hub.PushCommit(d.Branch, kind+"-review.txt", "a reviewer's touch")
		landed := land(d.PRNumber)
		d = s.Do(d, delivery.PollMerge)
		stands(t, d, "merged delivered merged")
		assert.Equal(t, landed, d.MergeSHA, kind)
		assert.Equal(t, "done", s.States(d), kind)
	}
	assert.Equal(t, base, s.Repo.Head(), "the user's checkout is not pulled")
	assert.Equal(t, []string{"main"}, branches(s.Repo))
}

func TestAMergeWithoutTheDeliveredCommitFinishesNothing(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	d := published(s, "cart")
	other := s.Hub.PushCommit("other", "other.txt", "other")
	testkit.RepoAt(t, s.Hub.Bare()).Git("update-ref", "refs/heads/"+d.Branch, other)
	s.Hub.Squash(d.PRNumber)

	d = s.Do(d, delivery.PollMerge)
	stands(t, d, "on_review ready ready_for_review")
	assert.Equal(t, []any{"", 0, db.PRNone, "pr_merged_without_work"}, []any{d.PRURL, d.PRNumber, d.PRState, name(d.Trouble)})
	assert.Equal(t, "review", s.States(d))

	again := s.Do(d, delivery.CreatePR)
	assert.Equal(t, []any{2, d.Branch + "-2"}, []any{again.PRNumber, again.Branch})
	discard(s, again)
	assert.Equal(t, other, s.Hub.Tip(d.Branch))
}

func TestARetargetedPullRequestIsShownAndNotContinued(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	d := published(s, "cart")
	s.Hub.PushCommit("develop", "develop.txt", "develop")
	s.Hub.Retarget(d.PRNumber, "develop")
	s.Do(d, delivery.PollMerge)
	assert.Equal(t, []string{"pr_retargeted"}, warnings(s.Do(d, delivery.PollMerge)))
	stands(t, refused(s, d, delivery.Revise, "pr_retargeted"), "pr_draft delivered pr_draft_ready")

	s.Hub.Retarget(d.PRNumber, "main")
	d = s.Do(d, delivery.PollMerge)
	assert.Empty(t, warnings(d))
	assert.Nil(t, d.Trouble)
}

func TestAClosedPullRequestReopensUnlessItsHeadIsGone(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	d := published(s, "cart")
	s.Hub.Close(d.PRNumber)
	refused(s, d, delivery.Revise, "pr_not_open")
	d = s.Do(d, delivery.Publish)
	stands(t, d, "pr_closed delivered pr_closed")
	assert.Equal(t, "review", s.States(d))

	s.Hub.RateLimit(true)
	stands(t, refused(s, d, delivery.Reopen, "gh_failed.rate_limited"), "pr_closed delivered pr_closed")
	s.Hub.RateLimit(false)
	d = s.Do(d, delivery.Reopen)
	stands(t, d, "pr_draft delivered pr_draft_ready")
	assert.Equal(t, fakehub.Open, onlyPull(s).State)

	s.Hub.DeleteBranch(d.Branch)
	d = s.Do(s.Do(d, delivery.PollMerge), delivery.Reopen)
	stands(t, d, "on_review ready ready_for_review")
	assert.Equal(t, "pr_head_gone", d.PRURL+name(d.Trouble))
	assert.Equal(t, 2, s.Do(d, delivery.CreatePR).PRNumber)
}

func TestDiscardClosesThePullRequestAndDeletesOnlyAnUnmovedBranch(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	plain, moved, landed := published(s, "a"), published(s, "b"), published(s, "c")
	theirs := s.Hub.PushCommit(moved.Branch, "theirs.txt", "theirs")
	s.Hub.Squash(landed.PRNumber)

	plain = discard(s, plain)
	stands(t, plain, "discarded delivered discarded")
	assert.Empty(t, s.Hub.Tip(plain.Branch))
	assert.Equal(t, []string{"branch_moved"}, names(discard(s, moved).CleanupWarnings))
	assert.Equal(t, theirs, s.Hub.Tip(moved.Branch))
	stands(t, refused(s, landed, delivery.Discard, "stale_decision.pr_merged"), "merged delivered merged")
	pulls := s.Hub.Pulls()
	assert.Equal(t, []string{fakehub.Closed, fakehub.Closed, fakehub.Merged}, []string{pulls[0].State, pulls[1].State, pulls[2].State})
	assert.Equal(t, "open open done", s.States(plain)+" "+s.States(moved)+" "+s.States(landed))

	back := s.Do(s.Do(plain, delivery.Undo), delivery.CreatePR)
	assert.Equal(t, []any{4, plain.DeliverySHA}, []any{back.PRNumber, s.Hub.Tip(back.Branch)})
}

func TestSomeoneElsesRemoteBranchIsNeitherUsedNorDeleted(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	allow := refusePushes(s)
	d := s.Do(s.Card("cart"), delivery.CreatePR)
	allow()
	// Theirs stands at the base, so git would have taken a push to it.
	testkit.RepoAt(t, s.Hub.Bare()).Git("branch", d.Branch, "main")

	pushed := s.Do(d, delivery.CreatePR)
	assert.Equal(t, d.Branch+"-2", onlyPull(s).Head)
	discard(s, pushed)
	assert.Equal(t, s.Hub.Tip("main"), s.Hub.Tip(d.Branch))
	assert.Empty(t, s.Hub.Tip(pushed.Branch))
}

func TestAPushedBranchWithNoKnownPullRequestOutlivesADiscard(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Hub.LogOut()
	first := s.Do(s.Card("cart"), delivery.CreatePR)
	allow := refusePushes(s)
	second := s.Do(s.Finish(s.Do(first, delivery.Revise), siding.Writes("more.txt", "more")), delivery.CreatePR)
	allow()
	assert.Equal(t, first.DeliverySHA, s.Hub.Tip(second.Branch))

	gone := discard(s, second)
	stands(t, gone, "discarded ready discarded")
	assert.Equal(t, []string{"remote_branch_kept"}, names(gone.CleanupWarnings), "the revision's failed push did not forget it")
	assert.Equal(t, first.DeliverySHA, s.Hub.Tip(first.Branch))
}
