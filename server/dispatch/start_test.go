package dispatch_test

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/testkit/yard"
	"switchyard/server/ticket"
)

func TestATicketGoesFromStartToMerged(t *testing.T) {
	y := story(t)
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

func TestAFileArmedByHandLaunchesOnceAndWaitsWhenRewound(t *testing.T) {
	y := story(t)
	armed := y.Armed(work)
	y.Write("no-block", "---\nstatus: active\n---\n"+yard.Script(work))
	y.Write("by-hand", armed)
	id := y.Settled("by-hand", db.OnReview).Ticket.ID
	y.Decide(id, delivery.MergeLocal)
	assert.Equal(t, board.Resting, y.Card("no-block").Face)

	y.Write("by-hand", armed)
	assert.Equal(t, board.NeedsYou, y.Held(id, "ticket_rewound").Column)
	assert.Len(t, y.Workers(id), 1)
	y.Press(id)
	y.Settled(id, db.OnReview)
	assert.Len(t, y.Workers(id), 2)
}

func TestManyStartsAtOnceGiveOneWorker(t *testing.T) {
	y := story(t)
	y.Write("plain", "# Plain\n"+yard.Script("await go"))
	armed, err := y.File(t.Context(), y.Project.ID, dispatch.Filing{Name: "Armed", Body: yard.Script("await go"), Start: true})
	require.NoError(t, err)
	refs := []string{armed.ID, "plain", y.Add("Resting", "await go")}
	codes := make([][12]string, len(refs))
	var presses sync.WaitGroup
	for i, ref := range refs {
		for j := range codes[i] {
			presses.Go(func() { codes[i][j] = refusalOf(t, y, ref, delivery.Order{Force: j%2 == 0}) })
		}
	}
	presses.Wait()
	for i, ref := range refs {
		id := y.Working(ref, 1).Ticket.ID
		assert.Subset(t, []string{"", "already_running"}, codes[i][:], ref)
		assert.True(t, ref == armed.ID || slices.Contains(codes[i][:], ""), "the loop took %s from the person", ref)
		assert.Equal(t, "already_running", refusalOf(t, y, ref, delivery.Order{Force: true}))
		assert.Len(t, y.Workers(id), 1)
		assert.Len(t, generations(t, y, id), 1)
	}
}

func TestThePromptHasTheFactsAndNotTheTicket(t *testing.T) {
	y := story(t)
	y.Repo.Commit("web/index.html", "<p>")
	text := y.Armed(`cat > "$NOTES/stdin"; pwd > "$NOTES/pwd"`) + "A secret sauce.\n"
	text = strings.NewReplacer("status: active", "collaboration: {reviewer: [Ann, Bo]}", y.Repo.Dir, y.Repo.Dir+"/web").Replace(text)
	y.Write("facts", text)
	const message = "Use `touch pwned` and $(touch pwned); \"100%s\"\n--é"
	require.Empty(t, refusalOf(t, y, "facts", delivery.Order{Message: message}))

	card := y.Settled("facts", db.NoChanges)
	unit, prompt := card.Delivery.Units[0], read(t, filepath.Join(y.Notes, "stdin"))
	for _, fact := range []string{
		"Ticket: " + card.Ticket.Path, "Store: " + y.Repo.Dir, "Kind: oneshot", "Surface: cli", "Headless: true",
		"Branch: " + unit.Branch + " (base: main)", "reviewer: Ann, Bo", "From User:\n" + message + "\n",
	} {
		assert.Contains(t, prompt, fact)
	}
	assert.NotContains(t, prompt, "secret sauce")
	_, guide, _ := strings.Cut(prompt, "Guide: ")
	guide, _, _ = strings.Cut(guide, "\n")
	assert.Contains(t, read(t, guide), "switchyard close --blocked")
	assert.Equal(t, filepath.Join(unit.Worktree, "web")+"\n", read(t, filepath.Join(y.Notes, "pwd")))
}

func TestABadOrderChangesNothing(t *testing.T) {
	y := story(t)
	id := y.Add("Soup", work)
	before := read(t, y.Card(id).Ticket.Path)
	assert.Equal(t, "invalid_input", refusalOf(t, y, id, delivery.Order{ResumeMode: "later"}))
	assert.Equal(t, "invalid_input", refusalOf(t, y, id, delivery.Order{Message: "a\x00b"}))
	assert.Equal(t, "agent_unknown", refusalOf(t, y, id, delivery.Order{Agent: "nobody"}))
	assert.Equal(t, "not_found", refusalOf(t, y, "stew", delivery.Order{}))
	assert.Equal(t, "invalid_input", code(y.Message(t.Context(), id, " \n")))
	assert.Equal(t, "not_running", code(y.Stop(t.Context(), id)))
	assert.Equal(t, "not_found", code(y.Stop(t.Context(), "stew")))
	assert.Equal(t, before, read(t, y.Card(id).Ticket.Path))
	assert.Empty(t, generations(t, y, id))
}
