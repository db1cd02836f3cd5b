package dispatch_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/db"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/testkit/yard"
	"switchyard/server/ticket"
)

func TestATicketGoesFromStartToMerged(t *testing.T) {
	t.Parallel()
	y := yard.New(t)
	base := y.Repo.Head()
	id := y.Add("Add a menu", "echo soup > menu.txt; echo Writing; await go\nswitchyard close --outcome 'Added soup.' --status 'All done.'")
	assert.Equal(t, board.Backlog, y.Card(id).State)

	assert.Empty(t, y.Press("add-a-menu"))
	y.Await(id, "shows its agent's step", func(c *board.Card) bool { return c.Live.Last.Text == "Writing" })
	assert.Equal(t, board.Running, y.Working(id, 1).State)
	y.Signal("go")

	card := y.Settled(id, db.OnReview)
	result, runtime := card.Delivery.Units[0].Result, card.Ticket.Shuttle.Runtime
	assert.Equal(t, db.Result{Summary: "Added soup.", Agent: "script"}, result)
	assert.Equal(t, "Added soup.", card.Ticket.Outcome)
	assert.True(t, delivery.InReview(card.Ticket))
	assert.Equal(t, card.Delivery.ID, runtime.DeliveryID)
	assert.Equal(t, card.Delivery.Units[0].RunID, runtime.RunID)
	assert.False(t, runtime.DispatchedAt.IsZero() || runtime.HandedOffAt.Before(runtime.DispatchedAt))
	assert.Equal(t, base, y.Repo.Head())
	assert.Empty(t, y.Repo.Git("status", "--porcelain"))

	y.Decide(id, delivery.MergeLocal)
	card = y.Await(id, "is done", func(c *board.Card) bool { return c.State == board.Done })
	assert.Equal(t, db.Merged, card.Last.Decision)
	assert.Equal(t, ticket.Closed, card.Ticket.Status)
	assert.Equal(t, "soup\n", y.Repo.Read("menu.txt"))
	assert.Len(t, y.Workers(id), 1)
}
