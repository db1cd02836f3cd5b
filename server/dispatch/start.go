package dispatch

import (
	"context"
	"slices"
	"strings"
	"time"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

func checkOrder(order delivery.Order) error {
	if !slices.Contains([]string{"", resumePrevious, resumeFresh, resumeContinue}, order.ResumeMode) {
		return errs.Invalidf("resume_mode must be previous, fresh or continue, not %q.", order.ResumeMode)
	}
	if strings.ContainsRune(order.Message, 0) {
		return errs.Invalidf("The message holds a NUL character. Remove it and send again.")
	}
	return nil
}

// Start arms a ticket and launches it if it can go now. If it must wait its turn, waiting says for what.
// On a failed delivery or a paused run it goes on from the kept work.
func (d *Dispatcher) Start(ctx context.Context, ref string, order delivery.Order) (waiting *errs.Error, err error) {
	if err := checkOrder(order); err != nil {
		return nil, err
	}
	t, release, err := d.take(ctx, ref)
	if err != nil {
		return nil, err
	}
	defer release()
	now, err := d.look(ctx)
	if err != nil {
		return nil, err
	}
	if run := now.RunOf[t.Key]; run != nil {
		return nil, d.hurry(ctx, run.ID, order)
	}
	if row := now.DeliveryOf[t.Key]; row != nil {
		return nil, d.startAgain(ctx, row, order)
	}
	if t, err = d.arm(ctx, t); err != nil {
		return nil, err
	}
	f, err := d.facts(ctx, now, t)
	if err != nil {
		return nil, err
	}
	f.Asked, f.Force = true, order.Force
	hold := Hold(t, f)
	switch {
	case hold == nil:
		err = d.launchOne(context.WithoutCancel(ctx), t, order)
		d.remember(t, err)
		if err != nil {
			d.noteHold(t.Key, errs.From(err))
		}
		return nil, err
	case Forceable(hold) && order.Message == "":
		d.noteHold(t.Key, hold)
		return hold, nil
	}
	// A message has nowhere to be kept until there is a run, so the caller keeps it.
	d.noteHold(t.Key, hold)
	return nil, hold
}

// noteHold makes a reason visible before the next tick would.
func (d *Dispatcher) noteHold(key string, hold *errs.Error) {
	holds := d.Holds()
	holds[key] = hold
	d.setHolds(holds)
}

// take claims a ticket of this host's and reads it again.
func (d *Dispatcher) take(ctx context.Context, ref string) (*ticket.Ticket, func(), error) {
	t, err := d.own(ref)
	if err != nil {
		return nil, nil, err
	}
	release, err := d.claim(ctx, t.Key)
	if err != nil {
		return nil, nil, err
	}
	document, err := d.Tickets.Read(ctx, t.Key)
	if err != nil {
		release()
		return nil, nil, err
	}
	return document.Ticket, release, nil
}

// own finds a ticket that this host may run and edit.
func (d *Dispatcher) own(ref string) (*ticket.Ticket, error) {
	t, err := d.Tickets.Find(ref)
	if err == nil && Foreign(t, d.Host) {
		return nil, errs.Refusal("other_host", errs.Args{"Host": t.Shuttle.Host})
	}
	return t, err
}

// arm gives a ticket what it lacks to run here, and sets it active. Doing so also confirms a rewound file.
func (d *Dispatcher) arm(ctx context.Context, t *ticket.Ticket) (*ticket.Ticket, error) {
	owners, err := d.DB.Owners(ctx, t.Key)
	if err != nil {
		return nil, err
	}
	return d.Tickets.Update(ctx, t.Key, func(edit *ticket.Edit) error {
		d.complete(edit)
		setStatus(edit, ticket.Active)
		if owner := owners[t.Key]; owner != nil {
			edit.Set("shuttle.runtime.delivery_id", owner.DeliveryID)
		}
		return nil
	})
}

// complete fills in the shuttle block, and gives plain Markdown an id along with it.
func (d *Dispatcher) complete(edit *ticket.Edit) {
	t, block := edit.Ticket, edit.Ticket.Shuttle
	if block == nil {
		block = &ticket.Shuttle{}
		if t.ID == "" {
			edit.Set("id", ticket.NewID())
		}
		edit.Set("shuttle.kind", ticket.Oneshot)
	}
	if block.Host == "" {
		edit.Set("shuttle.host", d.Host)
	}
	if in, ok := d.Projects.Of(t); ok && block.ProjectDir == "" {
		edit.Set("shuttle.project_dir", in.Path)
	}
}

// completeAtRest does not arm a file that only its lack of a block kept from running.
func (d *Dispatcher) completeAtRest(edit *ticket.Edit) {
	if t := edit.Ticket; t.Status == ticket.Active && (t.Shuttle == nil || t.Shuttle.Host == "") {
		edit.Set("status", ticket.Open)
	}
	d.complete(edit)
}

func setStatus(edit *ticket.Edit, status ticket.Status) {
	edit.Set("status", status)
	edit.Unset("tempered")
	edit.Unset("closed-at")
}

// hurry ends a run's wait, or lets a queued one past max_workers. It never makes a second worker.
func (d *Dispatcher) hurry(ctx context.Context, runID string, order delivery.Order) error {
	_, err := d.changeRun(ctx, runID, func(_ db.Tx, run *db.Run) error {
		if run.State != db.RunWaiting && (run.State != db.RunQueued || !order.Force) {
			return alreadyRunning()
		}
		tell(run, order)
		return nil
	})
	return err
}

// tell adds an order to a run that has not ended, and queues it if it was waiting.
func tell(run *db.Run, order delivery.Order) {
	if order.Message != "" {
		run.Messages = append(run.Messages, order.Message)
	}
	if order.ResumeMode != "" && order.ResumeMode != resumeContinue {
		run.ResumeMode = order.ResumeMode
	}
	if run.Forced = run.Forced || order.Force; run.State == db.RunWaiting {
		run.State, run.Wait, run.WaitUntil = db.RunQueued, nil, time.Time{}
	}
}

// startAgain revises a delivery that failed, that has a pull request, or that is given a message. Other work must be
// decided on first.
func (d *Dispatcher) startAgain(ctx context.Context, row *db.Delivery, order delivery.Order) error {
	switch {
	case row.Decision == db.Building:
		return alreadyRunning()
	case row.Decision != db.ImplementationFailed && row.PRURL == "" && order.Message == "":
		return errs.Coded(errs.Conflict, "tickets_in_flight", errs.Args{"DeliveryID": row.ID})
	}
	_, _, err := d.Deliveries.Decide(ctx, delivery.Request{DeliveryID: row.ID, Action: delivery.Revise, Expected: row.Decision, Order: order})
	return err
}

func alreadyRunning() error { return errs.Coded(errs.Conflict, "already_running", nil) }

// Message reaches a ticket's agent: as the answer to its question, as its next turn if it is working, or else with a
// new run.
func (d *Dispatcher) Message(ctx context.Context, ref, text string) error {
	order := delivery.Order{Message: text, ResumeMode: resumeContinue}
	if strings.TrimSpace(text) == "" {
		return errs.Invalidf("The message is empty. Write what the agent should know.")
	}
	if err := checkOrder(order); err != nil {
		return err
	}
	t, err := d.own(ref)
	if err != nil {
		return err
	}
	now, err := d.DB.Activity(ctx)
	if err != nil {
		return err
	}
	if run := now.RunOf[t.Key]; run != nil {
		_, err = d.changeRun(ctx, run.ID, func(_ db.Tx, run *db.Run) error {
			if run.State == db.RunEnded {
				return errs.New(errs.Conflict, "run_ended", "The run has just ended. Send the message again to go on from its work.")
			}
			tell(run, order)
			return nil
		})
		return err
	}
	_, err = d.Start(ctx, t.Key, order)
	return err
}
