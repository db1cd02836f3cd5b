package landing_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
)

func queue(s *siding.Siding, cards ...*delivery.Snapshot) {
	s.T.Helper()
	for _, d := range cards {
		s.Do(s.Reload(d), delivery.QueueMerge)
	}
}

func TestOfTwoChangesThatFailTogetherTheSecondStepsOut(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Set("verify", "if [ -f tea.txt ] && [ -f milk.txt ]; then echo tea and milk curdle; exit 1; fi")
	base := s.Repo.Head()
	milk, tea, cake := s.Card("milk"), s.Card("tea"), s.Card("cake")
	stop := fly(s)
	for _, d := range []*delivery.Snapshot{milk, tea, cake} {
		assert.Equal(t, []db.CheckState{db.CheckPassed}, checked(s, d))
	}
	stop()
	queue(s, tea, milk, cake)
	fly(s)

	assert.Equal(t, "merged", outcome(s, tea))
	assert.Equal(t, "on_review verify_failed", outcome(s, milk))
	assert.Equal(t, "merged", outcome(s, cake))
	assert.Equal(t, "tea and milk curdle", s.Reload(milk).Trouble.Args["Detail"])
	everHeld := strings.Fields(s.Repo.Git("log", "--walk-reflogs", "--format=%H", "main"))
	assert.Equal(t, []string{s.Reload(cake).VerifiedSHA, s.Reload(tea).VerifiedSHA, base}, everHeld)
	assert.NoFileExists(t, s.Repo.Dir+"/milk.txt")
}

func TestTheQueueSurvivesARestartAndAPersonsCommit(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	first, second, withdrawn, triaged := s.Card("first"), s.Card("second"), s.Card("withdrawn"), s.Card("triaged")
	before, after := s.Stall(), s.Stall()
	s.Set("verify", before.Script())
	queue(s, first, withdrawn, triaged, second)
	stop := fly(s)
	before.Wait()
	stop()
	s.Restart()
	s.Recovered()
	assert.Nil(t, s.Reload(first).Trouble)

	s.Set("verify", after.Script())
	s.EditByHand(triaged, "tempered", false)
	fly(s)
	after.Wait()
	s.Do(s.Reload(withdrawn), delivery.Withdraw)
	s.Repo.Commit("mine.txt", "meanwhile")
	after.Release()
	assert.Equal(t, "merged", outcome(s, first))
	assert.Equal(t, "merged", outcome(s, second))
	assert.Equal(t, "on_review", outcome(s, withdrawn))
	assert.Equal(t, "on_review auto_held triaged", outcome(s, triaged))
	assert.Equal(t, "README.md\nfirst.txt\nmine.txt\nsecond.txt", s.Repo.Git("ls-files"))
}

func TestASquashLandsOneCommitWithTheSameFiles(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Set("merge_style", "squash")
	s.Hook("commit-msg", `printf '\nChange-Id: I1\n' >> "$1"`)
	work := func(tree *testkit.Repo) db.Result {
		tree.Commit("a.txt", "a")
		tree.Commit("b.txt", "b")
		return db.Result{Summary: "Added both."}
	}
	d, twin := s.Finish(s.Start(s.Ticket("Two letters")), work), s.Finish(s.Start(s.Ticket("Twin")), work)
	s.Repo.Commit("mine.txt", "meanwhile")
	base := s.Repo.Head()
	preview, err := s.Preview(t.Context(), d.Delivery, delivery.MergeLocal)
	assert.NoError(t, err)
	assert.Equal(t, 1, preview.Commits)

	merged := s.Do(d, delivery.MergeLocal)
	assert.Empty(t, merged.CleanupWarnings)
	assert.Equal(t, base+"\nTwo letters\n\nAdded both.\n\nChange-Id: I1", strings.TrimSpace(s.Repo.Git("log", "-1", "--format=%P%n%B")))
	assert.Equal(t, "README.md\na.txt\nb.txt\nmine.txt", s.Repo.Git("ls-files"))
	assert.True(t, s.Do(twin, delivery.MergeLocal).MergedNothing())
	assert.Equal(t, merged.MergeSHA, s.Repo.Head())
}
