package dispatch_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/dispatch"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

func TestWhyATicketIsHeld(t *testing.T) {
	type world struct {
		*ticket.Ticket
		*ticket.Shuttle
		*dispatch.Facts
	}
	needs := func(tickets ...*ticket.Ticket) func(world) {
		return func(w world) {
			for _, needed := range tickets {
				w.Dependencies = append(w.Dependencies, ticket.Dependency{Ref: "other", Ticket: needed})
			}
		}
	}
	inReview := &ticket.Ticket{Status: ticket.Closed}
	done, cancelled := &ticket.Ticket{Status: ticket.Closed, Tempered: new(true)}, &ticket.Ticket{Status: ticket.Closed, Tempered: new(false)}
	// The lowest order that gets past a hold.
	const loop, start, forced, never = 0, 1, 2, 3
	for name, c := range map[string]struct {
		change func(world)
		code   string
		passes int
	}{
		"plain":             {func(world) {}, "", loop},
		"headless by name":  {func(w world) { w.Headless, w.Isolation, w.Surface = new(true), "worktree", "cli" }, "", loop},
		"ran before":        {func(w world) { w.Owner, w.Runtime.DeliveryID = "new", "new" }, "", loop},
		"ran in other home": {func(w world) { w.Runtime.DeliveryID = "theirs" }, "", loop},
		"dependency done":   {needs(done), "", loop},
		"below the limit":   {func(w world) { w.InReview = 1 }, "", loop},
		"held":              {func(w world) { w.Held = true }, "confirm_armed", start},
		"rewound":           {func(w world) { w.Owner, w.Runtime.DeliveryID = "new", "old" }, "ticket_rewound", start},
		"cooling":           {func(w world) { w.Cooling = errs.Refusal("agent_missing", nil) }, "agent_missing", start},
		"no worker":         {func(w world) { w.FreeWorkers = 0 }, "no_free_worker", start},
		"at the limit":      {func(w world) { w.InReview = 2 }, "review_limit_reached", forced},
		"pending":           {needs(done, inReview), "dependency_pending", forced},
		"cancelled":         {needs(inReview, cancelled), "dependency_cancelled", forced},
		"missing":           {needs(inReview, nil), "dependency_missing", forced},
		"unreadable":        {func(w world) { w.Problem = &ticket.Problem{} }, "ticket_unreadable", never},
		"foreign":           {func(w world) { w.Shuttle.Host = "laptop" }, "other_host", never},
		"no host":           {func(w world) { w.Shuttle.Host = "" }, "host_missing", never},
		"no id":             {func(w world) { w.ID = "" }, "uid_missing", never},
		"standing":          {func(w world) { w.Kind = ticket.Standing }, "setting_unsupported", never},
		"pinned":            {func(w world) { w.Kind = ticket.Pinned }, "setting_unsupported", never},
		"shared":            {func(w world) { w.Isolation = "shared" }, "setting_unsupported", never},
		"app":               {func(w world) { w.Surface = "app" }, "setting_unsupported", never},
		"interactive":       {func(w world) { w.Headless = new(false) }, "setting_unsupported", never},
		"stale":             {func(w world) { w.Stale = true }, "store_unreadable", never},
		"not scanned":       {func(w world) { w.Facts.Store.Scanned = false }, "store_unreadable", never},
		"locked":            {func(w world) { w.Facts.Store.Foreign = true }, "store_locked", never},
		"recovering":        {func(w world) { w.Recovering = true }, "project_recovery_in_progress", never},
		"effect":            {func(w world) { w.EffectPending = true }, "effect_pending", never},
	} {
		for order := range never {
			block := &ticket.Shuttle{Kind: ticket.Oneshot, Host: "desk"}
			w := world{&ticket.Ticket{ID: "A", Status: ticket.Active, Shuttle: block}, block, &dispatch.Facts{
				Host: "desk", Store: ticket.Store{Scanned: true}, ReviewLimit: 2, FreeWorkers: 1, Asked: order >= start, Force: order == forced,
			}}
			c.change(w)
			want, hold := c.code, dispatch.Hold(w.Ticket, *w.Facts)
			if order >= c.passes {
				want = ""
			}
			assert.Equal(t, want, code(hold), "%s, order %d", name, order)
			if hold != nil && c.passes >= forced {
				assert.Equal(t, c.passes == forced, dispatch.Forceable(hold), name)
			}
		}
	}
}

func TestOnlyAnActiveTicketWithABlockIsArmed(t *testing.T) {
	block := &ticket.Shuttle{}
	assert.True(t, dispatch.Armed(&ticket.Ticket{Status: ticket.Active, Shuttle: block}))
	assert.False(t, dispatch.Armed(&ticket.Ticket{Status: ticket.Active}))
	assert.False(t, dispatch.Armed(&ticket.Ticket{Status: ticket.Open, Shuttle: block}))
	assert.False(t, dispatch.Armed(&ticket.Ticket{Status: ticket.Closed, Shuttle: block}))
}
