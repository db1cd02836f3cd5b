package git_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/git"
	"switchyard/server/testkit"
)

// readyToLand has a store, and a result that edits, adds and deletes a file and turns a folder into one.
func readyToLand(t *testing.T) (*shop, git.Advance) {
	s := newShop(t)
	writes(".gitignore", "*.env\n", "other.txt", "other\n", "old.txt", "old\n", "lib/a", "a\n", ".felt/cart.md", "open\n")(s.Repo)
	from := commitAll(s.Repo)
	to := s.work(func(r *testkit.Repo) {
		r.Git("rm", "-r", "old.txt", "lib")
		writes("README.md", "new\n", "src/cart.go", "cart\n", "demo.env", "theirs\n", "lib", "file\n", "z.bin", "z\n")(r)
	})
	return s, git.Advance{Branch: "main", From: from, To: to, Ignore: []string{".felt"}}
}

func TestAdvanceMovesTheCheckoutWhateverTheUserConfigured(t *testing.T) {
	t.Parallel()
	s, a := readyToLand(t)
	for key, value := range map[string]string{
		"merge.ff": "false", "merge.autoStash": "true", "merge.verifySignatures": "true", "pull.twohead": "ours",
		"branch.main.mergeOptions": "--squash", "color.ui": "always",
	} {
		s.Git("config", key, value)
	}
	s.hook("post-merge", "exit 1")
	for range 2 {
		require.NoError(t, s.repo.Advance(t.Context(), a))
		assert.Equal(t, a.To, s.Head())
		assert.Equal(t, "cart\n", s.Read("src/cart.go"))
		assert.Empty(t, s.Git("status", "--porcelain"))
	}
}

func TestAdvanceKeepsLocalEditsWhenAsked(t *testing.T) {
	t.Parallel()
	s, a := readyToLand(t)
	writes(".felt/cart.md", "review\n", "scratch.txt", "mine\n")(s.Repo)
	require.NoError(t, s.repo.CanAdvance(t.Context(), a))
	s.Write("other.txt", "staged\n")
	s.Git("add", "other.txt")
	s.Write("other.txt", "mine\r\n")
	assert.Equal(t, &git.BlockedError{Reason: "dirty", Files: []string{"other.txt"}, Checkout: s.Dir},
		s.repo.CanAdvance(t.Context(), git.Advance{Branch: "main", From: a.From, Ignore: a.Ignore}))

	a.KeepLocalEdits = true
	require.NoError(t, s.repo.Advance(t.Context(), a))
	assert.Equal(t, a.To, s.Head())
	assert.Equal(t, "mine\r\n", s.Read("other.txt"))
	assert.Equal(t, "staged", s.Git("show", ":other.txt"))
	assert.Equal(t, "review\n", s.Read(".felt/cart.md"))
}

func TestABlockedAdvanceChangesNothing(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		arrange func(*testkit.Repo)
		keep    bool
		reason  string
		file    string
	}{
		"an edit":                        {writes("other.txt", "mine\n"), false, "dirty", "other.txt"},
		"an edit to a file that changes": {writes("README.md", "mine\n"), true, "would_overwrite", "README.md"},
		"an edit to a file that goes":    {writes("old.txt", "mine\n"), true, "would_overwrite", "old.txt"},
		"an untracked file":              {writes("src/cart.go", "mine\n"), false, "would_overwrite", "src/cart.go"},
		"an ignored file":                {writes("demo.env", "secret\n"), false, "would_overwrite", "demo.env"},
		"a file in a folder's place":     {writes("src", "mine\n"), false, "would_overwrite", "src"},
		"a file in a folder that goes":   {writes("lib/my.env", "secret\n"), false, "would_overwrite", "lib/my.env"},
		"a hidden edit": {func(r *testkit.Repo) {
			r.Git("update-index", "--skip-worktree", "README.md")
			r.Write("README.md", "mine, and longer\n")
		}, false, "would_overwrite", "README.md"},
		"a merge": {func(r *testkit.Repo) {
			r.Git("merge", "--no-ff", "--no-commit", r.Git("commit-tree", "-p", "HEAD", "-m", "Side", "HEAD^{tree}"))
		}, true, "base_busy", ""},
		"a rebase": {func(r *testkit.Repo) { _, _ = r.Try("rebase", "--exec=false", "HEAD~") }, true, "base_busy", ""},
		"a bisect": {func(r *testkit.Repo) {
			r.Git("bisect", "start")
			r.Git("checkout", "HEAD~")
		}, true, "base_busy", ""},
		"a locked index": {writes(".git/index.lock", ""), false, "base_busy", ""},
		"a new commit":   {func(r *testkit.Repo) { r.Commit("late.txt", "late\n") }, false, "head_changed", ""},
		"a reset":        {func(r *testkit.Repo) { r.Git("reset", "--hard", "HEAD~") }, false, "head_changed", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, a := readyToLand(t)
			s.Git("config", "merge.autoStash", "true")
			c.arrange(s.Repo)
			a.KeepLocalEdits = c.keep
			before := fingerprint(t, s.Repo)

			var blocked *git.BlockedError
			require.ErrorAs(t, s.repo.Advance(t.Context(), a), &blocked)
			assert.Equal(t, c.reason, blocked.Reason)
			if c.file != "" {
				assert.Equal(t, []string{c.file}, blocked.Files)
			}
			assert.Equal(t, before, fingerprint(t, s.Repo))
		})
	}
}

func TestAnAdvanceThatFailsHalfwayIsTakenBack(t *testing.T) {
	t.Parallel()
	for words, arrange := range map[string]func(*shop){
		"main is frozen": func(s *shop) {
			s.hook("reference-transaction", "if grep -q refs/heads/main; then echo main is frozen; exit 1; fi")
		},
		"z.bin": func(s *shop) {
			s.Write(".git/info/attributes", "*.bin filter=store\n")
			s.Git("config", "filter.store.smudge", "false")
			s.Git("config", "filter.store.required", "true")
		},
	} {
		s, a := readyToLand(t)
		arrange(s)
		s.Write("other.txt", "mine\n")
		a.KeepLocalEdits = true
		before := fingerprint(t, s.Repo)
		assert.ErrorContains(t, s.repo.Advance(t.Context(), a), words)
		assert.Equal(t, before, fingerprint(t, s.Repo))
	}
}

func TestAdvanceFinishesWhatAKilledGitBegan(t *testing.T) {
	t.Parallel()
	s, a := readyToLand(t)
	s.Git("read-tree", "-m", "-u", a.From, a.To)
	require.NoError(t, s.repo.Advance(t.Context(), a))
	assert.Equal(t, a.To, s.Head())
	assert.Empty(t, s.Git("status", "--porcelain"))
}

func TestCancellingDoesNotCutOffAFastForward(t *testing.T) {
	t.Parallel()
	s, a := readyToLand(t)
	signals := t.TempDir()
	s.Write(".git/info/attributes", "*.bin filter=slow\n")
	s.Git("config", "filter.slow.smudge", "cd '"+signals+"' && touch begun && until [ -e go ] || [ ! -e begun ]; do sleep 0.02; done; cat")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- s.repo.Advance(ctx, a) }()
	testkit.Eventually(t, "git writes files", func() bool { return len(must(os.ReadDir(signals))) > 0 })
	cancel()
	testkit.WriteFile(t, filepath.Join(signals, "go"), "")
	require.NoError(t, <-done)
	assert.Equal(t, a.To, s.Head())
}

func TestAdvanceFollowsTheBranchWhereverItIs(t *testing.T) {
	t.Parallel()
	s, a := readyToLand(t)
	s.addOrigin()
	s.Git("switch", "--create", "mine")
	s.Write("README.md", "mine\n")

	elsewhere := testkit.RepoAt(t, newPath(t))
	s.Git("worktree", "add", elsewhere.Dir, "main")
	assert.Equal(t, elsewhere.Dir, must(s.repo.CheckoutOf(t.Context(), "main")))
	require.NoError(t, s.repo.Advance(t.Context(), a))
	assert.Equal(t, "new\n", elsewhere.Read("README.md"))

	s.Git("worktree", "remove", elsewhere.Dir)
	s.Git("branch", "--force", "main", a.From)
	require.NoError(t, s.repo.Advance(t.Context(), a))
	assert.Equal(t, a.To, s.Git("rev-parse", "main"))

	s.Git("branch", "-D", "main")
	a.From = ""
	require.NoError(t, s.repo.Advance(t.Context(), a))
	assert.Equal(t, a.To+"\norigin/main", s.Git("rev-parse", "main", "--abbrev-ref", "main@{upstream}"))
	assert.Equal(t, "mine\n", s.Read("README.md"))
}

func TestCheckOutDetachedSparesLocalFiles(t *testing.T) {
	t.Parallel()
	s, a := readyToLand(t)
	s.Write(".felt/cart.md", "review\n")
	s.Write("demo.env", "secret\n")
	before := fingerprint(t, s.Repo)
	assert.Equal(t, &git.BlockedError{Reason: "would_overwrite", Files: []string{"demo.env"}, Checkout: s.Dir},
		s.repo.CheckOutDetached(t.Context(), a.To, a.Ignore))
	assert.Equal(t, before, fingerprint(t, s.Repo))

	require.NoError(t, os.Remove(filepath.Join(s.Dir, "demo.env")))
	require.NoError(t, s.repo.CheckOutDetached(t.Context(), a.To, a.Ignore))
	assert.Equal(t, a.To+"\n"+a.From, s.Git("rev-parse", "HEAD", "main"))
	assert.Equal(t, "review\n", s.Read(".felt/cart.md"))

	experiment := s.Commit("try.txt", "try\n")
	require.NoError(t, s.repo.CheckOutDetached(t.Context(), a.From, a.Ignore))
	assert.NotEmpty(t, s.Git("for-each-ref", "--contains", experiment))
}
