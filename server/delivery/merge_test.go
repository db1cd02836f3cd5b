package delivery_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
)

func TestATicketComesBackMerged(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	base := s.Repo.Head()
	d := s.Start(s.Ticket("Add a cart"))
	stands(t, d, "building pending implementation_running")
	assert.Equal(t, "active", s.States(d))
	assert.Empty(t, d.Actions)

	d = s.Finish(d, siding.Writes("cart.txt", "one\ntwo\n"))
	stands(t, d, "on_review ready ready_for_review")
	assert.Equal(t, "review", s.States(d))
	assert.Equal(t, db.Evidence{Files: 1, Additions: 2, Largest: []db.FileCount{{Path: "cart.txt", Additions: 2}}}, d.Units[0].Evidence)
	assert.Equal(t, "Test: Add a cart\n\nWrote cart.txt.", s.Repo.Git("log", "-1", "--format=%an: %B", d.DeliverySHA))
	assert.Equal(t, base, s.Repo.Head())
	preview, err := s.Preview(t.Context(), d.Delivery, delivery.MergeLocal)
	require.NoError(t, err)
	assert.Equal(t, delivery.Preview{Base: "main", Commits: 2, Checkout: s.Repo.Dir}, preview)

	d = s.Do(d, delivery.MergeLocal)
	stands(t, d, "merged delivered merged")
	assert.Equal(t, "done", s.States(d))
	assert.Equal(t, s.Repo.Head(), d.MergeSHA)
	assert.Empty(t, d.VerifiedSHA, "no check ran")
	assert.Equal(t, base+" "+d.DeliverySHA, s.Repo.Git("log", "-1", "--format=%P"))
	assert.Equal(t, "one\ntwo\n", s.Repo.Read("cart.txt"))
	assert.Empty(t, s.Repo.Git("status", "--porcelain"))
	assert.Equal(t, []string{"main"}, branches(s.Repo))
	assert.Empty(t, worktrees(s))
	assert.Equal(t, d.MergeSHA, s.Start(s.Ticket("Next")).Units[0].InitialSHA)
}

func TestAConflictChangesNothingAndARevisionResolvesIt(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	s.Repo.Commit("cart.txt", "mine\n")
	s.Repo.Commit("other.txt", "other\n")
	before := checkout(s)

	d = refused(s, d, delivery.MergeLocal, "merge_failed.conflict")
	stands(t, d, "on_review ready ready_for_review")
	assert.Equal(t, "cart.txt", d.Trouble.Args["Detail"])
	assert.Equal(t, before, checkout(s))
	assert.Equal(t, []string{d.Units[0].Worktree}, worktrees(s))

	d = s.Finish(s.Do(d, delivery.Revise), func(worktree *testkit.Repo) db.Result {
		worktree.Git("merge", "--quiet", "--no-edit", "--strategy-option=ours", "main")
		return db.Result{}
	})
	assert.Nil(t, d.Trouble)
	assert.Equal(t, 1, d.Units[0].Evidence.Files, "what came from the base is not its work")
	s.Do(d, delivery.MergeLocal)
	assert.Equal(t, "cart\n", s.Repo.Read("cart.txt"))
}

func TestLocalEditsBlockAMergeOrSurviveIt(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	s.Repo.Write("README.md", "half a thought")
	s.Repo.Write("cart.txt", "my own cart")
	before := checkout(s)

	d = refused(s, d, delivery.MergeLocal, "merge_local_blocked.dirty")
	d, err := s.TryRequest(d, delivery.Request{Action: delivery.MergeLocal, KeepLocalEdits: true})
	require.Error(t, err)
	assert.Equal(t, "merge_local_blocked.would_overwrite", name(d.Trouble))
	assert.Equal(t, before, checkout(s))

	s.Repo.Git("clean", "--force", "--quiet", "cart.txt")
	d = s.Request(d, delivery.Request{Action: delivery.MergeLocal, KeepLocalEdits: true})
	stands(t, d, "merged delivered merged")
	assert.Nil(t, d.Trouble)
	assert.Equal(t, "half a thought", s.Repo.Read("README.md"))
	assert.Equal(t, "M README.md", s.Repo.Git("status", "--porcelain"))
}

func TestATrackedStoreIsNeitherDirtNorPartOfTheWork(t *testing.T) {
	t.Parallel()
	repo := testkit.NewRepo(t)
	repo.Commit(".felt/.gitignore", "*.lock\n")
	s := siding.At(t, repo, repo.Dir)
	filed := s.Ticket("cart")
	repo.Git("add", ".felt")
	repo.Git("commit", "--quiet", "--message", "File a ticket")
	d := s.Finish(s.Start(filed), func(worktree *testkit.Repo) db.Result {
		worktree.Commit(".felt/cart/cart.md", "the agent's copy")
		return siding.Writes("cart.txt", "cart")(worktree)
	})

	stands(t, s.Do(d, delivery.MergeLocal), "merged delivered merged")
	assert.Equal(t, "cart.txt", repo.Git("diff", "--name-only", "HEAD~", "HEAD"))
	assert.Equal(t, "done", s.States(d))
}

func TestOnlyTheSettledCommitIsMerged(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	later := s.Tree(d).Commit("later.txt", "later\n")
	s.Repo.Git("switch", "--quiet", "--create", "elsewhere")

	d = s.Do(d, delivery.MergeLocal)
	stands(t, d, "merged delivered cleanup_incomplete")
	assert.Equal(t, "README.md cart.txt", filesAt(s.Repo, "main"))
	assert.NoFileExists(t, s.Repo.Dir+"/cart.txt", "the checkout is on another branch")
	assert.Equal(t, []string{"worktree_kept"}, names(d.CleanupWarnings))
	assert.Equal(t, later, s.Repo.Git("rev-parse", d.Branch))
}

func TestVerifyRunsOnTheCommitThatWouldLand(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	base := s.Repo.Commit("price.txt", "3\n")
	s.Repo.Write(".env", "KEY=1\n")
	s.Set("copy_files", []string{".env"})
	s.Set("verify", "cat cart.txt price.txt .env built; echo $SWITCHYARD_BASE_SHA; exit 1")
	before := checkout(s)

	s.Set("setup", "exit 3")
	refused(s, d, delivery.MergeLocal, "verify_failed.setup")
	s.Set("setup", "echo built > built")
	d = refused(s, d, delivery.MergeLocal, "verify_failed")
	assert.Equal(t, "cart\n3\nKEY=1\nbuilt\n"+base, d.Trouble.Args["Detail"])
	assert.Equal(t, before, checkout(s))

	seen := t.TempDir()
	s.Set("verify", "git rev-parse HEAD > '"+seen+"/head'")
	d = s.Do(d, delivery.MergeLocal)
	assert.Equal(t, s.Repo.Head()+"\n", testkit.RepoAt(t, seen).Read("head"))
	assert.Equal(t, s.Repo.Head(), d.VerifiedSHA)
	assert.Equal(t, "README.md cart.txt price.txt", filesAt(s.Repo, "main"))
	assert.Empty(t, worktrees(s))
}

func TestAMergeThatLandedIsNotReportedAsBlocked(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	// The hook moves the branch on, and then ends the git that ran it.
	s.Hook("post-merge", "git commit --quiet --allow-empty --message Stamp; kill $PPID")

	d = s.Do(d, delivery.MergeLocal)
	stands(t, d, "merged delivered merged")
	assert.Equal(t, s.Repo.Git("rev-parse", "HEAD~"), d.MergeSHA)
}
