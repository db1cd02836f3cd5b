package github_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/github"
	"switchyard/server/testkit/fakehub"
)

func TestAMergedPullHoldsOnlyWhatWasInIt(t *testing.T) {
	t.Parallel()
	for name, land := range map[string]func(*fakehub.Hub, int) string{
		"merge": (*fakehub.Hub).Merge, "squash": (*fakehub.Hub).Squash, "rebase": (*fakehub.Hub).Rebase,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			url := s.hub.Open(branch, "main").URL
			colleague := s.hub.PushCommit(branch, "tax.txt", "tax\n")
			landed := land(s.hub, 1)
			late := s.hub.PushCommit(branch, "late.txt", "late\n")

			pull := s.view(" " + url + "/files#top ")
			assert.Equal(t, github.Merged, pull.State)
			assert.Equal(t, landed, pull.MergeSHA)
			assert.Equal(t, colleague, pull.HeadSHA)
			assert.True(t, pull.Holds(s.sha))
			assert.False(t, pull.Holds(late))

			s.repo.Git("fetch", "--quiet")
			assert.Equal(t, "cart", s.repo.Git("show", "origin/HEAD:cart.txt"))
			_, err := s.repo.Try("merge-base", "--is-ancestor", s.sha, "main@{upstream}")
			assert.Equal(t, name == "merge", err == nil)
		})
	}
	assert.False(t, github.Pull{}.Holds(""))
}

func TestAPullPushedStraightToItsBaseIsMerged(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	s.repo.Git("push", "--quiet", "origin", "HEAD:main")
	assert.Equal(t, github.Merged, s.view(url).State)
}

func TestViewListsCommitsPastTheFirstPage(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	ours := s.sha
	for range 101 {
		ours = s.repo.Git("commit-tree", "-p", ours, "-m", "Step", "HEAD^{tree}")
	}
	s.repo.Git("push", "--quiet", "origin", ours+":"+branch)
	s.hub.PushCommit(branch, "tax.txt", "tax\n")
	pull := s.view(s.hub.Open(branch, "main").URL)
	assert.Len(t, pull.Commits, 103)
	assert.True(t, pull.Holds(ours))
}

func TestFindTakesOnlyAnExactMatch(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.PushCommit("release", "version.txt", "1\n")
	s.hub.OpenFrom("stranger", branch, "main")
	s.hub.Open(branch+"-2", "main")
	s.hub.Retarget(s.hub.Open(branch, "main").Number, "release")
	assert.Nil(t, s.find())

	older := s.hub.Open(branch, "main")
	s.hub.Close(older.Number)
	newer := s.hub.Open(branch, "main")
	s.hub.Close(newer.Number)
	assert.Equal(t, newer.URL, s.find().URL)

	require.NoError(t, s.gh.Reopen(t.Context(), older.URL))
	found := s.find()
	assert.Equal(t, older.URL, found.URL)
	assert.Equal(t, []string{s.sha}, found.Commits)
}
