package dispatch_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/board"
	"switchyard/server/testkit"
	"switchyard/server/testkit/yard"
)

func TestAFailedSetupIsTriedAgainInTheSameWorktree(t *testing.T) {
	y := story(t)
	setup := fmt.Sprintf(`echo x >> '%s/tries'; echo x >> tries; echo No registry >&2`, y.Notes)
	y.Set("setup", setup+"; exit 3")
	y.Tick()
	id := y.Launch("Soup", work)
	failed := func(tries int) *board.Card {
		noted(t, y, "tries", tries)
		y.Held(id, "setup_failed")
		y.Tick()
		y.Tick()
		require.Len(t, y.Noted("tries"), tries)
		return y.Held(id, "setup_failed")
	}
	card := failed(1)
	assert.Contains(t, card.Hold.Args["Detail"], "No registry")
	assert.Equal(t, board.NeedsYou, card.Column)
	y.Advance(5 * time.Minute)
	failed(2)
	y.Press(id)
	failed(3)
	assert.Empty(t, y.Workers(id))

	y.Set("setup", setup)
	settled := y.Settled(id, db.OnReview).Delivery
	assert.Equal(t, card.Delivery.ID, settled.ID)
	assert.Equal(t, "x\nx\nx\nx\n", read(t, filepath.Join(settled.Units[0].Worktree, "tries")))
}

func TestAWorkerThatCannotBeSpawnedWaitsWithTheCause(t *testing.T) {
	y := story(t)
	builds := y.Home.Path("builds")
	require.NoError(t, os.RemoveAll(builds))
	testkit.WriteFile(t, builds, "in the way")
	y.Tick()
	id := y.Launch("Soup", work)
	assert.Contains(t, y.Held(id, "worker_failed").Hold.Args["Detail"], builds)
	y.Tick()
	y.Tick()
	assert.Equal(t, []string{"never_started"}, endings(y, id))

	require.NoError(t, os.Remove(builds))
	y.Advance(5 * time.Minute)
	y.Settled(id, db.OnReview)
	assert.Len(t, y.Noted(id), 1)
}

func TestARunThatCannotBeFollowedSaysSo(t *testing.T) {
	y := story(t)
	id := y.Launch("Soup", "await go")
	run := y.Working(id, 1).Run
	record := filepath.Join(y.Home.Run(run.ID), run.WorkerID, "exit.json")
	require.NoError(t, os.Mkdir(record, 0o700))
	card := y.Held(id, "run_unattended")
	assert.Contains(t, card.Hold.Args["Detail"], record)
	assert.Equal(t, board.NeedsYou, card.Column)

	require.NoError(t, os.Remove(record))
	assert.Nil(t, y.Working(id, 1).Hold)
}

// It changes the environment, so it runs before the parallel tests.
func TestARunWaitsForTmuxAndThenRunsInIt(t *testing.T) {
	y := yard.New(t)
	t.Setenv("SWITCHYARD_TMUX", "")
	path := os.Getenv("PATH")
	testkit.WriteFile(t, filepath.Join(y.Notes, "bin", "tmux"), "#!/bin/sh\necho No socket for you >&2\nexit 1\n")
	t.Setenv("PATH", filepath.Join(y.Notes, "bin")+":"+path)
	y.Tick()
	id := y.Launch("Soup", "await go; "+work)
	assert.Contains(t, y.Held(id, "tmux_server_unavailable").Hold.Args["Detail"], "No socket for you")

	t.Setenv("PATH", path)
	y.Press(id)
	assert.Equal(t, "soup-"+id+"-switchyard", y.Working(id, 1).Live.TmuxSession)
	y.Signal("go")
	y.Settled(id, db.OnReview)
}
