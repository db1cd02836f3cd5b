package delivery_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
)

// named gives the files that each warning names.
func named(list []*errs.Error) map[string]string {
	files := map[string]string{}
	for _, w := range list {
		files[w.Code] += w.Args["Detail"]
	}
	return files
}

func TestEditsToLocalFilesAreNamedAndOutliveTheWorktreeOutsideGit(t *testing.T) {
	t.Parallel()
	repo := testkit.NewRepo(t)
	repo.Commit(".gitignore", ".env\n*.draft\n")
	repo.Commit(".felt/notes.txt", "tracked\n")
	repo.Write(".env", "KEY=1\n")
	repo.Write("CLAUDE.md", "left alone\n")
	s := siding.At(t, repo, repo.Dir)
	s.Set("copy_files", []string{".env"})
	const edited = ".env\n.felt/idea.draft\n.felt/link\n.felt/next/next.md"
	d := s.Finish(s.Start(s.Ticket("cart")), func(worktree *testkit.Repo) db.Result {
		worktree.Write(".env", "KEY=secret\n")
		worktree.Write(".felt/idea.draft", "ignored")
		worktree.Commit(".felt/next/next.md", "a follow-up")
		require.NoError(t, os.Symlink("nowhere", worktree.Dir+"/.felt/link"))
		return siding.Writes("cart.txt", "cart")(worktree)
	})
	assert.Equal(t, map[string]string{"local_files_changed": edited}, named(d.Warnings))
	secret := s.Tree(d).Git("hash-object", ".env")

	gone := s.Do(d, delivery.Discard)
	assert.Equal(t, map[string]string{"local_files_kept": edited}, named(gone.CleanupWarnings))
	assert.Equal(t, d.Warnings[0].Args["Path"], gone.Units[0].SetAside)
	d = s.Do(gone, delivery.Undo)
	assert.Equal(t, map[string]string{"local_files_changed": edited}, named(d.Warnings))

	d = s.Do(d, delivery.MergeLocal)
	stands(t, d, "merged delivered merged")
	assert.Empty(t, worktrees(s))
	assert.Empty(t, d.Warnings)
	require.Equal(t, map[string]string{"local_files_kept": edited}, named(d.CleanupWarnings))
	aside := testkit.RepoAt(t, d.CleanupWarnings[0].Args["Path"])
	assert.Equal(t, "KEY=secret\na follow-up", aside.Read(".env")+aside.Read(".felt/next/next.md"))
	assert.Equal(t, "KEY=1\n", repo.Read(".env"))
	_, err := repo.Try("cat-file", "-e", secret)
	assert.Error(t, err, "git has no object for it")
}

func TestWhatSetupWroteIsNotTheAgentsWork(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Repo.Write(".env", "KEY=1\n")
	s.Set("copy_files", []string{".env"})
	s.Set("setup", "echo v1 > deps.lock; exit 1")
	d := s.Start(s.Ticket("cart"))
	_, err := s.Prepare(t.Context(), s.RunOf(d.Units[0]))
	require.Error(t, err)
	s.Set("setup", "echo v1 > deps.lock; echo PORT=1 >> .env; echo badge >> README.md")

	d = s.Finish(d, siding.Idles)
	stands(t, d, "no_changes no_changes no_changes")
	assert.Equal(t, map[string]string{"setup_files_left_out": "README.md\ndeps.lock"}, named(d.Warnings))

	d = s.Finish(s.Do(d, delivery.Revise), siding.Writes("deps.lock", "v2\n"))
	assert.Equal(t, map[string]string{"setup_files_left_out": "README.md", "setup_files_included": "deps.lock"}, named(d.Warnings))

	d = s.Finish(s.Do(d, delivery.Revise), siding.Writes("deps.lock", "v1\n"))
	stands(t, s.Do(d, delivery.MergeLocal), "merged delivered merged")
	assert.Equal(t, "v1\n# Shop\n", s.Repo.Read("deps.lock")+s.Repo.Read("README.md"), "going back to setup's content is a change too")
	assert.Empty(t, worktrees(s))
}

func TestSetupDoesNotClaimWorkThatWasThereBeforeIt(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Finish(s.Start(s.Ticket("cart")), siding.Fails)
	s.Set("setup", "echo formatted >> half.txt; touch built")
	d = s.Finish(s.Do(d, delivery.Revise), siding.Idles)
	assert.Equal(t, "README.md half.txt", filesAt(s.Repo, d.DeliverySHA))
}
