package dispatch_test

import (
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

func running(pid int) bool {
	status, err := (&process.Process{Pid: int32(pid)}).Status()
	return err == nil && status[0] != process.Zombie
}

func TestAQuestionFreesTheSlotAndItsAnswerGoesOn(t *testing.T) {
	y := story(t)
	y.SetMachine("max_workers", 1)
	id := y.Launch("Soup", work+`; [ $turn = 2 ] && echo Made it hot. || { switchyard close --blocked 'Hot or cold?'; exit 1; }`)
	card := y.Held(id, "question")
	assert.Equal(t, "Hot or cold?", card.Hold.Args["Text"])
	assert.Equal(t, "Blocked: Hot or cold?", y.Card(id).Ticket.Outcome)
	assert.Equal(t, board.NeedsYou, card.Column)

	y.Advance(24 * time.Hour)
	y.Set("network", false)
	y.Settled(armed(t, y, "Stew", work), db.OnReview)
	require.Len(t, y.Workers(id), 1, "only an answer ends this wait")

	require.NoError(t, y.Message(t.Context(), id, "Hot"))
	settled := y.Settled(id, db.OnReview)
	assert.Equal(t, card.Delivery.ID, settled.Delivery.ID)
	assert.Contains(t, y.Prompt(id, 2), "From User:\nHot\n")
	assert.Equal(t, "1\n2", y.Repo.Git("show", settled.Delivery.DeliverySHA+":"+id+".txt"))
	assert.Equal(t, "Made it hot.", settled.Ticket.Outcome)
	assert.True(t, settled.Delivery.Units[0].Result.Unconfirmed)
}

func TestAFailedTicketGoesOnFromItsKeptWork(t *testing.T) {
	y := story(t)
	id := y.Launch("Soup", `[ $turn = 2 ] && echo All was there. && exit
echo a > committed; git add .; git commit -qm Half; echo b > loose; switchyard close --failed 'No leeks.'`)
	card := y.Settled(id, db.ImplementationFailed)
	failed := card.Delivery.Units[0]
	assert.Equal(t, []string{"gave_up", "No leeks."}, []string{failed.FailureCode, failed.FailureDetail})
	assert.Equal(t, ticket.Open, card.Ticket.Status)
	y.Advance(time.Hour)
	y.Tick()
	require.Len(t, generations(t, y, id), 1, "a failure never restarts by itself")

	y.Press(id)
	card = y.Settled(id, db.OnReview)
	assert.Equal(t, failed.Worktree, card.Delivery.Units[0].Worktree)
	assert.Equal(t, "committed\nloose", y.Repo.Git("diff", "--name-only", "main", card.Delivery.DeliverySHA))
	assert.Equal(t, "All was there.", card.Ticket.Outcome, "the old failure is not the outcome")
	assert.Equal(t, "tickets_in_flight", refusalOf(t, y, id, delivery.Order{Force: true}))
}

func TestAQuickExitPutsItsWordsOnTheCard(t *testing.T) {
	y := story(t)
	program := filepath.Join(y.Notes, "agent")
	testkit.WriteFile(t, program, "#!/no/such/interpreter\n")
	y.AddAgent(agent.Agent{ID: "broken", Harness: agent.Command, Command: []string{program}})
	quick, broken := y.Launch("Quick", "echo Please log in >&2; exit 2"), y.Add("Broken", "")
	require.Empty(t, refusalOf(t, y, broken, delivery.Order{Agent: "broken"}))

	assert.Equal(t, "Please log in\nexit status 2", y.Settled(quick, db.ImplementationFailed).Delivery.StatusDetail)
	detail := y.Settled(broken, db.ImplementationFailed).Delivery.StatusDetail
	assert.Contains(t, detail, program)
	assert.NotContains(t, detail, "exit status")
	assert.Equal(t, []string{"errored"}, endings(y, broken))
}

func TestTheTenthHandoffAsksThePerson(t *testing.T) {
	y := story(t)
	id := y.Add("Soup", work+`; if [ $turn -le 10 ]; then switchyard handoff --status "Did part $turn."; else grep 'Did part' "$SWITCHYARD_TICKET_PATH" | tail -1; fi`)
	require.Empty(t, refusalOf(t, y, id, delivery.Order{Message: "No salt"}))
	assert.Equal(t, "10", y.Held(id, "handoff_limit").Hold.Args["Handoffs"])
	assert.Len(t, y.Workers(id), 10)

	y.Press(id)
	settled := y.Settled(id, db.OnReview).Delivery
	assert.Equal(t, "Did part 10.", settled.Units[0].Result.Summary)
	assert.Equal(t, 11, settled.Units[0].Evidence.Additions)
	assert.Contains(t, y.Prompt(id, 11), "No salt", "a fresh worker has not heard it")
}

func TestAWorkerKilledFromOutsideIsReplaced(t *testing.T) {
	y := story(t)
	id := y.Launch("Soup", work+"; await go")
	require.NoError(t, syscall.Kill(y.Working(id, 1).Live.PID, syscall.SIGKILL))

	orphan := y.Working(id, 2).Live.PID
	supervisor, err := (&process.Process{Pid: int32(orphan)}).Ppid()
	require.NoError(t, err)
	require.Greater(t, supervisor, int32(1))
	require.NoError(t, syscall.Kill(int(supervisor), syscall.SIGKILL))

	y.Working(id, 3)
	assert.False(t, running(orphan), "two agents share one worktree")
	y.Signal("go")
	y.Settled(id, db.OnReview)
	assert.Equal(t, []string{"killed", "killed", "finished"}, endings(y, id))
}

func TestACrashLoopPausesForTenMinutes(t *testing.T) {
	y := story(t)
	id := y.Launch("Soup", `[ $turn = 6 ] || { echo Out of memory >&2; kill -9 $$; }`)
	assert.Equal(t, "Out of memory", y.Held(id, "crash_loop").Hold.Args["Detail"])
	y.Halt()
	y.Advance(8 * time.Minute)
	y.Boot()
	y.Tick()
	assert.Equal(t, "crash_loop", code(y.Card(id).Hold))
	assert.Len(t, y.Workers(id), 5)
	y.Advance(2 * time.Minute)
	y.Settled(id, db.NoChanges)
}

func notedPID(t *testing.T, pids []string) int {
	t.Helper()
	pid, err := strconv.Atoi(pids[0])
	require.NoError(t, err)
	return pid
}
