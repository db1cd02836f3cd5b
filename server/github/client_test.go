package github_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/github"
	"switchyard/server/testkit/fakehub"
)

func TestEveryMethodNamesTheReason(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		spoil         func(*scene)
		reason, words string
	}{
		"no gh":         {func(s *scene) { s.gh.Env = append(s.gh.Env, "PATH="+s.TempDir()) }, github.Missing, "not found"},
		"logged out":    {func(s *scene) { s.hub.LogOut() }, github.LoggedOut, "gh auth login"},
		"token expired": {func(s *scene) { s.hub.ExpireToken() }, github.LoggedOut, "Bad credentials"},
		"rate limit":    {func(s *scene) { s.hub.RateLimit(true) }, github.RateLimited, "API rate limit exceeded"},
		"no repository": {func(s *scene) { s.target.Repo.Name = "gone" }, github.NotFound, "acme/gone"},
		"outage":        {func(s *scene) { s.hub.GoDown() }, github.Failed, "502"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			c.spoil(s)
			url := "https://" + s.target.Repo.String() + "/pull/1"
			_, described := s.gh.Repository(t.Context(), s.target.Repo)
			_, viewed := s.gh.View(t.Context(), url)
			_, found := s.gh.Find(t.Context(), s.target)
			_, created := s.tryCreate()
			for _, err := range []error{described, viewed, found, created, s.gh.Close(t.Context(), url)} {
				var failure *github.Failure
				require.ErrorAs(t, err, &failure)
				assert.Equal(t, c.reason, failure.Reason, failure.Detail)
				assert.Contains(t, failure.Detail, c.words)
			}
			assert.Empty(t, s.hub.Pulls())
		})
	}
}

func TestAnUnknownPullIsNotFound(t *testing.T) {
	t.Parallel()
	_, err := newScene(t).gh.View(t.Context(), "https://github.com/acme/shop/pull/7")
	assert.Equal(t, github.NotFound, github.Reason(err))
}

func TestAHungGhIsEnded(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.Hold(fakehub.OpView)
	s.gh.Timeout = time.Second
	_, err := s.gh.View(t.Context(), s.hub.Open(branch, "main").URL)
	assert.Equal(t, github.TimedOut, github.Reason(err))
}

func TestAPersonsShellSettingsAndCheckoutPlayNoPart(t *testing.T) {
	s := newScene(t)
	s.repo.Commit("unpushed.txt", "mine\n")
	s.repo.Write("cart.txt", "edited\n")
	s.gh.Env = append(s.gh.Env, "GH_FORCE_TTY=80", "CLICOLOR_FORCE=1", "GH_DEBUG=api", "GH_PAGER=false",
		"GH_REPO=other/place", "GIT_DIR="+filepath.Join(s.repo.Dir, ".git"))
	t.Chdir(s.repo.Dir)
	checkout := func() string {
		return strings.Join([]string{s.repo.Git("status", "--short", "--branch"), s.repo.Git("show-ref"), s.repo.Read(".git/config")}, "\n")
	}
	before := checkout()

	pull := s.create()
	assert.Equal(t, s.sha, pull.HeadSHA)
	require.NoError(t, s.gh.Close(t.Context(), pull.URL))
	assert.Equal(t, before, checkout())
	assert.Equal(t, s.sha, s.hub.Tip(branch))
}

func TestTheZeroClientUsesTheServersLogin(t *testing.T) {
	s := newScene(t)
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		t.Setenv(name, "")
	}
	for _, variable := range s.gh.Env {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	s.gh = &github.Client{}
	assert.Equal(t, s.create().URL, s.only().URL)
}
