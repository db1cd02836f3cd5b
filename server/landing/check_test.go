package landing_test

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
)

const noBadFile = "if [ -f bad.txt ]; then echo bad.txt is in the way; exit 1; fi"

// sentBack waits for the generation that follows d.
func sentBack(s *siding.Siding, d *delivery.Snapshot) (next *delivery.Snapshot) {
	s.T.Helper()
	testkit.Eventually(s.T, "it is sent back", func() bool {
		history, err := s.History(s.T.Context(), d.TicketIDs[0])
		require.NoError(s.T, err)
		next = history[0]
		return next.SupersedesDeliveryID == d.ID && next.Plan == nil && s.Reload(d).Operation == ""
	})
	return next
}

func told(s *siding.Siding, d *delivery.Snapshot, unit int) string {
	s.T.Helper()
	messages := s.RunOf(d.Units[unit]).Messages
	require.Len(s.T, messages, 1)
	return messages[0]
}

// checked waits until the card is the person's, and gives the result of each check.
func checked(s *siding.Siding, d *delivery.Snapshot) (states []db.CheckState) {
	s.T.Helper()
	testkit.Eventually(s.T, "the checks are over", func() bool {
		d = s.Reload(d)
		return !d.AutoPending && d.Operation == "" && len(d.Checks) > 0 && !d.Checking()
	})
	for _, check := range d.Checks {
		if check.Joined {
			assert.Equal(s.T, d.DeliverySHA, check.SHA)
		} else {
			assert.Equal(s.T, d.Units[check.Unit].FinalSHA, check.SHA)
		}
		states = append(states, check.State)
	}
	return states
}

func removes(name string) siding.Agent {
	return func(tree *testkit.Repo) db.Result {
		_ = os.Remove(tree.Dir + "/" + name)
		return siding.Writes("fixed.txt", "fixed")(tree)
	}
}

func TestAFailingCheckGoesBackWithItsOutputUntilItPasses(t *testing.T) {
	t.Parallel()
	s := autoMerging(t, noBadFile)
	fly(s)
	first := s.Card("bad")
	second := sentBack(s, first)
	assert.Contains(t, told(s, second, 0), "bad.txt is in the way")
	assert.Contains(t, told(s, second, 0), first.DeliverySHA)
	assert.Equal(t, "merged", outcome(s, s.Finish(second, removes("bad.txt"))))
	assert.NoFileExists(t, s.Repo.Dir+"/bad.txt")
	assert.NotContains(t, s.Repo.Git("worktree", "list"), s.Home.Worktrees())
}

func TestRetriesRunOutAndAPersonsWordStartsThemAgain(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Set("verify", noBadFile)
	fly(s)
	claims := func(*testkit.Repo) db.Result { return db.Result{Summary: "All tests pass."} }
	d := s.Card("bad")
	for range 3 {
		d = s.Finish(sentBack(s, d), claims)
	}
	assert.Equal(t, []db.CheckState{db.CheckFailed}, checked(s, d))
	assert.Equal(t, "on_review", outcome(s, d))
	assert.Equal(t, "bad.txt is in the way", s.Reload(d).Checks[0].Output)

	again := s.Finish(s.Do(s.Reload(d), delivery.Revise), claims)
	assert.Equal(t, 1, sentBack(s, again).Rounds.Fixes)
}

func TestTheCheckSeesTheCommitAndNotTheAgentsWorktree(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Repo.Commit(".gitignore", "built\n")
	s.Set("verify", `test -f built || test "$(git rev-parse HEAD)" = "$SWITCHYARD_BASE_SHA"`)
	s.Set("check_retries", 0)
	fly(s)
	d := s.Finish(s.Start(s.Ticket("a")), func(tree *testkit.Repo) db.Result {
		tree.Write("built", "only here")
		return siding.Writes("a.txt", "a")(tree)
	})
	assert.Equal(t, []db.CheckState{db.CheckFailed}, checked(s, d))
}

func TestABaseThatFailsTooSpendsNoRetry(t *testing.T) {
	t.Parallel()
	tool := t.TempDir() + "/tool"
	s := autoMerging(t, "test -f "+tool)
	fly(s)
	d := s.Card("a")
	assert.Equal(t, []db.CheckState{db.CheckBaseFails}, checked(s, d))
	assert.Equal(t, "on_review", outcome(s, d))

	testkit.WriteFile(t, tool, "installed")
	s.Do(s.Reload(d), delivery.Recheck)
	assert.Equal(t, []db.CheckState{db.CheckPassed}, checked(s, d))

	s.Set("delivery", "ask")
	s.Set("verify", "")
	testkit.Eventually(t, "the old command's result is gone", func() bool { return len(s.Reload(d).Checks) == 0 })
	assert.Equal(t, "on_review", outcome(s, d), "its one automatic try was over")
}

func TestOnlyTheFailingUnitOfABatchRunsAgain(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Set("verify", noBadFile)
	fly(s)
	first := s.Finish(s.Start(s.Ticket("bad"), s.Ticket("good")), siding.Writes("bad.txt", "x"), siding.Writes("good.txt", "x"))
	second := sentBack(s, first)
	assert.Equal(t, first.Units[1].RunID, second.Units[1].RunID)
	second = s.Finish(second, removes("bad.txt"))
	assert.Equal(t, []db.CheckState{db.CheckPassed, db.CheckPassed}, checked(s, second))
	assert.Equal(t, first.Units[1].FinalSHA, second.Units[1].FinalSHA)
	assert.Equal(t, "review review", s.States(second))

	partial := s.Finish(s.Start(s.Ticket("c"), s.Ticket("d")), siding.Writes("bad.txt", "x"), siding.Fails)
	assert.Equal(t, []db.CheckState{db.CheckFailed}, checked(s, partial))
	assert.Equal(t, "on_review", outcome(s, partial), "the person must see that a run failed")
}

func TestARefusingHookGoesBackButABrokenSignerDoesNot(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Hook("pre-commit", noBadFile)
	fly(s)
	second := sentBack(s, s.Card("bad"))
	assert.Contains(t, told(s, second, 0), "bad.txt is in the way")
	assert.Equal(t, "on_review", outcome(s, s.Finish(second, removes("bad.txt"))))

	s.Repo.Git("config", "commit.gpgSign", "true")
	s.Repo.Git("config", "gpg.program", "false")
	assert.Equal(t, "pr_failed", outcome(s, s.Card("unsigned")))
}

func TestACheckUnderWayHoldsNobodyUpAndSurvivesARestart(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	stall := s.Stall()
	s.Set("verify", stall.Script())
	stop := fly(s)
	dropped := s.Card("dropped")
	stall.Wait()
	assert.Empty(t, s.Do(s.Reload(dropped), delivery.Discard).CleanupWarnings)
	assert.NotContains(t, s.Repo.Git("worktree", "list"), s.Home.Worktrees())

	kept := s.Card("kept")
	testkit.Eventually(t, "its check runs", func() bool { return s.Reload(kept).Checks[0].State == db.CheckRunning })
	stop()
	s.Restart()
	assert.Equal(t, db.CheckWaiting, s.Reload(kept).Checks[0].State, "an interruption is no failure")
	stall.Release()
	fly(s)
	assert.Equal(t, []db.CheckState{db.CheckPassed}, checked(s, kept))
}

func TestTheCommitThatJoinsABatchIsCheckedToo(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Set("verify", "! test -f a.txt -a -f b.txt")
	fly(s)
	d := s.Finish(s.Start(s.Ticket("a"), s.Ticket("b")), siding.Writes("a.txt", "x"), siding.Writes("b.txt", "x"))
	assert.Equal(t, []db.CheckState{db.CheckPassed, db.CheckPassed}, checked(s, d))
	d = s.Do(s.Reload(d), delivery.CreatePR)
	testkit.Eventually(t, "the joined commit has a check", func() bool { return len(s.Reload(d).Checks) == 3 })
	assert.Equal(t, []db.CheckState{db.CheckPassed, db.CheckPassed, db.CheckFailed}, checked(s, d))
}

func TestACorrectedCommandReplacesOneThatHangs(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	stall := s.Stall()
	_, err := s.Projects.PatchMachine(t.Context(), map[string]json.RawMessage{"max_checks": []byte("1")})
	require.NoError(t, err)
	s.Set("verify", stall.Script())
	fly(s)
	first := s.Card("a")
	stall.Wait()
	second := s.Card("b")
	assert.Never(t, func() bool { return s.Reload(second).Checks[0].State != db.CheckWaiting }, 300*time.Millisecond, 50*time.Millisecond)
	s.Set("verify", "true")
	assert.Equal(t, []db.CheckState{db.CheckPassed}, checked(s, first))
	assert.Equal(t, []db.CheckState{db.CheckPassed}, checked(s, second))
}

func TestWorkOnABrokenBaseCanTakeTheRepairIn(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Set("verify", "test -f repair.txt")
	fly(s)
	d := s.Card("a")
	assert.Equal(t, []db.CheckState{db.CheckBaseFails}, checked(s, d))
	_, err := s.Try(s.Reload(d), delivery.Resolve)
	assert.Equal(t, "no_conflict", errs.From(err).Reason)

	s.Repo.Commit("repair.txt", "x")
	d = s.Do(s.Reload(d), delivery.Resolve)
	assert.Contains(t, told(s, d, 0), "git merge "+s.Repo.Git("rev-parse", "main"))
	d = s.Finish(d, func(tree *testkit.Repo) db.Result {
		tree.Git("merge", "--no-edit", "main")
		return db.Result{Summary: "Merged."}
	})
	assert.Equal(t, []db.CheckState{db.CheckPassed}, checked(s, d))
}
