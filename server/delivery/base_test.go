package delivery_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/delivery"
	"switchyard/server/testkit/siding"
)

func previewMerge(s *siding.Siding, d *delivery.Snapshot) delivery.Preview {
	s.T.Helper()
	preview, err := s.Preview(s.T.Context(), d.Delivery, delivery.MergeLocal)
	require.NoError(s.T, err)
	return preview
}

func TestCommitsThatTheBaseDroppedComeBackOnlyWhenConfirmed(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Repo.Git("remote", "add", "origin", s.Repo.Dir+"/absent")
	s.Repo.Git("config", "branch.main.remote", "origin")
	s.Repo.Git("config", "branch.main.merge", "refs/heads/main")
	s.Repo.Git("update-ref", "refs/remotes/origin/main", s.Repo.Commit("published.txt", "pushed\n"))
	regretted := s.Repo.Commit("regretted.txt", "oops\n")
	d := s.Card("cart")
	s.Repo.Git("reset", "--quiet", "--hard", "HEAD~2")
	before := checkout(s)

	assert.Equal(t, delivery.Preview{Base: "main", Commits: 4, Dropped: 1, Checkout: s.Repo.Dir}, previewMerge(s, d), "what the upstream has is not dropped")
	d = refused(s, d, delivery.MergeLocal, "merge_local_blocked.base_rewritten")
	assert.Equal(t, "1: "+regretted[:7]+" Change regretted.txt", d.Trouble.Args["Count"]+": "+d.Trouble.Args["Detail"])
	assert.Equal(t, before, checkout(s))

	s.Request(d, delivery.Request{Action: delivery.MergeLocal, Confirm: true})
	assert.Equal(t, "README.md cart.txt published.txt regretted.txt", filesAt(s.Repo, "main"))
}

func TestWorkFollowsTheSettingOnlyOnceItsBaseIsGone(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	s.Repo.Git("branch", "release")
	s.Set("base_branch", "release")
	assert.Equal(t, "main", previewMerge(s, d).Base)

	s.Set("base_branch", nil)
	s.Repo.Git("branch", "--move", "main", "trunk")
	refused(s, d, delivery.MergeLocal, "base_missing")
	s.Set("base_branch", "trunk")
	assert.Equal(t, "trunk", previewMerge(s, d).Base)
	d = s.Do(d, delivery.MergeLocal)
	assert.Equal(t, "trunk", d.BaseBranch)
	assert.Equal(t, []string{"base_replaced"}, warnings(d))
	assert.Equal(t, "README.md cart.txt", filesAt(s.Repo, "trunk"))
	assert.Equal(t, []string{"release", "trunk"}, branches(s.Repo))
}

func TestAMergeSaysWhatTheBaseAlreadyHad(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	s.Repo.Git("merge", "--quiet", d.Branch)
	s.Repo.Git("revert", "--no-edit", "HEAD")
	reverted := s.Repo.Head()
	assert.Zero(t, previewMerge(s, d).Commits)
	d = s.Do(d, delivery.MergeLocal)
	assert.Equal(t, []string{"already_in_base"}, names(d.CleanupWarnings))
	assert.True(t, d.MergedNothing())
	assert.Equal(t, reverted, s.Repo.Head())

	d = s.Finish(s.Start(s.Ticket("a"), s.Ticket("b")), siding.Writes("a.txt", "a"), siding.Writes("b.txt", "b"))
	s.Repo.Git("merge", "--quiet", d.Units[1].Branch)
	d = s.Do(d, delivery.MergeLocal)
	require.Equal(t, []string{"already_in_base.partly"}, names(d.CleanupWarnings))
	assert.Equal(t, d.Units[1].Branch, d.CleanupWarnings[0].Args["Detail"])
	assert.False(t, d.MergedNothing())
}
