package dispatch

import (
	"context"
	"time"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

// stopPatience is how long Stop waits to see the run end. The request is durable, so it ends later in any case.
const stopPatience = 20 * time.Second

// Stop ends a ticket's run and keeps its work. An armed ticket that has no run yet goes back to the backlog.
// The ticket's file may be unreadable or gone: a run can always be stopped.
func (d *Dispatcher) Stop(ctx context.Context, ref string) error {
	key := ref
	t, unknown := d.Tickets.Find(ref)
	if unknown == nil {
		key = t.Key
	}
	release, err := d.claim(ctx, key)
	if err != nil {
		return err
	}
	defer release()
	now, err := d.DB.Activity(ctx)
	if err != nil {
		return err
	}
	run := now.RunOf[key]
	switch {
	case run != nil:
		return d.stopRun(ctx, run)
	case unknown != nil:
		return unknown
	case Armed(t) && !Foreign(t, d.Host) && now.DeliveryOf[key] == nil:
		_, err := d.Tickets.Update(ctx, key, func(edit *ticket.Edit) error {
			setStatus(edit, ticket.Open)
			return nil
		})
		return err
	}
	return errs.New(errs.Conflict, "not_running", "“%s” is not running, so there is nothing to stop.", t.Name)
}

func (d *Dispatcher) stopRun(ctx context.Context, run *db.Run) error {
	changes := d.Events.Subscribe()
	defer changes.Close()
	_, err := d.changeRun(ctx, run.ID, func(_ db.Tx, run *db.Run) error {
		run.StopRequested = true
		return nil
	})
	if err != nil {
		return err
	}
	for deadline := time.After(stopPatience); ; {
		now, err := d.DB.Activity(ctx)
		if err != nil || stopped(now, run) {
			return err
		}
		select {
		case <-changes.Ready:
			changes.Drain()
		case <-deadline:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// stopped holds once the run has ended and, unless other units still run, its card and ticket say so.
func stopped(now *db.Activity, run *db.Run) bool {
	id := run.TicketIDs[0]
	if open := now.RunOf[id]; open != nil {
		return open.ID != run.ID
	}
	for _, other := range now.Runs {
		if other.DeliveryID == run.DeliveryID {
			return true
		}
	}
	row, effect := now.DeliveryOf[id], now.EffectOf[id]
	return (row == nil || row.Decision != db.Building) && (effect == nil || effect.Failure != "")
}
