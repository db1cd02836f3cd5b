package delivery_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
	"switchyard/server/ticket"
)

func TestTheBaseIsTheLaunchsChoiceThenTheSettingThenTheDefault(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Repo.Git("branch", "--move", "trunk")
	s.Repo.Git("branch", "develop")
	s.Repo.Git("branch", "release")
	assert.Equal(t, "trunk", s.Start(s.Ticket("a")).BaseBranch)
	s.Set("base_branch", "develop")
	assert.Equal(t, "develop", s.Start(s.Ticket("b")).BaseBranch)
	d, err := s.TryLaunch(delivery.Launch{Rail: 7, BaseBranch: "release"}, s.Ticket("c"))
	require.NoError(t, err)

	s.Do(s.Finish(d, siding.Writes("c.txt", "c")), delivery.MergeLocal)
	assert.Equal(t, "README.md c.txt", filesAt(s.Repo, "release"))
	assert.Equal(t, "README.md", filesAt(s.Repo, "trunk"))
	_, err = s.TryLaunch(delivery.Launch{Rail: 7, BaseBranch: "gone"}, s.Ticket("d"))
	assert.True(t, errs.Is(err, "base_missing"), err)
}

func TestAUnitStartsFromTheNewerSideOfItsBase(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	theirs := s.Hub.PushCommit("main", "theirs.txt", "theirs\n")
	ahead := s.Start(s.Ticket("a"))
	// A launch gives a fetch only a moment, which a busy machine can miss.
	if len(ahead.Warnings) > 0 {
		s.Repo.Git("fetch", "--quiet")
		ahead = s.Start(s.Ticket("a"))
	}
	assert.Equal(t, theirs, ahead.Units[0].InitialSHA)
	assert.NotEqual(t, theirs, s.Repo.Head(), "the user's branch is not pulled")

	mine := s.Repo.Commit("mine.txt", "mine\n")
	require.NoError(t, os.Rename(s.Hub.Bare(), s.Hub.Bare()+".away"))
	d := s.Start(s.Ticket("b"))
	assert.Equal(t, mine, d.Units[0].InitialSHA)
	assert.Equal(t, []string{"fetch_failed", "base_diverged"}, names(d.Warnings))
}

func TestBranchesAreNamedFromTheTicketAndNeverTakeAnOldOne(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	for want, draft := range map[string]ticket.Draft{
		"fix/REF-crash-on-empty-cart":                 {Name: "Crash on empty cart", Tags: []string{"Bug"}},
		"docs/REF-document-the-cafe-api":              {Name: "Document the café API!"},
		"feat/REF-ticket":                             {Name: "…"},
		"chore/REF-bump-every-one-of-the-many-little": {Name: "Bump every one of the many little dependencies"},
	} {
		filed := s.File(draft)
		assert.Equal(t, strings.Replace(want, "REF", strings.ToLower(filed.Ref()), 1), s.Start(filed).Branch)
	}

	filed := s.Ticket("Cart")
	taken, old := "feat/"+strings.ToLower(filed.Ref())+"-cart", testkit.RepoAt(t, filepath.Join(t.TempDir(), "old"))
	s.Repo.Git("worktree", "add", "--quiet", "-b", taken, old.Dir)
	old.Write("old.txt", "old work")
	d := s.Finish(s.Start(filed), siding.Writes("cart.txt", "cart"))
	assert.Equal(t, taken+"-2", d.Branch)
	discard(s, d)
	assert.Contains(t, branches(s.Repo), taken)
	assert.Equal(t, "old work", old.Read("old.txt"))
}

func TestAMonorepoProjectGetsItsOverlayAndSetupAndCommitsNeither(t *testing.T) {
	t.Parallel()
	repo := testkit.NewRepo(t)
	repo.Commit(".gitignore", "node_modules\n")
	repo.Commit("packages/web/index.js", "1\n")
	repo.Write("packages/web/.env", "KEY=1\n")
	s := siding.At(t, repo, filepath.Join(repo.Dir, "packages/web"))
	s.Set("copy_files", []string{".env", "absent.txt"})
	s.Set("setup", "echo no registry; exit 1")
	d := s.Start(s.Ticket("Cart"))
	assert.Equal(t, []string{"copy_file_missing"}, names(d.Warnings))

	_, err := s.Prepare(t.Context(), s.RunOf(d.Units[0]))
	assert.Equal(t, errs.Refusal("setup_failed", errs.Args{"Detail": "no registry"}), err)
	s.Set("setup", "echo once >> node_modules")
	s.Set("verify", "test -f cart.js")
	_, err = s.Prepare(t.Context(), s.RunOf(d.Units[0]))
	require.NoError(t, err)
	d = s.Finish(d, func(dir *testkit.Repo) db.Result {
		assert.Equal(t, "KEY=1\nonce\n", dir.Read(".env")+dir.Read("node_modules"))
		dir.Write(".felt/note/note.md", "a stray ticket")
		dir.Write("cart.js", "2\n")
		dir.Git("add", "--all")
		dir.Git("commit", "--quiet", "--message", "Everything")
		return db.Result{}
	})

	stands(t, s.Do(d, delivery.MergeLocal), "merged delivered merged")
	assert.Equal(t, ".gitignore README.md packages/web/cart.js packages/web/index.js", filesAt(repo, "main"))
	assert.Empty(t, worktrees(s), "ignored output is not dirt")
}

func TestAFailedWorktreeLeavesNothingAndFreesTheRail(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	first, second := s.Ticket("first"), s.Ticket("second")
	s.Hook("post-checkout", `case "$PWD" in *-1) echo "git-lfs was not found" >&2; exit 2;; esac`)

	_, err := s.TryLaunch(delivery.Launch{}, first, second)
	require.True(t, errs.Is(err, "worktree_failed"), err)
	assert.Contains(t, errs.From(err).Args["Detail"], "git-lfs was not found")
	assert.Equal(t, []string{"main"}, branches(s.Repo))
	assert.Empty(t, worktrees(s))
	now, err := s.DB.Activity(t.Context())
	require.NoError(t, err)
	assert.Empty(t, now.Runs)
	assert.Empty(t, now.Deliveries)
	assert.Equal(t, ticket.Open, s.Tickets.Get(first.ID).Status)
	assert.Zero(t, s.Start(first).RailIndex)
}

func TestARepositoryThatIsNotReadyIsRefusedBeforeAnyRun(t *testing.T) {
	t.Parallel()
	repo := testkit.EmptyRepo(t)
	s := siding.At(t, repo, repo.Dir)
	filed := s.Ticket("Cart")
	refusal := func() string {
		_, err := s.TryLaunch(delivery.Launch{}, filed)
		return name(errs.From(err))
	}
	assert.Equal(t, "repository_empty", refusal())
	repo.Commit("README.md", "hello")
	repo.Git("config", "--unset", "user.name")
	assert.Equal(t, "identity_missing", refusal())
	require.NoError(t, os.RemoveAll(filepath.Join(repo.Dir, ".git")))
	assert.Equal(t, "not_a_repository", refusal())
	history, err := s.History(t.Context(), filed.ID)
	require.NoError(t, err)
	assert.Empty(t, history)
}

func TestARailAndATicketHoldOneOpenDelivery(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	filed := s.Ticket("cart")
	failures := make([]error, 6)
	var launches sync.WaitGroup
	for i := range failures {
		launches.Go(func() { _, failures[i] = s.TryLaunch(delivery.Launch{}, filed) })
	}
	launches.Wait()
	open, err := s.Open(t.Context(), s.Project.ID)
	require.NoError(t, err)
	require.Len(t, open, 1)
	pending := errs.Coded(errs.Conflict, "pr_decision_pending", errs.Args{"DeliveryID": open[0].ID, "Rail": "0"})
	assert.ElementsMatch(t, []error{nil, pending, pending, pending, pending, pending}, failures)
	assert.Len(t, worktrees(s), 1)

	d := s.Finish(open[0], siding.Writes("cart.txt", "cart"))
	_, err = s.TryLaunch(delivery.Launch{}, s.Ticket("other"))
	assert.Equal(t, pending, err)
	_, err = s.TryLaunch(delivery.Launch{Rail: 1}, filed)
	assert.True(t, errs.Is(err, "tickets_in_flight"), err)

	twin := *d.Delivery
	twin.ID = "twin"
	assert.ErrorContains(t, s.DB.Write(t.Context(), func(tx db.Tx) error { return tx.InsertDelivery(t.Context(), &twin) }), "UNIQUE")
}

func TestADependencyMustBeInTheBase(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Repo.Git("branch", "old")
	landed := s.Do(s.Card("prices"), delivery.MergeLocal)
	filed := s.File(ticket.Draft{Name: "Cart", DependsOn: landed.TicketIDs})

	_, err := s.TryLaunch(delivery.Launch{BaseBranch: "old"}, filed)
	assert.True(t, errs.Is(err, "dependency_not_in_base"), err)
	assert.Equal(t, "prices\n", s.Tree(s.Start(filed)).Read("prices.txt"))
}
