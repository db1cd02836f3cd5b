package web_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/testkit"
)

func TestSpendCeilingAndBudgetOnThePages(t *testing.T) {
	t.Parallel()
	if db.Day(time.Now()) != db.Day(time.Now().Add(3*time.Minute)) {
		t.Skip("midnight would lift the budget, and this server's clock cannot be moved")
	}
	d := newDesk(t)
	d.server.Patch("/projects/"+d.projectID+"/settings", testkit.JSON{"run_tokens": 1_000_000})
	w := d.window()
	w.Click("header", "Spend")
	w.See("main", "No agent has run")
	w.Click("main", "Back to the board")

	soup := d.start(w, "Add soup to the menu", "echo > soup.txt; "+d.waitFor("soup"))
	w.Click(soup, "Add soup to the menu")
	w.Click("#panel-tabs", "Spend")
	w.See("#panel-spend", "Unknown")
	key := strings.TrimPrefix(soup, "#card-")
	database, err := db.Open(t.Context(), d.server.Home.Database())
	require.NoError(t, err)
	defer func() { assert.NoError(t, database.Close()) }()
	// book stands in for a harness that reports. The worker's ids are empty for the chat.
	book := func(worker *db.Worker, daysAgo int, tokens int64, cost *float64) {
		require.NoError(t, database.Write(t.Context(), func(tx db.Tx) error {
			return tx.RecordSpend(t.Context(), db.Spend{
				SourceID: cmp.Or(worker.ID, fmt.Sprint(daysAgo)), RunID: worker.RunID, ProjectID: d.projectID, Agent: "script",
				Day: db.Day(time.Now().AddDate(0, 0, -daysAgo)), InputTokens: new(tokens - tokens/10), OutputTokens: new(tokens / 10), CostUSD: cost,
			})
		}))
	}
	workers, err := database.WorkersFor(t.Context(), key)
	require.NoError(t, err)
	book(workers[0], 0, 1_234_000, new(4.2))
	w.See("#column-needs "+soup, "ceiling of 1,000,000 tokens")
	w.See("#panel-spend", "1,234,000")
	w.Shoot("ceiling")
	w.Resize(390, 800)
	w.Shoot("ceiling-narrow")
	w.Resize(1440, 860)
	d.allow("soup")
	w.Click("#panel-head", "Go on")
	w.See("#panel-spend", "at least $4.20")
	w.Click("#panel-head", "Close")

	for daysAgo, tokens := range map[int]int64{2: 800_000, 3: 2_100_000, 9: 400_000, 10: 1_500_000} {
		book(&db.Worker{}, daysAgo, tokens, new(float64(tokens)/300_000))
	}
	book(&db.Worker{}, 5, 900_000, nil)
	d.server.Patch("/settings", testkit.JSON{"daily_budget_usd": 4, "daily_tokens": 5_000_000})
	stew := d.start(w, "Add stew", "echo > stew.txt")
	w.See(stew, "budget of $4.00 is used up")
	d.server.Post("/message", testkit.JSON{"ticket_id": key, "text": "More salt"})
	w.See("#column-running "+soup, "budget of $4.00 is used up")
	w.Shoot("budget")
	w.Resize(390, 800)
	w.Shoot("budget-narrow")
	w.Click(stew, "Start anyway")
	w.Click(soup, "Start anyway")
	w.See("#column-needs", "Add stew")
	w.See("#column-needs", "Add soup")

	w.Click("header", "Spend")
	w.See("#spend-period", "at least 6,934,000")
	w.See("#budget", "Used up")
	assert.Regexp(t, `Add stew\s+Unknown\s+Unknown`, w.Text("table"))
	assert.Contains(t, w.Eval(`document.querySelector(".chart svg").ariaLabel`), "Highest: 2,100,000")
	w.Resize(390, 1700)
	w.Shoot("spend-narrow")
	w.Resize(1440, 1400)
	w.Shoot("spend")
}
