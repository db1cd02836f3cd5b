package dispatch_test

import (
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/testkit"
	"switchyard/server/testkit/yard"
)

// call is what one reply of the scripted model uses.
const call = testkit.ReplyInputTokens + testkit.ReplyOutputTokens

func spendOf(t *testing.T, y *yard.Yard, id string) dispatch.TicketSpend {
	t.Helper()
	spend, err := y.SpendOf(t.Context(), id)
	require.NoError(t, err)
	return spend
}

func tokensByRun(spend dispatch.TicketSpend) (tokens []int64) {
	for _, run := range spend.Runs {
		tokens = append(tokens, run.Tokens())
	}
	return tokens
}

// Each harness ends its turn with the total of the whole session.
func TestAResumedSessionCountsOnlyWhatIsNew(t *testing.T) {
	t.Parallel()
	for harness, price := range map[string]float64{agent.Claude: 0.0008, agent.Codex: 0, agent.Gemini: 0, agent.Pi: 0.1} {
		t.Run(harness, func(t *testing.T) {
			y := story(t)
			model, _ := withHarness(t, y, agent.Agent{Harness: harness, Model: map[string]string{agent.Pi: "thinker"}[harness]})
			y.Set("permissions", "full")
			model.On("soup.md", testkit.Shell("echo soup > menu.txt"), testkit.Say("Soup is on."))
			model.On("Add salt", testkit.Say("Salted."))
			id := y.Launch("Soup", "")
			first := y.Settled(id, db.OnReview).Delivery
			_, _, err := y.Deliveries.Decide(t.Context(), delivery.Request{
				DeliveryID: first.ID, Action: delivery.Revise, Expected: first.Decision, Order: delivery.Order{Message: "Add salt"},
			})
			require.NoError(t, err)
			second := y.Settled(id, db.OnReview).Delivery

			resumed := y.Workers(id)[1]
			require.True(t, resumed.Resumed)
			assert.EqualValues(t, 3*call, resumed.InputTokens+resumed.OutputTokens, "the harness reports cumulatively")
			spend := spendOf(t, y, id)
			assert.Equal(t, []int64{call, 2 * call}, tokensByRun(spend))
			assert.False(t, spend.Total.TokensIncomplete)
			if price == 0 {
				assert.Nil(t, spend.Total.CostUSD)
				assert.Nil(t, second.Units[0].Result.CostUSD)
				return
			}
			assert.InDelta(t, 3*price, spend.Total.Cost(), 1e-9)
			assert.InDelta(t, price, *second.Units[0].Result.CostUSD, 1e-9)
		})
	}
}

func TestAWorkerCountsAsItGoesAndOnceAcrossARestartAndAKill(t *testing.T) {
	y := story(t)
	model, _ := withClaude(t, y)
	restarted := make(chan struct{})
	model.On("soup.md", testkit.Shell("echo soup > menu.txt"), testkit.Gate(restarted), testkit.Shell("true"), testkit.Gate(make(chan struct{})))
	model.On("Mode: resume", testkit.Say("Soup is on."))
	id := y.Launch("Soup", "")
	reaches := func(tokens int64) *board.Card {
		return y.Await(id, "has used tokens", func(c *board.Card) bool { return c.Live.PID != 0 && spendOf(t, y, id).Total.Tokens() == tokens })
	}
	reaches(call)
	assert.Nil(t, spendOf(t, y, id).Total.CostUSD)
	y.Halt()
	close(restarted)
	y.Boot()
	require.NoError(t, syscall.Kill(reaches(2*call).Live.PID, syscall.SIGKILL))

	card := y.Settled(id, db.OnReview)
	assert.EqualValues(t, testkit.ReplyInputTokens, y.Workers(id)[1].InputTokens, "Claude Code forgets a killed process")
	total := spendOf(t, y, id).Total
	assert.EqualValues(t, 3*call, total.Tokens())
	assert.InDelta(t, 0.0008, total.Cost(), 1e-9)
	assert.True(t, total.CostIncomplete)
	assert.Nil(t, card.Delivery.Units[0].Result.CostUSD)
}

func TestATokenCeilingPausesAndTheSameSessionGoesOn(t *testing.T) {
	y := story(t)
	model, _ := withClaude(t, y)
	y.Set("run_tokens", 2*call)
	model.On("soup.md", testkit.Shell("echo soup > menu.txt"), testkit.Shell("true"), testkit.Gate(make(chan struct{})))
	model.On("Mode: resume", testkit.Say("Soup is on."))
	id := y.Launch("Soup", "")
	assert.Equal(t, "tokens", y.Held(id, dispatch.RunCeiling).Hold.Reason)

	y.Advance(time.Hour) // The session has gone cold.
	y.Press(id)
	unit := y.Settled(id, db.OnReview).Delivery.Units[0]
	workers := y.Workers(id)
	assert.True(t, workers[1].Resumed && workers[1].SessionID == workers[0].SessionID)
	assert.Equal(t, 1, unit.Evidence.Files)
	assert.Equal(t, []int64{3 * call}, tokensByRun(spendOf(t, y, id)))
	assert.InDelta(t, 3*0.0008, *unit.Result.CostUSD, 1e-9, "a stopped Claude Code leaves its cost in the transcript")
}
