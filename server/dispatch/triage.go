package dispatch

import (
	"context"

	"switchyard/server/errs"
	"switchyard/server/ticket"
)

// Triage is a change of status made by hand.
type Triage string

// The ways to triage a ticket that is in no open delivery.
const (
	Accept Triage = "accept" // done
	Cancel Triage = "cancel"
	Reopen Triage = "reopen" // back to the backlog
)

// Triage moves a ticket that is in no open delivery. One that is has a card to decide on instead.
func (d *Dispatcher) Triage(ctx context.Context, ref string, how Triage) (*ticket.Ticket, error) {
	if how != Accept && how != Cancel && how != Reopen {
		return nil, errs.Invalidf("A ticket can be accepted, cancelled or reopened; %q is none of these.", how)
	}
	t, release, err := d.take(ctx, ref)
	if err != nil {
		return nil, err
	}
	defer release()
	now, err := d.DB.Activity(ctx)
	if err != nil {
		return nil, err
	}
	if row := now.DeliveryOf[t.Key]; row != nil {
		return nil, errs.Coded(errs.Conflict, "tickets_in_flight", errs.Args{"DeliveryID": row.ID})
	}
	return d.Tickets.Update(ctx, t.Key, func(edit *ticket.Edit) error {
		if how == Reopen {
			setStatus(edit, ticket.Open)
			return nil
		}
		if edit.Ticket.Status != ticket.Closed {
			edit.Set("closed-at", d.Now())
		}
		edit.Set("status", ticket.Closed)
		edit.Set("tempered", how == Accept)
		return nil
	})
}
