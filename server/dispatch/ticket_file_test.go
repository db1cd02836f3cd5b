package dispatch_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/ticket"
)

func TestDeletingATicketWarnsAndKeepsItsCommits(t *testing.T) {
	y := story(t)
	id, idle := y.Launch("Soup", "echo soup > menu.txt; await go"), y.Launch("Idle", "true")
	y.Working(id, 1)
	_, err := y.Delete(t.Context(), id)
	assert.Equal(t, "already_running", code(err))
	y.Signal("go")
	card := y.Settled(id, db.OnReview)

	warning, err := y.Delete(t.Context(), id)
	require.NoError(t, err)
	require.Equal(t, "unmerged_work", code(warning))
	assert.NoFileExists(t, card.Ticket.Path)
	y.Repo.Git("gc", "--quiet", "--prune=now")
	assert.Equal(t, "soup", y.Repo.Git("show", warning.Args["Branch"]+":menu.txt"))
	view, err := y.Board.View(t.Context(), board.Filter{State: board.Review}, nil)
	require.NoError(t, err)
	assert.Contains(t, view.Columns[board.NeedsYou].Cards, y.Card(id))
	assert.True(t, y.Card(id).Gone && y.Card(id).Ticket.Name == "Soup")
	y.Decide(id, delivery.MergeLocal)
	assert.Equal(t, "soup\n", y.Repo.Read("menu.txt"))

	y.Settled(idle, db.NoChanges)
	warning, err = y.Delete(t.Context(), idle)
	require.NoError(t, err)
	assert.Nil(t, warning, "it has no work to warn of")
}

func TestARunOutlivesItsTicketsFile(t *testing.T) {
	y := story(t)
	deleted, spoiled := y.Launch("Deleted", `echo x >> "$NOTES/began"; await go; kill -9 $$`), y.Launch("Spoiled", `echo x >> "$NOTES/began"; await go; `+work)
	noted(t, y, "began", 2)
	require.NoError(t, os.Remove(y.Card(deleted).Ticket.Path))
	text := read(t, y.Card(spoiled).Ticket.Path)
	y.Write("spoiled", "---\nname: [\n---\n")
	y.Signal("go")

	y.Held(deleted, "ticket_deleted")
	stop(t, y, deleted)
	card := y.Await(spoiled, "says that its file is behind", func(c *board.Card) bool { return c.Unwritten != "" })
	assert.Equal(t, db.OnReview, card.Delivery.Decision)
	y.Write("spoiled", text)
	y.Settled(spoiled, db.OnReview)
	assert.Len(t, y.Workers(spoiled), 1)
}

func TestTriageMovesOnlyATicketWithNoOpenDelivery(t *testing.T) {
	y := story(t)
	id := y.Add("Soup", work)
	for _, step := range []struct {
		how  dispatch.Triage
		want board.State
	}{{dispatch.Accept, board.Done}, {dispatch.Cancel, board.Cancelled}, {dispatch.Reopen, board.Backlog}} {
		moved, err := y.Triage(t.Context(), id, step.how)
		require.NoError(t, err)
		assert.Equal(t, step.want, y.Card(id).State)
		assert.Equal(t, step.how == dispatch.Reopen, moved.ClosedAt.IsZero())
	}
	_, err := y.Triage(t.Context(), id, "shelve")
	assert.Equal(t, "invalid_input", code(err))

	y.Press(id)
	card := y.Settled(id, db.OnReview)
	_, err = y.Triage(t.Context(), id, dispatch.Accept)
	assert.Equal(t, "tickets_in_flight", code(err))
	assert.False(t, y.Card(id).Triaged())
	_, err = y.Tickets.Update(t.Context(), id, func(edit *ticket.Edit) error {
		edit.Set("tempered", false)
		return nil
	})
	require.NoError(t, err)
	assert.Equal(t, card.Delivery.ID, y.Await(id, "shows the hand edit", (*board.Card).Triaged).Delivery.ID)
}

func TestAnEditKeepsTheRestAndNeverArms(t *testing.T) {
	y := story(t)
	prices := y.Add("Prices", work)
	y.Write("menu", "---\n# Mine\nstatus: active\ncolour: red\n---\nText.\n")
	opened, err := y.Tickets.Read(t.Context(), y.Card("menu").Ticket.Key)
	require.NoError(t, err)

	change := dispatch.Amendment{Name: new(" Menu "), Manner: dispatch.Manner{Agent: new("script")}, Tags: &[]string{"food"}, DependsOn: &[]string{"prices", "later"}, Version: opened.Version}
	amended, err := y.Amend(t.Context(), "menu", change)
	require.NoError(t, err)
	assert.Equal(t, []string{prices, "later"}, amended.DependsOn)
	assert.Equal(t, "Menu", amended.Name)
	assert.False(t, dispatch.Armed(amended))
	text := read(t, amended.Path)
	for _, kept := range []string{"# Mine\n", "colour: red\n", "Text.\n"} {
		assert.Contains(t, text, kept)
	}

	for want, bad := range map[string]dispatch.Amendment{"ticket_changed": change, "invalid_input": {Name: new(" ")}, "dependency_cycle": {DependsOn: &[]string{"menu"}}} {
		_, err = y.Amend(t.Context(), "menu", bad)
		assert.Equal(t, want, code(err))
	}
	_, err = y.Rewrite(t.Context(), "menu", "Other.", opened.Version)
	assert.Equal(t, "ticket_changed", code(err))
	assert.Equal(t, text, read(t, amended.Path))
}
