package dispatch

import (
	"context"
	"slices"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

// Claim keeps every other worker off a ticket until the run of this one ends.
func (d *Dispatcher) Claim(ctx context.Context, ref, workerID string) (*ticket.Ticket, error) {
	t, release, err := d.takeToRun(ctx, ref)
	if err != nil {
		return nil, err
	}
	defer release()
	now, err := d.DB.Activity(ctx)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(now.Runs, func(run *db.Run) bool { return run.WorkerID == workerID })
	if at < 0 || workerID == "" {
		return nil, errs.NotFoundf("No worker with the id %q is running. A worker's id is the last part of its SWITCHYARD_WORKER_DIR.", workerID)
	}
	run, other := now.Runs[at], now.RunOf[t.Key]
	if other != nil && other != run || now.DeliveryOf[t.Key] != nil || claimed(now, t) && t.Shuttle.Runtime.ClaimedBy != run.ID {
		return nil, alreadyRunning()
	}
	return d.Tickets.Update(ctx, t.Key, func(edit *ticket.Edit) error { return MarkClaimed(edit, run.ID) })
}

// MarkClaimed writes a claim into the ticket itself, so that it needs no server and is seen before any later arming.
func MarkClaimed(edit *ticket.Edit, runID string) error {
	t := edit.Ticket
	if t.Status != ticket.Open && (t.Shuttle == nil || t.Shuttle.Runtime.ClaimedBy != runID) {
		return errs.New(errs.Conflict, "already_armed", "“%s” is %s, so it may have a worker already. Only a ticket with status: open can be claimed.", t.Name, t.Status)
	}
	if t.ID == "" {
		edit.Set("id", ticket.NewID())
	}
	edit.Set("shuttle.runtime.claimed_by", runID)
	return nil
}

func claimed(now *db.Activity, t *ticket.Ticket) bool {
	return t.Shuttle != nil && slices.ContainsFunc(now.Runs, func(run *db.Run) bool { return run.ID == t.Shuttle.Runtime.ClaimedBy })
}

// claimedBy reads the stores first, because the worker's last claim may be only an instant old.
func (d *Dispatcher) claimedBy(ctx context.Context, run *db.Run) (tickets []*ticket.Ticket, err error) {
	if err := d.Tickets.Scan(ctx); err != nil {
		return nil, err
	}
	for _, t := range d.Tickets.All() {
		if t.Shuttle != nil && t.Shuttle.Runtime.ClaimedBy == run.ID {
			tickets = append(tickets, t)
		}
	}
	return tickets, nil
}
