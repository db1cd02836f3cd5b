package delivery_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
	"switchyard/server/testkit/siding"
)

func TestTwentySimultaneousDecisionsHaveOneEffect(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	base, d := s.Repo.Head(), s.Card("cart")
	actions := []delivery.Action{delivery.MergeLocal, delivery.CreatePR, delivery.Revise, delivery.Discard}
	winners := make(chan delivery.Action, 20)
	var clicks sync.WaitGroup
	for i := range 20 {
		clicks.Go(func() {
			answer, err := s.Try(d, actions[i%4])
			if err == nil {
				winners <- actions[i%4]
				return
			}
			assert.Equal(t, errs.Conflict, errs.From(err).Kind, err)
			assert.Contains(t, []string{"stale_decision", "operation_in_progress"}, errs.From(err).Code)
			assert.Greater(t, answer.Revision, d.Revision)
		})
	}
	clicks.Wait()
	require.Len(t, winners, 1)
	winner := <-winners
	history, err := s.History(t.Context(), d.TicketIDs[0])
	require.NoError(t, err)
	for action, happened := range map[delivery.Action]bool{
		delivery.MergeLocal: s.Repo.Head() != base, delivery.CreatePR: s.Hub.Tip(d.Branch) != "",
		delivery.Revise: len(history) > 1, delivery.Discard: s.States(d) == "open",
	} {
		assert.Equal(t, action == winner, happened, "%s, when %s won", action, winner)
	}
	assert.LessOrEqual(t, s.Hub.Calls(fakehub.OpCreate), 1)
}

func TestMergesIntoOneBaseTakeTurnsWithoutHoldingTheRepository(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	first, second, stall := s.Card("a"), s.Card("b"), s.Stall()
	s.Set("verify", stall.Script())
	firstAnswer := begin(s, first, delivery.MergeLocal)
	stall.Wait()
	secondAnswer := begin(s, second, delivery.MergeLocal)
	testkit.Eventually(t, "the second merge waits", func() bool { return s.Reload(second).OperationStep == "waiting" })

	busy := refused(s, second, delivery.Discard, "operation_in_progress.merge-local")
	assert.Empty(t, busy.Actions)
	discard(s, s.Card("meanwhile"))
	assert.Contains(t, branches(s.Repo), second.Branch)
	assert.Equal(t, "review", s.States(second))

	stall.Release()
	for _, answer := range []func() (*delivery.Snapshot, error){firstAnswer, secondAnswer} {
		merged, err := answer()
		require.NoError(t, err)
		assert.Equal(t, merged.MergeSHA, merged.VerifiedSHA)
	}
	assert.Equal(t, "README.md a.txt b.txt", filesAt(s.Repo, "main"))
}

func TestABaseThatMovesDuringTheCheckIsLeftAlone(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d, stall := s.Card("cart"), s.Stall()
	s.Set("verify", stall.Script())
	answer := begin(s, d, delivery.MergeLocal)
	stall.Wait()
	s.Repo.Commit("mine.txt", "mine")
	before := checkout(s)
	stall.Release()

	d, err := answer()
	assert.Equal(t, "merge_local_blocked.head_changed", name(errs.From(err)))
	assert.Equal(t, before, checkout(s))
	assert.Zero(t, d.Intent)
	stands(t, s.Do(d, delivery.MergeLocal), "merged delivered merged")
}

func TestAnActionOutlivesItsRequestAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d, stall := s.Card("cart"), s.Stall()
	s.Set("verify", stall.Script())
	before, changes := checkout(s), s.Events.Subscribe()
	defer changes.Close()
	gone, leave := context.WithCancel(t.Context())
	leave()

	answer, pending, err := s.Decide(gone, delivery.Request{DeliveryID: d.ID, Action: delivery.MergeLocal, Expected: db.OnReview})
	require.NoError(t, err)
	assert.True(t, pending)
	assert.Equal(t, "merge-local", answer.Operation)
	stall.Wait()
	require.NoError(t, s.Cancel(d.ID))
	testkit.Eventually(t, "the lease is given back", func() bool { return s.Reload(d).Operation == "" })
	assert.Equal(t, "operation_interrupted", name(s.Reload(d).Trouble))
	assert.Equal(t, before, checkout(s))
	assert.Len(t, worktrees(s), 1)
	assert.True(t, errs.Is(s.Cancel(d.ID), "no_operation"))
	seen, _ := changes.Drain()
	assert.Contains(t, seen, events.Event{Type: events.DeliveryChanged, ProjectID: s.Project.ID, DeliveryID: d.ID, TicketKeys: d.TicketIDs})
}

func TestAHungGitIsEndedAndFreesTheRepository(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d, stall := s.Card("cart"), s.Stall()
	s.Hook("pre-merge-commit", stall.Script())
	before := checkout(s)
	// On a busy machine a short deadline can pass before the hook begins.
	for s.Deadline = time.Second; !stall.Reached(); s.Deadline *= 2 {
		d = refused(s, d, delivery.MergeLocal, "operation_interrupted.timed_out")
	}
	assert.Equal(t, before, checkout(s))
	assert.Len(t, worktrees(s), 1)

	s.Deadline = 0
	s.Start(s.Ticket("another"))
	stall.Release()
	stands(t, s.Do(d, delivery.MergeLocal), "merged delivered merged")
}

func TestAHungGhIsEndedAndFreesTheCard(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	d := published(s, "cart")
	held := s.Hub.Hold(fakehub.OpView)
	calls := s.Hub.Calls(fakehub.OpView)
	for s.GitHub.Timeout = time.Second; s.Hub.Calls(fakehub.OpView) == calls; s.GitHub.Timeout *= 2 {
		d = refused(s, d, delivery.Publish, "gh_failed.timed_out")
	}
	stands(t, d, "pr_draft delivered pr_draft_ready")

	s.GitHub.Timeout = 0
	d = s.Do(d, delivery.Publish)
	stands(t, d, "pr_ready delivered pr_ready")
	assert.Nil(t, d.Trouble)
	held.Release()
}

func TestAStoppingServerTakesNoDecision(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	s.Close()
	assert.Equal(t, d, refused(s, d, delivery.MergeLocal, "server_stopping"))
}
