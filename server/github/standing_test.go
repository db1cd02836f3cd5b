package github_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/github"
	"switchyard/server/testkit/fakehub"
)

func (s *scene) standing(url string) github.Standing {
	s.Helper()
	standing, err := s.gh.Standing(s.Context(), url)
	require.NoError(s, err)
	return standing
}

func TestStandingFollowsThePull(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	want := github.Standing{State: github.Open, HeadSHA: s.sha, BaseBranch: "main", Mergeable: "MERGEABLE", MergeState: "CLEAN"}
	assert.Equal(t, want, s.standing(url))
	assert.Equal(t, 1, s.hub.Requests())

	s.hub.SetCheck(s.sha, "test", fakehub.Success, "")
	s.hub.PushCommit("main", "cart.txt", "basket\n")
	want.HeadSHA, want.Mergeable, want.MergeState = s.hub.PushCommit(branch, "more.txt", "more\n"), "CONFLICTING", "DIRTY"
	assert.Equal(t, want, s.standing(url))

	_, err := s.gh.Standing(t.Context(), url+"7")
	assert.Equal(t, github.NotFound, github.Reason(err))
	s.hub.RateLimit(true)
	_, err = s.gh.Standing(t.Context(), url)
	assert.Equal(t, github.RateLimited, github.Reason(err))
}

func TestStandingHasTheNewestOfEachCheck(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	for _, state := range []string{"CANCELLED", "NEUTRAL", "SKIPPED", "TIMED_OUT"} {
		s.hub.SetCheck(s.sha, state, state, "")
	}
	s.hub.AddCheck(fakehub.Check{SHA: s.sha, Name: "cover", State: fakehub.Failure, App: "codecov", Summary: "Down 2%"})
	s.hub.AddCheck(fakehub.Check{SHA: s.sha, Name: "deploy", State: fakehub.Pending, Status: true, Summary: "Waiting"})
	s.hub.AddCheck(fakehub.Check{SHA: s.sha, Name: "scan", State: "ERROR", Status: true})
	s.hub.AddCheck(fakehub.Check{SHA: s.sha, Name: "test", State: fakehub.Success, Workflow: "Nightly"})
	s.hub.SetCheck(s.sha, "test", fakehub.Failure, "")
	rerun := s.hub.SetCheck(s.sha, "test", fakehub.Pending, "")

	checks := s.standing(url).Checks
	var got []string
	for _, check := range checks {
		assert.NotEmpty(t, check.URL)
		got = append(got, fmt.Sprintf("%s %s job=%t %s", check.Name, check.State, check.JobID != 0, check.Summary))
	}
	require.Equal(t, []string{
		"CANCELLED failed job=true ", "NEUTRAL passed job=true ", "SKIPPED passed job=true ", "TIMED_OUT failed job=true ",
		"cover failed job=false Down 2%", "deploy pending job=false Waiting", "scan failed job=false ",
		"test pending job=true ", "test passed job=true ",
	}, got)
	assert.Equal(t, rerun, checks[7].JobID)
}

func TestStandingHasWhatReviewersStillWant(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	s.hub.RequestChanges(1, "ann", "Start over.")
	s.hub.RequestChanges(1, "ann", "Add tests.")
	s.hub.RequestChanges(1, "bob", "No.")
	s.hub.Approve(1, "bob")
	s.hub.RequestChanges(1, "cy", "")
	s.hub.Resolve(s.hub.AddThread(1, "ann", "cart.txt", 1, "Settled."))
	id := s.hub.AddThread(1, "ann[bot]", "cart.txt", 3, "Why?")
	s.hub.Reply(id, "", "Because.")
	s.hub.DraftReply(id, "Half a thought")
	s.hub.Outdate(id)

	standing := s.standing(url)
	assert.Equal(t, "CHANGES_REQUESTED", standing.ReviewDecision)
	require.Len(t, standing.Threads, 2)
	for _, thread := range standing.Threads {
		for i, comment := range thread.Comments {
			assert.Equal(t, url+"#"+comment.ID, comment.URL)
			thread.Comments[i].ID, thread.Comments[i].URL = "", ""
		}
	}
	assert.Empty(t, standing.Threads[0].Path)
	assert.Equal(t, []github.Comment{{Author: "ann", Body: "Add tests."}}, standing.Threads[0].Comments)
	assert.Equal(t, github.Thread{
		ID: id, Path: "cart.txt", Line: 3, Outdated: true, Hunk: "@@ -0,0 +3 @@\n+line 3 of cart.txt",
		Comments: []github.Comment{{Author: "ann[bot]", Body: "Why?"}, {Body: "Because."}},
	}, standing.Threads[1])
}

func TestStandingPagesThroughLongLists(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	long := s.hub.AddThread(1, "ann", "cart.txt", 1, "First")
	for i := range 101 {
		s.hub.SetCheck(s.sha, strconv.Itoa(i), fakehub.Failure, "")
		s.hub.SetCheck(s.sha, strconv.Itoa(i), fakehub.Success, "")
		s.hub.RequestChanges(1, "user"+strconv.Itoa(i), "No.")
		s.hub.AddThread(1, "ann", "cart.txt", i, "And this")
		s.hub.Reply(long, "bob", "Again")
	}
	standing := s.standing(url)
	assert.Len(t, standing.Checks, 101)
	for _, check := range standing.Checks {
		assert.Equal(t, github.CheckPassed, check.State, check.Name)
	}
	require.Len(t, standing.Threads, 203)
	assert.Len(t, standing.Threads[101].Comments, 102)

	s.hub.DropReply(fakehub.OpChecks)
	_, err := s.gh.Standing(t.Context(), url)
	assert.Equal(t, github.Failed, github.Reason(err))
}
