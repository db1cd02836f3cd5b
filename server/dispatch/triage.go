package dispatch

import (
	"context"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

// Triage is a change of status made by hand.
type Triage string

// The ways to triage a ticket that is in no run or open delivery.
const (
	Accept Triage = "accept" // done; a standing or pinned ticket goes back to rest
	Cancel Triage = "cancel"
	Reopen Triage = "reopen" // back to the backlog, which pauses a schedule
	Resume Triage = "resume" // a standing ticket goes back on its schedule
)

// Triage moves a ticket that is in no open delivery. One that is has a card to decide on instead.
func (d *Dispatcher) Triage(ctx context.Context, ref string, how Triage) (*ticket.Ticket, error) {
	t, release, err := d.take(ctx, ref)
	if err != nil {
		return nil, err
	}
	defer release()
	now, err := d.lookSettled(ctx, t)
	if err != nil {
		return nil, err
	}
	if row := now.DeliveryOf[t.Key]; row != nil {
		return nil, errs.Coded(errs.Conflict, "tickets_in_flight", errs.Args{"DeliveryID": row.ID})
	}
	if now.RunOf[t.Key] != nil {
		return nil, alreadyRunning()
	}
	if t, err = d.triage(ctx, t, how); err != nil || now.UnheededOf[t.Key] == nil {
		return t, err
	}
	defer d.announce(t.Key)
	return t, d.DB.Write(ctx, func(tx db.Tx) error { return tx.HeedRuns(ctx, t.Key) })
}

func (d *Dispatcher) triage(ctx context.Context, t *ticket.Ticket, how Triage) (*ticket.Ticket, error) {
	switch {
	case how == Reopen:
		return d.move(ctx, t.Key, ticket.Open)
	case t.Kind() == ticket.Standing && (how == Accept || how == Resume):
		return d.arm(ctx, t)
	case how == Resume:
		return nil, errs.Invalidf("“%s” has no schedule to resume. Start it instead.", t.Name)
	case how == Cancel && t.Kind() != ticket.Oneshot:
		return nil, errs.Invalidf("“%s” is a %s ticket, which is never finished. Reopen it to put it at rest, or delete it.", t.Name, t.Kind())
	case how != Accept && how != Cancel:
		return nil, errs.Invalidf("A ticket can be accepted, cancelled, reopened or resumed; %q is none of these.", how)
	}
	return d.Tickets.Update(ctx, t.Key, func(edit *ticket.Edit) error {
		if edit.Accept(d.Now()); how == Cancel {
			edit.Set("tempered", false)
		}
		return nil
	})
}
