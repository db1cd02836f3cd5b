package board

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

func TestWhatSpeaksFirstOnACard(t *testing.T) {
	file := func(status ticket.Status, tempered *bool) *ticket.Ticket {
		return &ticket.Ticket{Status: status, Tempered: tempered, Shuttle: &ticket.Shuttle{Kind: ticket.Oneshot}}
	}
	armed, closed, done := file(ticket.Active, nil), file(ticket.Closed, nil), file(ticket.Closed, new(true))
	broken := file(ticket.Active, nil)
	broken.Problem = &ticket.Problem{}
	hold := func(code string) *errs.Error { return errs.Refusal(code, nil) }
	waits := func(code string) *db.Run { return &db.Run{State: db.RunWaiting, Wait: hold(code)} }
	open := func(row db.Delivery, failures ...string) *delivery.Snapshot {
		for _, code := range failures {
			row.Units = append(row.Units, &db.Unit{FailureCode: code})
		}
		return &delivery.Snapshot{Delivery: &row}
	}
	running, building, failed := &db.Run{State: db.RunRunning}, open(db.Delivery{Decision: db.Building}), db.Delivery{Decision: db.ImplementationFailed}

	for name, c := range map[string]struct {
		card   Card
		state  State
		column Column
		face   Face
	}{
		"open":                  {Card{Ticket: file(ticket.Open, nil)}, Backlog, BacklogColumn, Resting},
		"active with no block":  {Card{Ticket: &ticket.Ticket{Status: ticket.Active}}, Backlog, BacklogColumn, Resting},
		"about to launch":       {Card{Ticket: armed}, Queued, RunningColumn, Preparing},
		"waits its turn":        {Card{Ticket: armed, Hold: hold("dependency_pending")}, Queued, BacklogColumn, Held},
		"refused":               {Card{Ticket: armed, Hold: hold("agent_missing")}, Waiting, NeedsYou, Held},
		"unreadable":            {Card{Ticket: broken, Hold: hold("ticket_unreadable")}, Backlog, NeedsYou, Unreadable},
		"closed by hand":        {Card{Ticket: closed}, Review, NeedsYou, ByHand},
		"closed on other host":  {Card{Ticket: closed, Foreign: true}, Review, WithOthers, ByHand},
		"done":                  {Card{Ticket: done}, Done, DoneColumn, Finished},
		"cancelled":             {Card{Ticket: file(ticket.Closed, new(false))}, Cancelled, DoneColumn, Finished},
		"making its worktree":   {Card{Ticket: armed, Delivery: open(db.Delivery{Decision: db.Building, Plan: &db.Plan{}})}, Queued, RunningColumn, Preparing},
		"queued":                {Card{Ticket: armed, Delivery: building, Run: &db.Run{State: db.RunQueued}}, Queued, RunningColumn, InQueue},
		"in setup":              {Card{Ticket: armed, Delivery: building, Run: running}, Running, RunningColumn, Preparing},
		"a run beats the file":  {Card{Ticket: broken, Delivery: building, Run: running, Live: dispatch.Live{PID: 9}}, Running, RunningColumn, Working},
		"cannot be followed":    {Card{Ticket: armed, Delivery: building, Run: running, Live: dispatch.Live{Fault: hold("run_unattended")}}, Waiting, NeedsYou, Paused},
		"asks":                  {Card{Ticket: armed, Delivery: building, Run: waits("question")}, Waiting, NeedsYou, Paused},
		"at its usage limit":    {Card{Ticket: armed, Delivery: building, Run: waits("usage_limit")}, Waiting, RunningColumn, Paused},
		"ahead of its launch":   {Card{Ticket: armed, Delivery: building, othersRun: true}, Running, RunningColumn, Ahead},
		"settling":              {Card{Ticket: armed, Delivery: building}, Running, RunningColumn, Settling},
		"a card beats the file": {Card{Ticket: done, Delivery: open(db.Delivery{Decision: db.OnReview})}, Review, NeedsYou, Deciding},
		"failed":                {Card{Ticket: armed, Delivery: open(failed, "gave_up")}, Backlog, NeedsYou, Deciding},
		"stopped":               {Card{Ticket: armed, Delivery: open(failed, "stopped")}, Backlog, BacklogColumn, Deciding},
		"stopped and failed":    {Card{Ticket: armed, Delivery: open(failed, "stopped", "gave_up")}, Backlog, NeedsYou, Deciding},
		"a failed continuation": {Card{Ticket: closed, Delivery: open(db.Delivery{Decision: db.ImplementationFailed, IsContinuation: true}, "stopped")}, Review, NeedsYou, Deciding},
		"an open pull request":  {Card{Ticket: closed, Delivery: open(db.Delivery{Decision: db.PRReady, PRURL: "u"})}, Review, WithOthers, Deciding},
		"one with trouble":      {Card{Ticket: closed, Delivery: open(db.Delivery{Decision: db.PRReady, PRURL: "u", Trouble: hold("gh_failed")})}, Review, NeedsYou, Deciding},
		"waits in its terminal": {Card{Ticket: armed, Run: running, Live: dispatch.Live{PID: 9, Awaiting: "input"}}, Waiting, NeedsYou, Awaiting},
		"only pushed":           {Card{Ticket: closed, Delivery: open(db.Delivery{Decision: db.PRDraft})}, Review, NeedsYou, Deciding},
	} {
		state, column, face := c.card.place()
		assert.Equal(t, []any{c.state, c.column, c.face}, []any{state, column, face}, name)
	}
}
