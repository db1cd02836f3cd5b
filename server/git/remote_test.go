package git_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/git"
	"switchyard/server/testkit"
)

func TestTheBaseIsWhicheverSideContainsTheOther(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	resolve := func(branch string) git.Base {
		// On a busy machine even a local fetch can run out of its two seconds.
		testkit.Eventually(t, "the fetch is done", func() bool { return s.repo.FetchBase(t.Context(), branch) == nil })
		return must(s.repo.ResolveBase(t.Context(), branch))
	}
	assert.Equal(t, git.Base{Branch: "main", SHA: s.Head()}, resolve("main"))
	origin := s.addOrigin()
	assert.Equal(t, git.Base{Branch: "main", SHA: s.Commit("ahead", "a\n")}, resolve("main"))

	theirs := s.work(writes("theirs", "t\n"))
	origin.Git("fetch", s.Dir, theirs+":refs/heads/main", theirs+":refs/heads/release")
	assert.Equal(t, git.Base{Branch: "main", SHA: theirs}, resolve("main"))
	assert.Empty(t, must(s.repo.Tip(t.Context(), "refs/remotes/origin/release")))
	assert.Equal(t, git.Base{Branch: "release", SHA: theirs}, resolve("release"))
	assert.Equal(t, git.Base{Branch: "main", SHA: s.Commit("ours", "o\n"), Diverged: true}, resolve("main"))

	for _, branch := range []string{"absent", "main~1", "ma*", "-x", ""} {
		_, err := s.repo.ResolveBase(t.Context(), branch)
		assert.Equal(t, errs.Refusal("base_missing", errs.Args{"Branch": branch}), err)
	}
}

func TestAHungGitIsEndedByItsTimeout(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	s.addOrigin()
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	defer server.Close() // It returns only once git has hung up.
	s.Git("remote", "set-url", "origin", server.URL+"/shop.git")
	s.Git("config", "http.proxy", "")

	begun := time.Now()
	assert.ErrorIs(t, s.repo.FetchBase(t.Context(), "main"), context.DeadlineExceeded)
	assert.Less(t, time.Since(begun), 30*time.Second)
	assert.Empty(t, must(filepath.Glob(s.Dir+"/.git/refs/remotes/origin/*.lock")))
	assert.Equal(t, s.Head(), must(s.repo.ResolveBase(t.Context(), "main")).SHA)
}

func TestGitNeverAsksForAPassword(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) }))
	defer server.Close()
	s.Git("remote", "add", "origin", server.URL+"/shop.git")
	s.Git("config", "http.proxy", "")
	s.Write("ask", "#!/bin/sh\ntouch \"$0.ran\"\n")
	s.Git("config", "core.askPass", s.Dir+"/ask")
	assert.ErrorContains(t, s.repo.Push(t.Context(), "origin", s.Head(), "main"), "prompts disabled")
	assert.NoFileExists(t, s.Dir+"/ask.ran")
}

func TestRemoteBranchesMoveOnlyAsExpected(t *testing.T) {
	t.Parallel()
	s, ctx := newShop(t), t.Context()
	assert.Empty(t, must(s.repo.RemoteURL(ctx, "origin")))
	origin := s.addOrigin()
	assert.Equal(t, origin.Dir, must(s.repo.RemoteURL(ctx, "origin")))
	first, rival := s.work(writes("a", "a\n")), s.work(writes("b", "b\n"))

	for range 2 {
		require.NoError(t, s.repo.Push(ctx, "origin", first, "feat/cart"))
	}
	assert.ErrorIs(t, s.repo.Push(ctx, "origin", rival, "feat/cart"), git.ErrPushRejected)
	assert.Error(t, s.repo.Push(ctx, "origin", "", "feat/cart"))
	assert.ErrorIs(t, s.repo.DeleteRemoteBranch(ctx, "origin", "feat/cart", rival), git.ErrBranchMoved)
	assert.Equal(t, first, must(s.repo.RemoteTip(ctx, "origin", "feat/cart")))
	assert.Empty(t, must(s.repo.RemoteTip(ctx, "origin", "cart")))

	refs := s.Git("for-each-ref", "refs/heads", "refs/remotes")
	origin.Git("update-ref", "refs/heads/feat/cart", s.Head())
	assert.Equal(t, s.Head(), must(s.repo.FetchBranch(ctx, "origin", "feat/cart")))
	assert.Equal(t, refs, s.Git("for-each-ref", "refs/heads", "refs/remotes"))
	assert.NoFileExists(t, s.Dir+"/.git/FETCH_HEAD")
	for range 2 {
		assert.NoError(t, s.repo.DeleteRemoteBranch(ctx, "origin", "feat/cart", s.Head()))
	}
	assert.Empty(t, origin.Git("branch", "--list", "feat/cart"))

	origin.Write("hooks/pre-receive", "#!/bin/sh\necho pushes are frozen; exit 1\n")
	err := s.repo.Push(ctx, "origin", first, "feat/cart")
	assert.ErrorContains(t, err, "pushes are frozen")
	assert.False(t, errors.Is(err, git.ErrPushRejected))
}
