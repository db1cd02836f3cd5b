package delivery_test

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
	"switchyard/server/ticket"
)

// breakTicket makes the file of a delivery's first ticket unreadable, until the returned function is called.
func breakTicket(s *siding.Siding, d *delivery.Snapshot) (mend func()) {
	path := s.Tickets.Get(d.TicketIDs[0]).Path
	text, err := os.ReadFile(path)
	require.NoError(s.T, err)
	testkit.WriteFile(s.T, path, "---\nname: [\n---\n")
	return func() { testkit.WriteFile(s.T, path, string(text)) }
}

func TestAPersonsTriageIsRespected(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	for _, row := range []struct {
		key    string
		value  any
		action delivery.Action
		want   string
	}{
		{"tempered", false, delivery.MergeLocal, "cancelled"},
		{"status", ticket.Open, delivery.MergeLocal, "open"},
		{"tempered", true, delivery.Discard, "done"},
		{"status", ticket.Active, delivery.Discard, "active"},
	} {
		d := s.Card(row.want)
		s.EditByHand(d, row.key, row.value)
		assert.True(t, s.Do(d, row.action).Ended())
		assert.Equal(t, row.want, s.States(d))
	}
}

func TestATicketThatCannotBeWrittenHoldsOnlyItselfAndIsReplayed(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	stuck, other := s.Card("a"), s.Card("b")
	mend := breakTicket(s, stuck)
	stuck = s.Do(stuck, delivery.MergeLocal)
	stands(t, stuck, "merged delivered cleanup_incomplete")
	assert.Equal(t, []string{"ticket_unwritten"}, names(stuck.CleanupWarnings))
	assert.Equal(t, "done", s.States(s.Do(other, delivery.MergeLocal)))
	require.NoError(t, s.Drain(t.Context()))
	assert.Equal(t, stuck.Revision, s.Reload(stuck).Revision, "the same failure is not news")

	mend()
	s.Restart()
	require.NoError(t, s.Drain(t.Context()))
	assert.Equal(t, "done", s.States(stuck))
	stands(t, s.Reload(stuck), "merged delivered merged")
}

func TestEffectsOfOneTicketApplyInOrder(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Start(s.Ticket("cart"))
	mend := breakTicket(s, d)
	s.Do(s.Finish(d, siding.Writes("cart.txt", "cart")), delivery.MergeLocal)
	mend()
	assert.Equal(t, "active", s.States(d))
	require.NoError(t, s.Drain(t.Context()))
	assert.Equal(t, "done", s.States(d))
}

func TestAnOldGenerationNeverTouchesNewerWork(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	old := discard(s, s.Card("cart"))
	newer := s.Finish(s.Start(s.Tickets.Get(old.TicketIDs[0])), siding.Writes("cart.txt", "better"))

	// A crash between the file and the outbox leaves such rows to be replayed.
	for _, event := range []string{"returned", "accepted"} {
		require.NoError(t, s.DB.Write(t.Context(), func(tx db.Tx) error { return tx.QueueEffects(t.Context(), old.ID, event, old.TicketIDs) }))
		require.NoError(t, s.Drain(t.Context()))
		assert.Equal(t, "review", s.States(newer))
	}
	assert.Equal(t, newer.ID, s.Tickets.Get(old.TicketIDs[0]).Shuttle.Runtime.DeliveryID)
}

func TestATicketThatWasAwayGetsItsEffectsBeforeItCanRunAgain(t *testing.T) {
	t.Parallel()
	s, ctx := siding.New(t), t.Context()
	d := s.Start(s.Ticket("cart"))
	path, away := s.Tickets.Get(d.TicketIDs[0]).Path, t.TempDir()+"/cart.md"
	require.NoError(t, os.Rename(path, away))
	d = s.Finish(d, siding.Writes("cart.txt", "cart"))
	s.Wait(20 * 24 * time.Hour)
	stands(t, s.Do(d, delivery.MergeLocal), "merged delivered merged")
	s.Wait(20 * 24 * time.Hour)
	require.NoError(t, s.Drain(ctx))

	require.NoError(t, os.Rename(away, path))
	require.NoError(t, s.Tickets.Scan(ctx))
	now, err := s.DB.Activity(ctx)
	require.NoError(t, err)
	require.Contains(t, now.EffectOf, d.TicketIDs[0], "which keeps the dispatcher from it")
	assert.True(t, now.EffectOf[d.TicketIDs[0]].Parked())
	require.NoError(t, s.Drain(ctx))
	assert.Equal(t, "done", s.States(d))
}
