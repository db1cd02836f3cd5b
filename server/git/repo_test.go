package git_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/git"
	"switchyard/server/testkit"
)

func TestVersionNamesTheFix(t *testing.T) {
	assert.Regexp(t, `^\d+\.\d+`, must(git.Version(t.Context())))
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	_, err := git.Version(t.Context())
	assert.ErrorContains(t, err, "not found. Install git 2.38")
	testkit.WriteFile(t, filepath.Join(bin, "git"), "#!/bin/sh\necho 'git version 2.9.5 (Apple Git-1)'\n")
	_, err = git.Version(t.Context())
	assert.ErrorContains(t, err, "2.9.5 is too old. Install git 2.38")
}

func TestInheritedVariablesDoNotRedirectGit(t *testing.T) {
	checkout, other := testkit.NewRepo(t), testkit.EmptyRepo(t)
	t.Setenv("GIT_DIR", other.Dir+"/.git")
	t.Setenv("GIT_WORK_TREE", other.Dir)
	repo := must(git.Open(t.Context(), checkout.Dir))
	assert.Equal(t, git.Repo{Root: checkout.Dir, CommonDir: checkout.Dir + "/.git"}, *repo)
	_, err := git.Open(t.Context(), t.TempDir())
	assert.ErrorIs(t, err, git.ErrNotRepository)
}

func TestReadyStatesWhatIsMissing(t *testing.T) {
	t.Parallel()
	s := openShop(t, testkit.EmptyRepo(t))
	assert.Equal(t, errs.Refusal("repository_empty", nil), s.repo.Ready(t.Context()))
	s.Commit("a", "a\n")
	assert.NoError(t, s.repo.Ready(t.Context()))
	s.Git("config", "--unset", "user.name")
	assert.Equal(t, errs.Refusal("identity_missing", nil), s.repo.Ready(t.Context()))
}

func TestWorktreesShareOneLock(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	linked := openShop(t, s.unit("feat/cart").Repo)
	unlock := must(s.repo.Lock(t.Context()))
	must(newShop(t).repo.Lock(t.Context()))()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, err := linked.repo.Lock(ctx)
	assert.ErrorIs(t, err, context.DeadlineExceeded)
	unlock()
	unlock()
	must(linked.repo.Lock(t.Context()))()
}

func TestDefaultBranchIsDetected(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"master", "trunk"} {
		s := newShop(t)
		s.Git("branch", "--move", name)
		assert.Equal(t, name, must(s.repo.DefaultBranch(t.Context())))
		s.addOrigin()
		s.Git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/renamed-away")
		s.Git("switch", "--detach")
		assert.Empty(t, must(s.repo.CurrentBranch(t.Context())))
		assert.Equal(t, name, must(s.repo.DefaultBranch(t.Context())))
		s.Git("remote", "set-head", "origin", name)
		s.Git("switch", "--create", "mine")
		assert.Equal(t, name, must(s.repo.DefaultBranch(t.Context())))
	}
}

func TestFreeBranchCanAlwaysBeCreated(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	for _, ref := range []string{"heads/feat", "heads/fix/A", "remotes/origin/fix/a-2", "heads/docs/a/old"} {
		s.Git("update-ref", "refs/"+ref, "HEAD")
	}
	for name, want := range map[string]string{"feat/a": "feat-a", "fix/a": "fix/a-4", "docs/a": "docs/a-2", "chore/a": "chore/a"} {
		assert.Equal(t, want, must(s.repo.FreeBranch(t.Context(), name, []string{"fix/a-3"})))
		s.Git("branch", want)
	}
	_, err := s.repo.FreeBranch(t.Context(), "--force", nil)
	assert.True(t, errs.Is(err, "invalid_input"))
}

func TestRefsAreDeletedOnlyWhenSafe(t *testing.T) {
	t.Parallel()
	s, ctx := newShop(t), t.Context()
	u := s.unit("feat/cart")
	tip := u.Commit("cart.go", "cart\n")
	assert.ErrorIs(t, s.repo.DeleteBranch(ctx, u.Branch, u.initial), git.ErrBranchMoved)
	assert.ErrorIs(t, s.repo.DeleteBranch(ctx, u.Branch, tip), git.ErrBranchInUse)
	require.NoError(t, s.repo.DestroyWorktree(ctx, u.Path))
	assert.Error(t, s.repo.DeleteBranch(ctx, u.Branch, ""))
	assert.Error(t, s.repo.SetRef(ctx, "refs/switchyard/../heads/main", tip))
	require.NoError(t, s.repo.SetRef(ctx, savedRef, tip))
	for range 2 {
		assert.NoError(t, s.repo.DeleteBranch(ctx, u.Branch, tip))
	}
	assert.Equal(t, "refs/heads/main\n"+savedRef, s.Git("for-each-ref", "--format=%(refname)"))
}
