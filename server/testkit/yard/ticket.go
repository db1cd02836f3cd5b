package yard

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

// scriptAgent runs the lines of its ticket that start with "$ ". They can use $turn, which counts the ticket's
// workers from 1, and `await NAME`, which waits for Signal.
const scriptAgent = `
await() { until [ -e "$NOTES/$1" ]; do sleep 0.05; done; }
echo $$ >> "$NOTES/$SWITCHYARD_TICKET"
turn=$(($(wc -l < "$NOTES/$SWITCHYARD_TICKET")))
eval "$(sed -n 's/^\$ //p' "$SWITCHYARD_TICKET_PATH")"`

// Script makes a ticket's body that the default agent runs.
func Script(script string) string { return "$ " + strings.ReplaceAll(script, "\n", "\n$ ") + "\n" }

// Add files a ticket in the backlog, and gives its id.
func (y *Yard) Add(name, script string, dependsOn ...string) string {
	y.t.Helper()
	filed, err := y.File(y.t.Context(), y.Project.ID, dispatch.Filing{Name: name, Body: Script(script), DependsOn: dependsOn})
	require.NoError(y.t, err)
	return filed.ID
}

// Launch files a ticket and presses Start.
func (y *Yard) Launch(name, script string, dependsOn ...string) string {
	y.t.Helper()
	id := y.Add(name, script, dependsOn...)
	y.Press(id)
	return id
}

// Press presses Start, and gives the code of what the ticket waits for, if anything.
func (y *Yard) Press(ref string) (waiting string) {
	y.t.Helper()
	hold, err := y.Start(y.t.Context(), ref, delivery.Order{})
	require.NoError(y.t, err)
	if hold == nil {
		return ""
	}
	return hold.Code
}

// Write saves a ticket's file as an editor would, and waits for the index.
func (y *Yard) Write(slug, text string) {
	y.t.Helper()
	draft, path := filepath.Join(y.Notes, "draft"), filepath.Join(y.Project.Store, ".felt", slug, slug+".md")
	testkit.WriteFile(y.t, draft, text)
	require.NoError(y.t, os.MkdirAll(filepath.Dir(path), 0o750))
	require.NoError(y.t, os.Rename(draft, path))
	require.NoError(y.t, y.Tickets.Scan(y.t.Context()))
}

// Armed is the text of a file that asks to run in the project.
func (y *Yard) Armed(script string) string {
	return fmt.Sprintf("---\nid: %s\nstatus: active\nshuttle:\n  host: %s\n  project_dir: %s\n---\n%s", ticket.NewID(), Host, y.Repo.Dir, Script(script))
}

// Signal ends the scripts' `await name`.
func (y *Yard) Signal(name string) { testkit.WriteFile(y.t, filepath.Join(y.Notes, name), "") }

// Noted gives the words that scripts wrote to $NOTES/name. Under a ticket's id are the pids of its agents.
func (y *Yard) Noted(name string) []string {
	text, _ := os.ReadFile(filepath.Join(y.Notes, name)) // Nothing may have been noted yet.
	return strings.Fields(string(text))
}

// Card is what the board shows for a ticket now.
func (y *Yard) Card(ref string) *board.Card {
	y.t.Helper()
	card, err := y.Board.Card(y.t.Context(), ref)
	require.NoError(y.t, err)
	return card
}

// Await waits for a ticket's card to meet a condition.
func (y *Yard) Await(ref, what string, holds func(*board.Card) bool) (card *board.Card) {
	y.t.Helper()
	var met bool
	defer func() {
		if !met && card != nil {
			y.t.Logf("the card is %s, with the hold %v and the run %+v", card.Face, card.Hold, card.Run)
		}
	}()
	// Reading a card costs several queries, so it is read only after an event, as a page would.
	changes := y.Events.Subscribe()
	defer changes.Close()
	testkit.Eventually(y.t, ref+" "+what, func() bool {
		if queued, _ := changes.Drain(); card == nil || len(queued) > 0 {
			card = y.Card(ref)
		}
		met = holds(card)
		return met
	})
	return card
}

// Working waits until the script of the ticket's nth worker runs.
func (y *Yard) Working(ref string, nth int) *board.Card {
	y.t.Helper()
	return y.Await(ref, "is being worked on", func(c *board.Card) bool {
		pids := y.Noted(c.Ticket.ID)
		return c.Face == board.Working && len(pids) == nth && pids[nth-1] == fmt.Sprint(c.Live.PID)
	})
}

// Held waits until the ticket or its run waits for this reason.
func (y *Yard) Held(ref, code string) *board.Card {
	y.t.Helper()
	return y.Await(ref, "waits with "+code, func(c *board.Card) bool { return c.Hold != nil && c.Hold.Code == code })
}

// Settled waits for the ticket's decision card, and for its file to follow.
func (y *Yard) Settled(ref string, want db.Decision) *board.Card {
	y.t.Helper()
	card := y.Await(ref, "has a decision card", func(c *board.Card) bool { return c.Face == board.Deciding && c.Ticket.Status != ticket.Active })
	require.Equal(y.t, want, card.Delivery.Decision, card.Delivery.StatusDetail)
	return card
}

// Decide acts on the ticket's open delivery.
func (y *Yard) Decide(ref string, action delivery.Action) {
	y.t.Helper()
	open := y.Card(ref).Delivery
	_, _, err := y.Deliveries.Decide(y.t.Context(), delivery.Request{DeliveryID: open.ID, Action: action, Expected: open.Decision, Confirm: true})
	require.NoError(y.t, err)
}

// Workers lists a ticket's workers, oldest first.
func (y *Yard) Workers(id string) []*db.Worker {
	y.t.Helper()
	workers, err := y.DB.WorkersFor(y.t.Context(), id)
	require.NoError(y.t, err)
	return workers
}

// Tick returns once the loop has judged everything as it is now, which lets a test assert that nothing happened.
// The proof is the hold on a new ticket of another host.
func (y *Yard) Tick() {
	y.t.Helper()
	witness, err := y.Tickets.Create(y.t.Context(), y.Project.Store, ticket.Draft{Name: "Witness", Status: ticket.Active, Shuttle: &ticket.Shuttle{Host: "elsewhere"}})
	require.NoError(y.t, err)
	y.Held(witness.ID, "other_host")
}

// Prompt is what the ticket's nth worker was told.
func (y *Yard) Prompt(id string, nth int) string {
	y.t.Helper()
	w := y.Workers(id)[nth-1]
	text, err := os.ReadFile(filepath.Join(y.Home.Run(w.RunID), w.ID, "prompt.txt"))
	require.NoError(y.t, err)
	return string(text)
}
