package delivery_test

import (
	"context"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/proc"
	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
	"switchyard/server/testkit/siding"
	"switchyard/server/ticket"
)

func leased(action delivery.Action, intent db.Intent) func(*db.Delivery) {
	return func(d *db.Delivery) {
		d.Operation, d.OperationToken, d.Intent = string(action), "of a dead server", intent
	}
}

// mergeByHand makes the commit that a merge would, without moving any branch.
func mergeByHand(s *siding.Siding, d *delivery.Snapshot) string {
	return s.Repo.Git("commit-tree", "-p", "main", "-p", d.DeliverySHA, "-m", "Merge", s.Repo.Git("merge-tree", "--write-tree", "main", d.DeliverySHA))
}

func TestRecoveryRecognisesAMergeOnlyIfItLanded(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	landed, halfway, idle := s.Card("a"), s.Card("b"), s.Card("c")
	merge := mergeByHand(s, landed)
	s.Repo.Git("merge", "--quiet", "--ff-only", merge)
	rewrite(s, landed, leased(delivery.MergeLocal, db.Intent{MergeSHA: merge}))
	// The power went between git's writing the files and its moving the branch.
	unlanded := mergeByHand(s, halfway)
	s.Repo.Git("read-tree", "-m", "-u", unlanded)
	s.Repo.Git("worktree", "add", "--quiet", "--detach", s.Home.Worktrees()+"/"+halfway.ID+"-merge")
	rewrite(s, halfway, leased(delivery.MergeLocal, db.Intent{MergeSHA: unlanded}))
	assert.Equal(t, "merge-local", s.Reload(landed).Operation, "a read recovers nothing")

	s.Restart()
	s.Recovered()
	stands(t, s.Reload(landed), "merged delivered merged")
	assert.Equal(t, "done review", s.States(landed)+" "+s.States(halfway))
	assert.Equal(t, idle, s.Reload(idle), "what needed nothing is not written or announced")
	assert.Len(t, worktrees(s), 2)
	interrupted := s.Reload(halfway)
	stands(t, interrupted, "on_review ready operation_interrupted")
	assert.Equal(t, halfway.Units, interrupted.Units)

	stands(t, s.Do(interrupted, delivery.MergeLocal), "merged delivered merged")
	assert.Empty(t, s.Repo.Git("status", "--porcelain"))
}

func TestACreatePRCutOffHalfwayEndsWithOnePullRequest(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	for i, how := range []string{"stopped", "killed"} {
		d, held := s.Card(how), s.Hub.Hold(fakehub.OpCreate)
		answer := begin(s, d, delivery.CreatePR)
		held.Wait()
		s.Close()
		d, err := answer()
		require.True(t, errs.Is(err, "operation_interrupted"), err)
		if how == "killed" {
			rewrite(s, d, leased(delivery.CreatePR, d.Intent))
		}

		s.Restart()
		s.Recovered()
		if d = s.Reload(d); how == "stopped" {
			d = s.Do(d, delivery.CreatePR)
		}
		stands(t, d, "pr_draft delivered pr_draft_ready")
		assert.Nil(t, d.Trouble)
		assert.Equal(t, []int{i + 1, i + 1}, []int{d.PRNumber, s.Hub.Calls(fakehub.OpCreate)})
	}
}

func TestRecoveryFinishesAnAllocationAndACleanup(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	ended := s.Card("ended")
	rewrite(s, ended, func(d *db.Delivery) {
		d.Decision, d.EndedAt, d.Cleanup, d.Undoable = db.Discarded, s.Now(), db.Destroy, true
	})
	require.NoError(t, s.DB.Write(t.Context(), func(tx db.Tx) error { return tx.HoldTickets(t.Context(), ended.ID, ended.TicketIDs, false) }))
	s.Tree(ended).Write("notes.txt", "notes")

	// The row is copied while git makes the worktree, and put back afterwards as a crash would have left it.
	filed, stall := s.Ticket("cart"), s.Stall()
	s.Hook("post-checkout", stall.Script())
	dying, kill := context.WithCancel(t.Context())
	done, first := make(chan error), s.Service
	go func() {
		_, err := first.Launch(dying, delivery.Launch{Project: s.Project, Rail: 1, Tickets: []*ticket.Ticket{filed}})
		done <- err
	}()
	stall.Wait()
	history, err := s.History(t.Context(), filed.ID)
	require.NoError(t, err)
	d := history[0]
	require.Equal(t, db.Building, d.Decision, "the row comes before any other effect")
	kill()
	require.Error(t, <-done)
	rewrite(s, d, func(row *db.Delivery) { *row = *d.Delivery })
	require.NoError(t, s.DB.Write(t.Context(), func(tx db.Tx) error { return tx.AddTickets(t.Context(), d.ID, d.TicketIDs) }))
	stall.Release()

	s.Restart()
	s.Recovered()
	assert.Equal(t, "active", s.States(d))
	stands(t, s.Finish(s.Reload(d), siding.Writes("cart.txt", "cart")), "on_review ready ready_for_review")
	assert.NoDirExists(t, ended.Units[0].Worktree)
	assert.Equal(t, "notes", s.Tree(s.Do(s.Reload(ended), delivery.Undo)).Read("notes.txt"))
}

func TestAProjectStaysClosedUntilRecoveredAndHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	slow := siding.New(t)
	broken, healthy := slow.Neighbour(), slow.Neighbour()
	waiting, lost, fine := slow.Card("a"), broken.Card("b"), healthy.Card("c")
	rewrite(broken, lost, leased(delivery.MergeLocal, db.Intent{MergeSHA: mergeByHand(broken, lost)}))
	require.NoError(t, os.Rename(broken.Repo.Dir+"/.git", broken.Repo.Dir+"/away"))
	// A git of the last server is still at work in the slow project.
	stall, child := slow.Stall(), make(chan error, 1)
	ledger := slow.Home.Path("children", slow.Project.ID)
	go func() {
		_, err := proc.Run(proc.WithLedger(t.Context(), ledger), proc.Command{Path: "/bin/sh", Args: []string{"-c", stall.Script()}})
		child <- err
	}()
	testkit.Eventually(t, "the child is on record", func() bool {
		entries, _ := os.ReadDir(ledger)
		return len(entries) > 0
	})

	slow.Restart()
	broken.Service, healthy.Service = slow.Service, slow.Service
	assert.Equal(t, waiting, refused(slow, waiting, delivery.MergeLocal, "project_recovery_in_progress"))
	_, err := slow.TryLaunch(delivery.Launch{Rail: 1}, slow.Ticket("new"))
	assert.True(t, errs.Is(err, "project_recovery_in_progress"), err)
	_, err = slow.CheckOut(t.Context(), slow.Project.ID, waiting.ID)
	assert.True(t, errs.Is(err, "project_recovery_in_progress"), err)
	healthy.Recovered()
	broken.Recovered()
	assert.Error(t, slow.Admit(slow.Project.ID))

	stall.Release()
	require.NoError(t, <-child)
	slow.Recovered()
	stands(t, healthy.Do(fine, delivery.MergeLocal), "merged delivered merged")
	assert.Equal(t, "operation_interrupted.unknown", name(broken.Reload(lost).Trouble))
	refused(broken, lost, delivery.MergeLocal, "repository_unreachable")
	_, err = healthy.Try(waiting, delivery.Discard)
	assert.True(t, errs.Is(err, "not_found"), "a delivery answers only to its own project")
}
