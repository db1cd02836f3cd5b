package landing_test

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/landing"
	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
	"switchyard/server/testkit/siding"
)

func TestMain(m *testing.M) {
	siding.Isolate()
	m.Run()
}

// fly runs the autopilot until the returned function is called or the test ends.
func fly(s *siding.Siding) (stop func()) {
	ctx, cancel := context.WithCancel(s.T.Context())
	pilot := &landing.Autopilot{Deliveries: s.Service, Tick: 100 * time.Millisecond}
	var running sync.WaitGroup
	running.Go(func() { pilot.Run(ctx) })
	s.T.Cleanup(running.Wait)
	return func() {
		cancel()
		running.Wait()
	}
}

// outcome waits until the one automatic try is over, and gives the decision with the trouble on its card, if any.
func outcome(s *siding.Siding, d *delivery.Snapshot) string {
	s.T.Helper()
	testkit.Eventually(s.T, "the automatic action is over", func() bool {
		d = s.Reload(d)
		return !d.AutoPending && d.Approval == nil && d.Operation == ""
	})
	if d.Trouble == nil {
		return string(d.Decision)
	}
	return strings.TrimSpace(string(d.Decision) + " " + d.Trouble.Code + " " + d.Trouble.Reason)
}

func autoMerging(t *testing.T, verify string) *siding.Siding {
	s := siding.New(t)
	s.Set("verify", verify)
	s.Set("delivery", "auto-merge")
	return s
}

func TestAutoMergeLandsWhatPassesAndLeavesACardOtherwise(t *testing.T) {
	t.Parallel()
	s := autoMerging(t, "test ! -f bad.txt")
	s.Set("check_retries", 0)
	fly(s)
	good, bad := s.Card("good"), s.Card("bad")
	assert.Equal(t, "merged", outcome(s, good))
	assert.Equal(t, "done", s.States(good))
	assert.Equal(t, "on_review", outcome(s, bad))
	landed := s.Repo.Head()

	partial := s.Finish(s.Start(s.Ticket("a"), s.Ticket("b")), siding.Writes("a.txt", "a"), siding.Fails)
	assert.Equal(t, "on_review", outcome(s, partial))
	assert.Equal(t, "no_changes", outcome(s, s.Finish(s.Start(s.Ticket("idle")), siding.Idles)))
	s.Repo.Commit("regretted.txt", "oops")
	riding := s.Start(s.Ticket("riding"))
	s.Repo.Git("reset", "--quiet", "--hard", landed)
	assert.Equal(t, "on_review merge_local_blocked base_rewritten", outcome(s, s.Finish(riding, siding.Writes("c.txt", "c"))))
	s.Repo.Write("README.md", "half a thought")
	assert.Equal(t, "on_review merge_local_blocked dirty", outcome(s, s.Card("blocked")))
	assert.Equal(t, landed, s.Repo.Head())
}

func TestTheModeIsFixedAtLaunch(t *testing.T) {
	t.Parallel()
	s := autoMerging(t, "true")
	automatic, unchecked := s.Start(s.Ticket("automatic")), s.Start(s.Ticket("unchecked"))
	s.Set("delivery", "ask")
	asking := s.Start(s.Ticket("asking"))
	s.Mode = "auto-merge"
	overridden := s.Start(s.Ticket("overridden"))
	fly(s)

	assert.Equal(t, "on_review", outcome(s, s.Finish(asking, siding.Writes("a.txt", "a"))))
	assert.Equal(t, "merged", outcome(s, s.Finish(automatic, siding.Writes("b.txt", "b"))))
	assert.Equal(t, "merged", outcome(s, s.Finish(overridden, siding.Writes("c.txt", "c"))))
	s.Set("verify", "")
	assert.Equal(t, "on_review auto_held no_verify", outcome(s, s.Finish(unchecked, siding.Writes("d.txt", "d"))))
	assert.NoFileExists(t, s.Repo.Dir+"/a.txt")
}

func TestATicketMovedByHandHoldsTheAutomaticAction(t *testing.T) {
	t.Parallel()
	s := autoMerging(t, "true")
	base, stall := s.Repo.Head(), s.Stall()
	s.Set("verify", testkit.AtMerge(stall.Script()))
	early, late, deleted := s.Card("early"), s.Card("late"), s.Start(s.Ticket("deleted"))
	require.NoError(t, s.Tickets.Delete(t.Context(), deleted.TicketIDs[0]))
	s.Finish(deleted, siding.Writes("deleted.txt", "deleted"))
	s.EditByHand(early, "tempered", false)
	fly(s)
	assert.Equal(t, "on_review auto_held triaged", outcome(s, early))
	assert.Equal(t, "on_review auto_held triaged", outcome(s, deleted))

	stall.Wait()
	s.EditByHand(late, "tempered", false)
	stall.Release()
	assert.Equal(t, "on_review auto_held triaged", outcome(s, late))
	assert.Equal(t, base, s.Repo.Head())
}

func TestAnAutomaticMergeResumesAfterARestartButNotAfterACancel(t *testing.T) {
	t.Parallel()
	s := autoMerging(t, "true")
	first, second := s.Stall(), s.Stall()
	s.Set("verify", testkit.AtMerge(first.Script()))
	stop := fly(s)
	cancelled := s.Card("cancelled")
	first.Wait()
	require.NoError(t, s.Cancel(cancelled.ID))
	assert.Equal(t, "on_review operation_interrupted", outcome(s, cancelled))

	s.Set("verify", testkit.AtMerge(second.Script()))
	resumed := s.Card("resumed")
	second.Wait()
	stop()
	s.Restart()
	second.Release()
	fly(s)
	assert.Equal(t, "merged", outcome(s, resumed))
	assert.Equal(t, db.OnReview, s.Reload(cancelled).Decision)
}

func TestAutoPROpensADraftOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Set("delivery", "auto-pr")
	fly(s)
	assert.Equal(t, "pr_draft", outcome(s, s.Card("cart")))
	s.Hub.LogOut()
	assert.Equal(t, "pr_draft gh_failed gh_logged_out", outcome(s, s.Card("prices")))
	s.Hub.LogIn()

	s.Repo.Commit("private.txt", "not for the team yet")
	held := s.Card("riding")
	assert.Equal(t, "on_review auto_held unpushed", outcome(s, held))
	preview, err := s.Preview(t.Context(), held.Delivery, delivery.CreatePR)
	require.NoError(t, err)
	assert.Equal(t, 1, preview.Unpushed)
	assert.Empty(t, s.Hub.Tip(held.Branch))
	assert.Equal(t, 1, s.Hub.Calls(fakehub.OpCreate))
}

func TestWorkThatMayEndWithAQuestionIsNotLandedUnread(t *testing.T) {
	t.Parallel()
	s := autoMerging(t, "true")
	fly(s)
	d := s.Finish(s.Start(s.Ticket("a")), func(tree *testkit.Repo) db.Result {
		tree.Write("a.txt", "half")
		return db.Result{Summary: "Which currency should the rest use?", Unconfirmed: true}
	})
	assert.Equal(t, "on_review auto_held may_ask", outcome(s, d))
}
