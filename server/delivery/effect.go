package delivery

import (
	"context"
	"errors"
	"log/slog"
	"slices"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/ticket"
)

// What can happen to a delivery's tickets. These names are stored in the outbox.
const (
	launched = "launched"
	finished = "finished" // the run succeeded, or a continuation's ended in any way
	failed   = "failed"
	accepted = "accepted"
	returned = "returned" // discarded or refined
	restored = "restored" // a discard was undone
)

// transitions says from which statuses each event moves a ticket, and to which. A ticket that is anywhere else,
// or is tempered either way, has been triaged by a person and is left alone.
var transitions = map[string]struct {
	from []ticket.Status
	to   ticket.Status
}{
	launched: {[]ticket.Status{ticket.Open, ticket.Active, ticket.Closed}, ticket.Active},
	finished: {[]ticket.Status{ticket.Active}, ticket.Closed},
	failed:   {[]ticket.Status{ticket.Active}, ticket.Open},
	accepted: {[]ticket.Status{ticket.Closed}, ticket.Closed},
	returned: {[]ticket.Status{ticket.Closed}, ticket.Open},
	restored: {[]ticket.Status{ticket.Open}, ticket.Closed},
}

// Drain applies the outbox in order for each ticket. An effect that cannot be applied holds only its own ticket.
func (s *Service) Drain(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx)
	s.draining.Lock()
	defer s.draining.Unlock()
	effects, err := s.DB.PendingEffects(ctx)
	if err != nil {
		return err
	}
	stuck := map[string]bool{}
	for _, effect := range effects {
		if stuck[effect.TicketID] {
			continue
		}
		record, wasStuck := db.Tx.FinishEffect, effect.Failure != ""
		if failure := s.apply(ctx, effect); failure != nil {
			stuck[effect.TicketID] = true
			if effect.Failure == detail(failure) {
				continue
			}
			effect.Failure, record = detail(failure), db.Tx.SaveEffect
		}
		if err := s.DB.Write(ctx, func(tx db.Tx) error { return record(tx, ctx, effect) }); err != nil {
			return err
		}
		s.Events.Publish(events.Event{Type: events.TicketChanged, TicketKeys: []string{effect.TicketID}})
		if wasStuck || stuck[effect.TicketID] {
			if err := s.disclose(ctx, effect, stuck[effect.TicketID]); err != nil {
				return err
			}
		}
	}
	return nil
}

// disclose says on an ended delivery that one of its tickets could not be written, for as long as that is so.
func (s *Service) disclose(ctx context.Context, effect *db.TicketEffect, stuck bool) error {
	if d, err := s.DB.Delivery(ctx, effect.DeliveryID); err != nil || !d.Ended() {
		return err
	}
	_, err := s.change(ctx, effect.DeliveryID, func(_ db.Tx, d *db.Delivery) error {
		d.CleanupWarnings = slices.DeleteFunc(d.CleanupWarnings, func(w *errs.Error) bool { return w.Args["Ticket"] == effect.TicketID })
		if stuck {
			d.CleanupWarnings = append(d.CleanupWarnings, warning("ticket_unwritten", errs.Args{"Ticket": effect.TicketID, "Detail": effect.Failure}))
		}
		reportCleanup(d)
		return nil
	})
	return err
}

// drainSoon follows a commit that queued effects. They are durable, and the dispatcher's tick drains again.
func (s *Service) drainSoon(ctx context.Context) {
	if err := s.Drain(ctx); err != nil {
		slog.Warn("ticket effects stay queued for the next tick", "error", err)
	}
}

// apply checks the ticket under its file's lock, so replaying an effect after a crash changes nothing twice.
func (s *Service) apply(ctx context.Context, effect *db.TicketEffect) error {
	owners, err := s.DB.Owners(ctx, effect.TicketID)
	if err != nil {
		return err
	}
	if owner := owners[effect.TicketID]; owner == nil || owner.DeliveryID != effect.DeliveryID {
		return nil
	}
	if s.Tickets.Get(effect.TicketID) == nil {
		if slices.ContainsFunc(s.Tickets.Stores(), func(store ticket.Store) bool { return !store.Scanned && !store.Stale }) {
			return errors.New("its store has not been read yet")
		}
		return nil // The ticket was deleted.
	}
	_, err = s.Tickets.Update(ctx, effect.TicketID, func(edit *ticket.Edit) error {
		move := transitions[effect.Event]
		triaged := edit.Ticket.Done() || edit.Ticket.Cancelled()
		if triaged || !slices.Contains(move.from, edit.Ticket.Status) {
			return nil
		}
		edit.Set("status", move.to)
		edit.Set("shuttle.runtime.delivery_id", effect.DeliveryID)
		if move.to == ticket.Closed {
			edit.Set("closed-at", s.Now())
		} else {
			edit.Unset("closed-at")
		}
		if effect.Event == accepted {
			edit.Set("tempered", true)
		} else {
			edit.Unset("tempered")
		}
		return nil
	})
	return err
}

// CheckUntriaged holds an automatic action back unless every ticket's file, read now, is still in review.
func CheckUntriaged(ctx context.Context, tickets *ticket.Index, d *db.Delivery) error {
	for _, id := range d.HeldTickets() {
		if file, err := tickets.Read(ctx, id); err != nil || !InReview(file.Ticket) {
			return AutoHeld("triaged")
		}
	}
	return nil
}

// AutoHeld says why an automatic action was left to a person.
func AutoHeld(reason string) error { return errs.Refusal("auto_held", nil).Because(reason) }

// InReview reports whether a ticket stands where a settled delivery left it.
func InReview(t *ticket.Ticket) bool {
	return t != nil && t.Status == ticket.Closed && !t.Done() && !t.Cancelled()
}
