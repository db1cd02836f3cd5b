package delivery_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/testkit/siding"
)

func pair(s *siding.Siding) *delivery.Snapshot {
	s.T.Helper()
	return s.Finish(s.Start(s.Ticket("a"), s.Ticket("b")), siding.Writes("a.txt", "a"), siding.Writes("b.txt", "b"))
}

func TestScopeAllIsOneUnitForTheBatch(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d, err := s.TryLaunch(delivery.Launch{Scope: delivery.All}, s.Ticket("a"), s.Ticket("b"))
	require.NoError(t, err)
	require.Len(t, d.Units, 1)
	assert.Equal(t, d.TicketIDs, s.RunOf(d.Units[0]).TicketIDs)
	d = s.Do(s.Finish(d, siding.Writes("both.txt", "both")), delivery.MergeLocal)
	assert.Equal(t, "done done", s.States(d))
	assert.Equal(t, "a (and 1 more)", s.Repo.Git("log", "-1", "--format=%s", d.DeliverySHA))
}

func TestAPartialDeliveryLandsWhatSucceededAndLetsGoOfTheRest(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	lost := s.Ticket("lost")
	d := s.Finish(s.Start(s.Ticket("a"), lost, s.Ticket("c")), siding.Writes("a.txt", "a"), siding.Fails, siding.Writes("c.txt", "c"))
	assert.Equal(t, "review open review", s.States(d))
	kept, err := s.KeptWorktrees(t.Context(), s.Project.ID)
	require.NoError(t, err)
	require.Len(t, kept, 1)

	d = s.Do(d, delivery.CreatePR)
	stands(t, d, "pr_draft partial partial_delivery")
	assert.Equal(t, "README.md a.txt c.txt", filesAt(s.Repo, onlyPull(s).HeadSHA))
	assert.Contains(t, onlyPull(s).Body, "Not included, because its run failed: lost")

	again := s.Start(s.Ticket("new"), lost)
	assert.Equal(t, kept[0].Path, again.Units[1].Worktree)
	s.Hub.Merge(d.PRNumber)
	stands(t, s.Do(d, delivery.PollMerge), "merged partial merged")
	assert.Equal(t, "done active done", s.States(d))
	assert.FileExists(t, kept[0].Path+"/half.txt")
}

func TestABatchMergesWhollyOrNotAtAll(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	d := s.Finish(s.Start(s.Ticket("a"), s.Ticket("b")), siding.Writes("same.txt", "a"), siding.Writes("same.txt", "b"))
	before := checkout(s)
	assert.Equal(t, "same.txt", refused(s, d, delivery.MergeLocal, "merge_failed.units_conflict").Trouble.Args["Detail"])
	stands(t, refused(s, d, delivery.CreatePR, "merge_failed.units_conflict"), "on_review ready ready_for_review")
	assert.Equal(t, before, checkout(s))
	assert.Len(t, worktrees(s), 2)

	// The second unit conflicts with the base, and would have without the first.
	d = pair(s)
	s.Hook("pre-merge-commit", "true")
	s.Repo.Commit("b.txt", "mine")
	assert.Equal(t, "b.txt", refused(s, d, delivery.MergeLocal, "merge_failed.conflict").Trouble.Args["Detail"])
	s.Repo.Git("reset", "--quiet", "--hard", "HEAD~")

	d = s.Do(d, delivery.MergeLocal)
	assert.Equal(t, "README.md a.txt b.txt", filesAt(s.Repo, "main"))
	assert.Equal(t, "done done", s.States(d))
}

func TestABatchKeepsItsOneRemoteBranchThroughRetriesAndRevisions(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Hub.LogOut()
	d := pair(s)
	taken := d.Units[0].Branch + "-batch"
	s.Repo.Git("branch", taken)
	first := s.Do(d, delivery.CreatePR)
	assert.Equal(t, taken+"-2", first.Branch)
	assert.Equal(t, first.DeliverySHA, s.Do(first, delivery.CreatePR).DeliverySHA)

	s.Hub.LogIn()
	second := s.Do(s.Finish(s.Do(first, delivery.Revise), siding.Idles, siding.Writes("more.txt", "more")), delivery.CreatePR)
	assert.Equal(t, first.Branch, onlyPull(s).Head)
	assert.Equal(t, "README.md a.txt b.txt more.txt", filesAt(s.Repo, onlyPull(s).HeadSHA))

	stands(t, discard(s, second), "discarded delivered discarded")
	assert.Empty(t, s.Hub.Tip(first.Branch))
	assert.Equal(t, []string{taken, "main"}, branches(s.Repo))
}

func TestWorkThatWasLetGoIsNotPushedAgainWithItsBatch(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Hub.LogOut()
	first := s.Do(pair(s), delivery.CreatePR)
	s.Hub.LogIn()

	second := s.Do(s.Finish(s.Do(first, delivery.Revise), siding.Idles, siding.Fails), delivery.CreatePR)
	assert.Equal(t, "README.md a.txt", filesAt(s.Repo, onlyPull(s).HeadSHA))
	assert.Equal(t, []string{"branch_left"}, names(second.Warnings))
	assert.Equal(t, first.DeliverySHA, s.Hub.Tip(first.Branch))
}

func TestAPublishedBatchContinuesAsOneUnitOrComesBackWhole(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	first := s.Do(pair(s), delivery.CreatePR)
	before := worktrees(s)
	s.Hook("post-checkout", "exit 1")
	restored := refused(s, first, delivery.Revise, "worktree_failed")
	stands(t, restored, "pr_draft delivered pr_draft_ready")
	assert.Equal(t, []any{first.ID, first.Actions, first.Units}, []any{restored.ID, restored.Actions, restored.Units})
	assert.Equal(t, before, worktrees(s))
	assert.Equal(t, "review review", s.States(first))

	s.Hook("post-checkout", "true")
	second := s.Do(restored, delivery.Revise)
	require.Len(t, second.Units, 1)
	assert.Equal(t, []string{second.Units[0].Worktree}, worktrees(s))
	second = s.Finish(second, siding.Writes("more.txt", "more"))
	assert.Equal(t, "README.md a.txt b.txt more.txt", filesAt(s.Repo, onlyPull(s).HeadSHA))
	assert.Equal(t, db.Superseded, s.Reload(first).Decision)

	s.Hub.Squash(second.PRNumber)
	assert.Equal(t, "done done", s.States(s.Do(second, delivery.PollMerge)))
	assert.Equal(t, []string{"main"}, branches(s.Repo))
}
