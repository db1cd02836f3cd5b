package dispatch_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/board"
	"switchyard/server/testkit/yard"
	"switchyard/server/ticket"
)

// stop also checks that the card says so by the time that Stop returns.
func stop(t *testing.T, y *yard.Yard, id string) {
	t.Helper()
	require.NoError(t, y.Stop(t.Context(), id))
	card := y.Card(id)
	require.Equal(t, board.Deciding, card.Face)
	assert.Equal(t, "stopped", card.Delivery.Units[0].FailureCode)
	assert.Equal(t, board.BacklogColumn, card.Column)
	assert.True(t, card.Gone || card.Ticket.Status == ticket.Open)
}

func TestStopKeepsTheWorkAndStartGoesOnFromIt(t *testing.T) {
	y := story(t)
	id := y.Launch("Soup", work+`; [ $turn = 2 ] && exit; sleep 600 & echo $! > "$NOTES/child"; wait`)
	noted(t, y, "child", 1)
	stop(t, y, id)
	assert.False(t, running(notedPID(t, y.Noted("child"))) || running(notedPID(t, y.Noted(id))))
	assert.Equal(t, "not_running", code(y.Stop(t.Context(), id)))

	y.Press(id)
	assert.Equal(t, "1\n2", y.Repo.Git("show", y.Settled(id, db.OnReview).Delivery.DeliverySHA+":"+id+".txt"))
	assert.Equal(t, []string{"stopped", "finished"}, endings(y, id))
}

func TestStopWorksWhileNoAgentRuns(t *testing.T) {
	y := story(t)
	y.SetMachine("max_workers", 1)
	asking := y.Launch("Asking", "switchyard close --blocked Why")
	y.Held(asking, "question")
	y.Set("setup", fmt.Sprintf(`echo $$ > '%s/setup'; sleep 600`, y.Notes))
	settingUp := y.Launch("Setting up", work)
	noted(t, y, "setup", 1)
	queued, waiting := y.Launch("Queued", work), armed(t, y, "Armed", work)
	y.Held(waiting, "no_free_worker")

	require.NoError(t, y.Stop(t.Context(), waiting))
	assert.Equal(t, board.Resting, y.Card(waiting).Face)
	for _, id := range []string{asking, queued, settingUp} {
		stop(t, y, id)
	}
	assert.False(t, running(notedPID(t, y.Noted("setup"))))
	y.Tick()
	for _, id := range []string{waiting, queued, settingUp} {
		assert.Empty(t, y.Workers(id))
	}
}
