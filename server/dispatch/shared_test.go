package dispatch_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/testkit/yard"
	"switchyard/server/ticket"
)

var inTheFolder = dispatch.Manner{Isolation: new(ticket.Shared)}

func TestSharedTicketsWorkSideBySideInTheFolderAndAreAcceptedByHand(t *testing.T) {
	y := story(t)
	one, two := file(t, y, work+"\nawait end; echo Is this right?", true, inTheFolder), file(t, y, work+"\nawait end", true, inTheFolder)
	y.Working(one, 1)
	y.Working(two, 1)
	_, err := y.Triage(t.Context(), one, dispatch.Accept)
	assert.Equal(t, "already_running", code(err))
	y.Halt()
	y.Signal("end")
	y.Boot()

	card := faced(y, one, board.ByHand)
	assert.Equal(t, "Is this right?", card.Ended.Result.Summary)
	assert.Contains(t, y.Prompt(one, 1), "Isolation: shared")
	assert.Empty(t, generations(t, y, one))
	assert.Equal(t, "* main", y.Repo.Git("branch"))
	require.NoError(t, y.Message(t.Context(), one, "Yes."))
	noted(t, y, one, 2)
	faced(y, one, board.ByHand)
	assert.True(t, triage(t, y, one, dispatch.Accept).Done())

	faced(y, two, board.ByHand)
	_, err = y.Delete(t.Context(), two)
	require.NoError(t, err)
	assert.Equal(t, "1\n2\n", y.Repo.Read(one+".txt"))
	assert.Equal(t, "1\n", y.Repo.Read(two+".txt"), "deleting a ticket leaves the folder as it is")
}

func TestAFolderThatIsNoRepositoryIsSharedAndItsFailureStaysInSight(t *testing.T) {
	y := story(t)
	var err error
	y.Project, err = y.Projects.Add(t.Context(), t.TempDir())
	require.NoError(t, err)
	y.Set("default_agent", "script")
	id := y.Launch("Notes", work+"\necho out of ink >&2; exit 1")
	card := faced(y, id, board.Failed)
	assert.Equal(t, board.NeedsYou, card.Column)
	assert.Equal(t, ticket.Open, card.Ticket.Status)
	assert.Contains(t, card.Ended.Result.Detail, "out of ink")
	assert.Equal(t, "1\n", read(t, filepath.Join(y.Project.Path, id+".txt")))
	y.Tick()
	assert.Len(t, y.Workers(id), 1, "a failed ticket never restarts by itself")
	assert.Equal(t, "run_failed", card.Hold.Code)
	triage(t, y, id, dispatch.Reopen)
	assert.Equal(t, board.BacklogColumn, y.Card(id).Column)
}

func TestADamagedRepositoryNeverSendsAnAgentIntoTheCheckout(t *testing.T) {
	y := story(t)
	require.NoError(t, os.Remove(filepath.Join(y.Repo.Dir, ".git", "HEAD")))
	assert.Equal(t, "not_a_repository", refusalOf(t, y, y.Add("Plain", work), delivery.Order{Force: true}))
	assert.NoDirExists(t, y.Home.Path("runs"))
}

func TestATicketThatRunsInTheFolderCannotAlsoGoOnARail(t *testing.T) {
	y := story(t)
	id := file(t, y, "await end", true, inTheFolder)
	y.Working(id, 1)
	_, err := y.Amend(t.Context(), id, dispatch.Amendment{Manner: dispatch.Manner{Isolation: new(ticket.Worktree)}, Body: new(yard.Script(work))})
	require.NoError(t, err)
	_, err = y.LaunchRail(t.Context(), delivery.Launch{Project: y.Project}, []string{id})
	assert.Equal(t, "already_running", code(err))
	require.NoError(t, y.Stop(t.Context(), id))
	assert.Equal(t, board.BacklogColumn, faced(y, id, board.Resting).Column)
}

func TestAMessageOutlivesASharedRunThatFails(t *testing.T) {
	y := story(t)
	id := file(t, y, "[ $turn = 2 ] || { await end; exit 3; }", true, inTheFolder)
	y.Working(id, 1)
	require.NoError(t, y.Message(t.Context(), id, "Use blue."))
	y.Signal("end")
	faced(y, id, board.Failed)
	y.Press(id)
	faced(y, id, board.ByHand)
	assert.Contains(t, y.Prompt(id, 2), "Use blue.")
}

func TestNothingRunsInTheFolderThatWasNotAskedFor(t *testing.T) {
	y := story(t)
	rewound := file(t, y, work, false, inTheFolder)
	early := strings.Replace(read(t, y.Card(rewound).Ticket.Path), "status: open", "status: active", 1)
	y.Press(rewound)
	y.Write(faced(y, rewound, board.ByHand).Ticket.Slug, early)
	y.Held(rewound, "ticket_rewound")

	asking := file(t, y, `switchyard close --blocked "Which?"`, true, inTheFolder)
	y.Held(asking, "question")
	assert.Equal(t, "project_in_use", code(y.Projects.Remove(t.Context(), y.Project.ID)))
	_, err := y.Amend(t.Context(), asking, dispatch.Amendment{Manner: dispatch.Manner{Isolation: new(ticket.Worktree)}})
	require.NoError(t, err)
	require.NoError(t, y.Message(t.Context(), asking, "That one."))
	y.Held(asking, "isolation_changed")
	assert.Len(t, y.Workers(asking), 1)
	assert.Len(t, y.Workers(rewound), 1)
}
