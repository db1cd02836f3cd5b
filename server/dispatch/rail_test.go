package dispatch_test

import (
	"slices"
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

func TestARailRunsEachTicketAndLetsGoOfTheOneThatWasStopped(t *testing.T) {
	y := story(t)
	soup, stew, pie := y.Add("Soup", work), y.Add("Stew", work+"; await stew"), y.Add("Pie", work+"; [ $turn = 2 ] || await never")
	launched, err := y.LaunchRail(t.Context(), delivery.Launch{Project: y.Project, Rail: 2}, []string{soup, "stew", pie, "soup"})
	require.NoError(t, err)
	require.Len(t, launched.Units, 3)
	y.Working(stew, 1)
	y.Await(soup, "waits for the rest", func(c *board.Card) bool { return c.Face == board.Ahead })
	assert.Equal(t, "run_ended", code(y.Message(t.Context(), soup, "More salt")))
	testkit.Eventually(t, "the pie is begun", func() bool { return testkit.RepoAt(t, launched.Units[2].Worktree).Git("status", "--porcelain") != "" })
	require.NoError(t, y.Stop(t.Context(), pie))
	y.Signal("stew")

	card := y.Settled(soup, db.OnReview)
	assert.Equal(t, db.Partial, card.Delivery.DeliveryOutcome)
	assert.Equal(t, 2, card.Delivery.RailIndex)
	assert.True(t, !card.Folded() && y.Settled(stew, db.OnReview).Folded())
	view, err := y.Board.View(t.Context(), board.Filter{}, nil)
	require.NoError(t, err)
	assert.Equal(t, 1, view.Columns[board.NeedsYou].Total)
	assert.Equal(t, board.Tally{NeedsYou: 1}, view.Tallies[y.Project.ID])

	y.Press(pie)
	again := y.Settled(pie, db.OnReview).Delivery
	assert.Equal(t, "1\n2", y.Repo.Git("show", again.DeliverySHA+":"+pie+".txt"))
	assert.Equal(t, 0, again.RailIndex)
}

func TestABatchHasOneWorkerAndMayHoldItsOwnDependency(t *testing.T) {
	y := story(t)
	y.Write("prices", yard.Script(work+"; switchyard close menu --outcome 'A menu.'; switchyard close --outcome Prices."))
	y.Write("menu", "---\ndepends_on: prices\n---\n")
	_, err := y.LaunchRail(t.Context(), delivery.Launch{Project: y.Project, Scope: delivery.All}, []string{"prices", "menu"})
	require.NoError(t, err)

	prices, menu := y.Settled("prices", db.OnReview).Ticket, y.Settled("menu", db.OnReview).Ticket
	assert.Equal(t, y.Workers(prices.ID), y.Workers(menu.ID))
	assert.Contains(t, y.Prompt(menu.ID, 1), "Ticket: "+prices.Path+"\nTicket: "+menu.Path+"\n")
	assert.Equal(t, []string{"Prices.", "A menu."}, []string{prices.Outcome, menu.Outcome})
}

func TestARefusedLaunchArmsNothing(t *testing.T) {
	y := story(t)
	busy, free, done := y.Launch("Busy", "await never"), y.Add("Free", work), y.Add("Done", work)
	needy := y.Add("Needy", work, free)
	_, err := y.Triage(t.Context(), done, dispatch.Accept)
	require.NoError(t, err)
	other, err := y.Projects.Add(t.Context(), t.TempDir())
	require.NoError(t, err)
	stranger, err := y.File(t.Context(), other.ID, dispatch.Filing{Name: "Stranger"})
	require.NoError(t, err)

	for _, c := range []struct {
		want   string
		launch delivery.Launch
		refs   []string
	}{
		{"invalid_input", delivery.Launch{Rail: 1}, nil},
		{"invalid_input", delivery.Launch{Rail: 1}, slices.Repeat([]string{free}, 51)},
		{"invalid_input", delivery.Launch{Rail: 10000}, []string{free}},
		{"invalid_input", delivery.Launch{Rail: 1, Scope: "some"}, []string{free}},
		{"invalid_input", delivery.Launch{Rail: 1}, []string{free, done}},
		{"invalid_input", delivery.Launch{Rail: 1}, []string{free, stranger.ID}},
		{"not_found", delivery.Launch{Rail: 1}, []string{free, "nothing"}},
		{"dependency_pending", delivery.Launch{Rail: 1}, []string{free, needy}},
		{"agent_unknown", delivery.Launch{Rail: 1, Order: delivery.Order{Agent: "nobody"}}, []string{free}},
		{"base_missing", delivery.Launch{Rail: 1, BaseBranch: "trunk"}, []string{free}},
		{"tickets_in_flight", delivery.Launch{Rail: 1}, []string{free, busy}},
		{"pr_decision_pending", delivery.Launch{Rail: 0}, []string{free}},
	} {
		c.launch.Project = y.Project
		_, err := y.LaunchRail(t.Context(), c.launch, c.refs)
		assert.Equal(t, c.want, code(err), c.refs)
	}
	assert.Equal(t, board.Resting, y.Card(free).Face)
	assert.Empty(t, generations(t, y, free))
}
