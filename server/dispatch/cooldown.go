package dispatch

import (
	"reflect"
	"slices"
	"time"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

// cooldown is how long a refusal stands, if nothing changes, before the outside world is asked again.
const cooldown = 5 * time.Minute

// attempt is what a launch, or a worker's start, was tried with.
type attempt struct {
	tickets []*ticket.Ticket
	epoch   int
}

// refusal is what the outside world said to a launch.
type refusal struct {
	attempt
	cause *errs.Error
	at    time.Time
}

// attemptOn is taken before the try, so that a change made during it still counts.
func (d *Dispatcher) attemptOn(tickets ...*ticket.Ticket) attempt {
	d.mu.Lock()
	defer d.mu.Unlock()
	return attempt{tickets: tickets, epoch: d.epoch}
}

// repeats reports whether trying these tickets now would be the same attempt. It needs d.mu held.
func (d *Dispatcher) repeats(last attempt, tickets ...*ticket.Ticket) bool {
	return last.epoch == d.epoch && slices.EqualFunc(last.tickets, tickets, sameFile)
}

// sameFile relies on the index, which keeps one Ticket for as long as its file is unchanged. Only those that it has
// to mark are copied whenever any other ticket changes.
func sameFile(a, b *ticket.Ticket) bool {
	return a == b || a != nil && (a.Held || a.Stale || a.Problem != nil) && reflect.DeepEqual(a, b)
}

// cooling gives a ticket's refusal, if it still stands.
func (d *Dispatcher) cooling(t *ticket.Ticket) *errs.Error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if last, ok := d.refusals[t.Key]; ok && d.repeats(last.attempt, t) && d.Now().Sub(last.at) < cooldown {
		return last.cause
	}
	delete(d.refusals, t.Key)
	return nil
}

// remember starts a cooldown for a refusal, or clears it on success.
func (d *Dispatcher) remember(tried attempt, failure error) {
	key := tried.tickets[0].Key
	d.mu.Lock()
	if failure == nil {
		delete(d.refusals, key)
	} else {
		d.refusals[key] = refusal{attempt: tried, cause: errs.From(failure), at: d.Now()}
	}
	d.mu.Unlock()
	d.noteHold(key, errs.From(failure))
}

// due reports whether a run may have a worker now. One that could not start a worker is tried again after any change,
// and by a new server. It needs d.mu held.
func (d *Dispatcher) due(run *db.Run) bool {
	switch {
	case run.State != db.RunWaiting:
		return run.State == db.RunQueued
	case run.WaitUntil.IsZero():
		return false
	case !d.Now().Before(run.WaitUntil):
		return true
	case run.Wait.Code == usageLimit || run.Wait.Code == crashLoop:
		return false
	}
	return !d.repeats(d.tried[run.ID], d.ticketsOf(run)...)
}

// noteAttempt records what a run's worker is being started with.
func (d *Dispatcher) noteAttempt(run *db.Run, tried attempt) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.tried[run.ID] = tried
}

// ticketsOf has nil for a ticket that was deleted.
func (d *Dispatcher) ticketsOf(run *db.Run) []*ticket.Ticket {
	tickets := make([]*ticket.Ticket, len(run.TicketIDs))
	for i, id := range run.TicketIDs {
		tickets[i] = d.Tickets.Get(id)
	}
	return tickets
}
