package github_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/github"
	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
)

func TestMergeLandsOnce(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		prepare func(*fakehub.Hub)
		squash  bool
		parents int
	}{
		"merge commit, slow to settle": {func(h *fakehub.Hub) { h.Unsettle(1) }, false, 2},
		"squash, reply lost":           {func(h *fakehub.Hub) { h.DropReply(fakehub.OpMerge) }, true, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			url := s.hub.Open(branch, "main").URL
			c.prepare(s.hub)
			require.NoError(t, s.gh.Merge(t.Context(), url, s.sha, c.squash))
			require.NoError(t, s.gh.Merge(t.Context(), url, s.sha, c.squash))
			assert.Equal(t, github.HeadMoved, github.Reason(s.gh.Merge(t.Context(), url, strings.Repeat("a", 40), c.squash)))

			assert.Equal(t, 1, s.hub.Calls(fakehub.OpMerge))
			assert.Equal(t, s.only().MergeSHA, s.hub.Tip("main"))
			assert.Equal(t, s.sha, s.hub.Tip(branch))
			bare := testkit.RepoAt(t, s.hub.Bare())
			assert.Equal(t, "cart", bare.Git("show", "main:cart.txt"))
			assert.Len(t, strings.Fields(bare.Git("log", "-1", "--format=%P", "main")), c.parents)
		})
	}
}

func TestMergeSaysWhatStandsInTheWay(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.create().URL
	refused := func(words string) {
		t.Helper()
		err := s.gh.Merge(t.Context(), url, s.sha, true)
		require.ErrorContains(t, err, words)
		assert.Equal(t, github.NotMergeable, github.Reason(err))
	}
	require.ErrorContains(t, s.gh.Merge(t.Context(), url, "", true), "full hash")
	refused("Pull Request is still a draft")
	require.NoError(t, s.gh.Ready(t.Context(), url))

	s.hub.RefuseMerges("Squash merges are not allowed on this repository.")
	refused("Squash merges are not allowed")
	s.hub.RefuseMerges("")

	// gh's user is an admin, whom the hub would let through.
	s.hub.BlockMerging(true)
	s.hub.RequestChanges(1, "ann", "No.")
	refused("BLOCKED, CHANGES_REQUESTED")
	s.hub.BlockMerging(false)

	base := s.hub.PushCommit("main", "cart.txt", "basket\n")
	refused("conflicts")
	s.hub.RequireMergeQueue()
	refused("merge queue")
	s.hub.Close(1)
	refused("closed")
	assert.Equal(t, base, s.hub.Tip("main"))
}

func TestMergeIsPinnedAgainstALatePush(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	held := s.hub.Hold(fakehub.OpMergeState)
	result := make(chan error, 1)
	go func() { result <- s.gh.Merge(t.Context(), url, s.sha, false) }()
	held.Wait()
	s.hub.PushCommit(branch, "late.txt", "late\n")
	held.Release()
	assert.Equal(t, github.HeadMoved, github.Reason(<-result))
	assert.Equal(t, 1, s.hub.Calls(fakehub.OpMerge))
	assert.Equal(t, fakehub.Open, s.only().State)
}

func TestMergeFailsWhileItCannotTell(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	s.hub.Unsettle(3)
	assert.Equal(t, github.Failed, github.Reason(s.gh.Merge(t.Context(), url, s.sha, false)))
	assert.Zero(t, s.hub.Calls(fakehub.OpMerge))

	s.hub.DropReplyAndGoDown(fakehub.OpMerge)
	assert.True(t, github.Ambiguous(s.gh.Merge(t.Context(), url, s.sha, false)))
	s.hub.Heal()
	require.NoError(t, s.gh.Merge(t.Context(), url, s.sha, false))
}
