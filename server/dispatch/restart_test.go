package dispatch_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
	"switchyard/server/worker"
)

func TestTheNextServerAdoptsEveryWorker(t *testing.T) {
	y := story(t)
	y.SetMachine("max_workers", 3)
	carriesOn, stopped := y.Launch("Carries on", "await go; "+work), y.Launch("Stopped", "await never")
	ends := y.Launch("Ends meanwhile", "await meanwhile; "+work+"; switchyard close --outcome 'Done alone.'")
	pids := map[string]int{}
	for _, id := range []string{carriesOn, stopped, ends} {
		pids[id] = y.Working(id, 1).Live.PID
	}
	queued, w := y.Launch("Queued", work), y.Workers(ends)[0]
	y.Halt()
	y.Signal("meanwhile")
	testkit.Eventually(t, "a worker has ended with no server", func() bool {
		status, err := y.Supervisors.Status(worker.Ref{RunID: w.RunID, WorkerID: w.ID})
		return err == nil && status.State == worker.Ended
	})

	y.Boot()
	assert.Equal(t, "Done alone.", y.Settled(ends, db.OnReview).Delivery.Units[0].Result.Summary)
	y.Settled(queued, db.OnReview)
	assert.Equal(t, pids[carriesOn], y.Working(carriesOn, 1).Live.PID)
	stop(t, y, stopped)
	assert.False(t, running(pids[stopped]))
	y.Signal("go")
	y.Settled(carriesOn, db.OnReview)
	for _, id := range []string{carriesOn, stopped, ends, queued} {
		assert.Len(t, y.Workers(id), 1)
	}
}

func TestARestartKeepsQuestionsAndFinishesWhatWasCutShort(t *testing.T) {
	y := story(t)
	asking, stopping := y.Launch("Asking", "switchyard close --blocked Why"), y.Launch("Stopping", "await never")
	y.Held(asking, "question")
	stoppingRun := y.Working(stopping, 1).Run
	y.Set("setup", fmt.Sprintf(`echo x >> '%[1]s/setup'; [ -e '%[1]s/go' ] || sleep 600`, y.Notes))
	settingUp, unspawned := y.Launch("Setting up", work), y.Launch("Unspawned", work)
	noted(t, y, "setup", 2)
	card := y.Card(unspawned)
	y.Halt()

	// The server died between recording a stop, or a worker, and acting on it.
	database, err := db.Open(t.Context(), y.Home.Database())
	require.NoError(t, err)
	require.NoError(t, database.Write(t.Context(), func(tx db.Tx) error {
		stoppingRun.StopRequested, card.Run.WorkerID = true, ticket.NewID()
		require.NoError(t, tx.SaveRun(t.Context(), stoppingRun))
		require.NoError(t, tx.SaveRun(t.Context(), card.Run))
		return tx.InsertWorker(t.Context(), &db.Worker{ID: card.Run.WorkerID, RunID: card.Run.ID, Harness: "command", Dir: card.Delivery.Units[0].Worktree, StartedAt: y.Now()})
	}))
	require.NoError(t, database.Close())
	y.Signal("go")

	y.Boot()
	y.Settled(settingUp, db.OnReview)
	y.Settled(unspawned, db.OnReview)
	y.Settled(stopping, db.ImplementationFailed)
	assert.Equal(t, []string{"never_started", "finished"}, endings(y, unspawned))
	assert.Equal(t, []string{"stopped"}, endings(y, stopping))
	assert.Equal(t, "question", code(y.Card(asking).Hold))
	assert.Len(t, y.Workers(asking), 1)
}
