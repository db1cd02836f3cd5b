package git_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/git"
	"switchyard/server/testkit"
)

func TestSettleCommitsWhatTheAgentLeft(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	writes(".gitignore", "dist/\n.env\n", "lib/a", "a\n", "tool", "tool\n")(s.Repo)
	commitAll(s.Repo)
	s.Git("config", "status.showUntrackedFiles", "no")
	s.Git("config", "commit.cleanup", "strip")
	u := s.unit("feat/cart", ".env", ".felt/", "CLAUDE.md")
	assert.Equal(t, u.initial, must(s.settle(u)))

	require.NoError(t, os.RemoveAll(filepath.Join(u.Path, "lib")))
	require.NoError(t, os.Symlink("tool", filepath.Join(u.Path, "lib")))
	require.NoError(t, os.Remove(filepath.Join(u.Path, "tool")))
	writes("tool/a", "b\n", "-é *.go", "cart\n", "dist/app", "built\n", ".env", "secret\n", ".felt/a.md", "a\n", "CLAUDE.md", "c\n")(u.Repo)
	u.Git("add", "--force", ".env")
	u.Git("add", "--intent-to-add", "CLAUDE.md")
	sha := must(s.settle(u))

	assert.Equal(t, "-é *.go\n.gitignore\nREADME.md\nlib\ntool/a", s.Git("-c", "core.quotePath=false", "ls-tree", "-r", "--name-only", sha))
	assert.Equal(t, u.initial+" Test #12 Add a cart", s.Git("log", "-1", "--format=%P %an %s", finalRef))
	assert.Equal(t, sha, must(s.settle(u)))
	assert.Equal(t, git.WorktreeClean, must(s.repo.Inspect(t.Context(), u.Worktree, sha)))
}

func TestSettleTakesExcludedFilesOutOfTheAgentsCommits(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	s.Commit(".felt/cart.md", "open\n")
	u := s.unit("feat/cart", ".env", ".felt")
	untouched := u.Commit("first.go", "first\n")
	writes(".env", "secret\n", "cart.go", "cart\n")(u.Repo)
	u.Git("add", "--all")
	u.Git("commit", "--author=Agent <agent@example.com>", "--message=Add the cart\n\nWith a body.")
	original := u.Commit(".felt/cart.md", "done\n")

	sha := must(s.settle(u))
	assert.Equal(t, untouched+" Agent Add the cart\n\nWith a body.", s.Git("log", "-1", "--format=%P %an %B", sha))
	assert.NotContains(t, s.Git("rev-list", "--objects", sha), ".env")
	assert.Equal(t, "open", s.Git("show", sha+":.felt/cart.md"))
	assert.Equal(t, "secret\n", u.Read(".env"))
	assert.Equal(t, "done\n", u.Read(".felt/cart.md"))
	assert.NotEmpty(t, s.Git("for-each-ref", "--points-at", original, "refs/switchyard"))
	assert.Equal(t, sha, must(s.settle(u)))
	assert.Equal(t, git.WorktreeClean, must(s.repo.Inspect(t.Context(), u.Worktree, sha)))
}

func TestSettleLeavesAloneTheTicketChangesThatCameWithTheBase(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	s.Commit(".felt/cart.md", "open\n")
	u := s.unit("feat/cart", ".env", ".felt")
	u.Commit(".env", "secret\n")
	u.Commit("cart.go", "cart\n")
	base := s.Commit(".felt/cart.md", "edited by the user\n")
	u.Git("merge", "--no-edit", "main")

	sha := must(s.settle(u))
	assert.True(t, must(s.repo.IsAncestor(t.Context(), base, sha)))
	assert.Equal(t, "cart.go", s.Git("diff", "--name-only", base, sha))
	assert.NotContains(t, s.Git("rev-list", "--objects", sha), ".env")
}

func TestSettleRefusesAndLosesNothing(t *testing.T) {
	t.Parallel()
	const unverified, uncommitted = "branch_verification_failed", "commit_failed"
	for words, c := range map[string]struct {
		code    string
		arrange func(*shop, unit)
	}{
		"cart.go is not formatted": {uncommitted, func(s *shop, _ unit) { s.hook("pre-commit", "echo cart.go is not formatted; exit 1") }},
		"vendor/lib":               {uncommitted, func(_ *shop, u unit) { u.Git("clone", ".", "vendor/lib") }},
		"is on other":              {unverified, func(_ *shop, u unit) { u.Git("switch", "--create", "other") }},
		"detached":                 {unverified, func(_ *shop, u unit) { u.Git("switch", "--detach") }},
		"no longer contains":       {unverified, func(_ *shop, u unit) { u.Git("commit", "--amend", "--message=Other") }},
		"not a linked worktree":    {unverified, func(_ *shop, u unit) { _ = os.Remove(filepath.Join(u.Path, ".git")) }},
		"merge is half done": {unverified, func(s *shop, u unit) {
			u.Git("merge", "--no-ff", "--no-commit", s.work(writes("side", "side\n")))
		}},
		"conflicts in README.md": {uncommitted, func(_ *shop, u unit) {
			u.Write("README.md", "stashed\n")
			u.Git("stash")
			u.Commit("README.md", "committed\n")
			_, _ = u.Try("stash", "pop")
		}},
	} {
		t.Run(words, func(t *testing.T) {
			t.Parallel()
			s := newShop(t)
			u := s.unit("feat/cart")
			c.arrange(s, u)
			u.Write("cart.go", "cart\n")

			_, err := s.settle(u)
			var refused *git.SettleError
			require.ErrorAs(t, err, &refused)
			assert.Equal(t, c.code, refused.Code)
			assert.Contains(t, refused.Detail, words)
			assert.Equal(t, "cart\n", u.Read("cart.go"))
			assert.Empty(t, must(s.repo.Tip(t.Context(), finalRef)))
		})
	}
}

func TestSavedWorkComesBackUncommitted(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	u := s.unit("feat/cart", ".env")
	head := u.Commit("cart.go", "cart\n")
	assert.Equal(t, git.Saved{Head: head, Snapshot: head}, must(s.repo.SaveWork(t.Context(), u.Worktree, savedRef)))

	tip := u.Commit("later.go", "later\n")
	u.Git("switch", "--detach", head)
	u.Git("rm", "README.md")
	writes("cart.go", "edit\n", "bin/new", "#!/bin/sh\n", ".env", "secret\n")(u.Repo)
	testkit.WriteFile(t, s.signWith(), "#!/bin/sh\nexit 2\n")
	s.hook("pre-commit", "exit 1")
	before := fingerprint(t, u.Repo)
	saved := must(s.repo.SaveWork(t.Context(), u.Worktree, savedRef))
	assert.Equal(t, saved, must(s.repo.SaveWork(t.Context(), u.Worktree, savedRef)))
	assert.Equal(t, before, fingerprint(t, u.Repo))

	require.NoError(t, s.repo.DestroyWorktree(t.Context(), u.Path))
	must(s.repo.SaveWork(t.Context(), u.Worktree, savedRef))
	require.NoError(t, s.repo.DeleteBranch(t.Context(), u.Branch, tip))
	s.Git("reflog", "expire", "--all", "--expire=now")
	s.Git("gc", "--prune=now")
	assert.True(t, must(s.repo.IsAncestor(t.Context(), tip, savedRef)))

	require.NoError(t, s.repo.AddWorktree(t.Context(), u.Path, u.Branch, saved.Head))
	for range 2 {
		require.NoError(t, s.repo.RestoreWork(t.Context(), u.Path, saved))
		assert.Equal(t, "D README.md\n M cart.go\n?? bin/", u.Git("status", "--porcelain"))
		assert.Equal(t, before["bin/new"], fingerprint(t, u.Repo)["bin/new"])
	}

	u.Git("init", "vendor/lib")
	_, err := s.repo.SaveWork(t.Context(), u.Worktree, savedRef)
	assert.ErrorContains(t, err, "vendor/lib")
}
