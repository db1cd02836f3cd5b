package dispatch_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/testkit"
	"switchyard/server/testkit/yard"
)

func armed(t *testing.T, y *yard.Yard, name, script string) string {
	t.Helper()
	filed, err := y.File(t.Context(), y.Project.ID, dispatch.Filing{Name: name, Body: yard.Script(script), Start: true})
	require.NoError(t, err)
	return filed.ID
}

func TestWorkersTakeTurnsUnderMaxWorkers(t *testing.T) {
	y := story(t)
	y.SetMachine("max_workers", 1)
	const alone = `mkdir "$NOTES/desk" || exit 1; echo "$SWITCHYARD_TICKET" >> "$NOTES/order"; await go; rmdir "$NOTES/desk"`
	first, older, younger := armed(t, y, "A", alone), armed(t, y, "B", alone), armed(t, y, "C", alone)
	y.Working(first, 1)
	y.Held(younger, "no_free_worker")
	assert.Empty(t, generations(t, y, older), "a ticket that waits has no worktree to grow stale")

	pressed, forced := y.Add("D", alone), y.Add("E", work)
	assert.Equal(t, "no_free_worker", y.Press(pressed))
	y.Tick()
	assert.Equal(t, board.InQueue, y.Held(pressed, "no_free_worker").Face)
	y.Press(forced)
	force(t, y, forced)
	y.Settled(forced, db.OnReview)
	assert.Empty(t, y.Workers(pressed))

	y.Signal("go")
	for _, id := range []string{first, pressed, older, younger} {
		y.Settled(id, db.NoChanges)
	}
	assert.Equal(t, []string{first, pressed, older, younger}, y.Noted("order"))
}

func TestNothingLaunchesByItselfPastTheReviewLimit(t *testing.T) {
	y := story(t)
	y.Set("review_limit", 2)
	failed := y.Launch("Failed", "exit 1")
	y.Settled(failed, db.ImplementationFailed)
	first, second, third, forced := armed(t, y, "A", work), armed(t, y, "B", work), armed(t, y, "C", work), armed(t, y, "D", work)
	y.Settled(first, db.OnReview)
	y.Settled(second, db.OnReview)
	assert.Equal(t, "2", y.Held(third, "review_limit_reached").Hold.Args["Limit"])
	assert.Equal(t, "review_limit_reached", y.Press(forced))
	force(t, y, forced)
	y.Settled(forced, db.OnReview)

	y.Decide(first, delivery.Discard)
	y.Tick()
	assert.Equal(t, "review_limit_reached", code(y.Card(third).Hold))
	y.Decide(second, delivery.MergeLocal)
	assert.Contains(t, []int{1, 2}, y.Settled(third, db.OnReview).Delivery.RailIndex, "it takes a rail that was freed")
	assert.Equal(t, board.Resting, y.Card(first).Face)
}

func TestASlowLaunchAndASlowSetupDelayNoOtherTicket(t *testing.T) {
	y := story(t)
	stall := func(name string) string {
		return fmt.Sprintf(`echo x >> '%[1]s/%[2]s'; until [ -e '%[1]s/go' ] || [ ! -e '%[1]s' ]; do sleep 0.05; done`, y.Notes, name)
	}
	slow := testkit.NewRepo(t)
	slow.Commit(".gitattributes", "README.md filter=slow\n")
	slow.Git("config", "filter.slow.smudge", stall("checkout")+"; cat")
	other, err := y.Projects.Add(t.Context(), slow.Dir)
	require.NoError(t, err)
	launching, err := y.File(t.Context(), other.ID, dispatch.Filing{Name: "Slow", Body: yard.Script(work), Manner: dispatch.Manner{Agent: new("script")}, Start: true})
	require.NoError(t, err)
	noted(t, y, "checkout", 1)
	y.Set("setup", "case $(git branch --show-current) in *stalls) "+stall("setup")+"; esac")
	settingUp := armed(t, y, "Stalls", work)
	noted(t, y, "setup", 1)

	y.Settled(armed(t, y, "Quick", work), db.OnReview)
	for _, id := range []string{launching.ID, settingUp} {
		assert.Equal(t, board.Preparing, y.Card(id).Face)
	}
	y.Signal("go")
	y.Settled(launching.ID, db.OnReview)
	y.Settled(settingUp, db.OnReview)
}
