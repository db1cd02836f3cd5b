// Package landing holds what happens to a settled delivery without a click.
package landing

import (
	"context"
	"log/slog"
	"slices"
	"sync"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/project"
	"switchyard/server/ticket"
)

// Autopilot takes the one action that a delivery's mode names, through the same guarded decision as a person's click.
// On any trouble the delivery stays as a card.
type Autopilot struct {
	DB         *db.DB
	Events     *events.Hub
	Tickets    *ticket.Index
	Deliveries *delivery.Service

	busy sync.Map
}

// Run acts until ctx ends.
func (a *Autopilot) Run(ctx context.Context) {
	changes := a.Events.Subscribe()
	defer changes.Close()
	var tasks sync.WaitGroup
	defer tasks.Wait()
	for due := true; ; {
		if due {
			if err := a.survey(ctx, &tasks); err != nil && ctx.Err() == nil {
				slog.Warn("automatic deliveries wait for the next change", "error", err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-changes.Ready:
			queued, missed := changes.Drain()
			due = missed || slices.ContainsFunc(queued, func(e events.Event) bool { return e.Type.OfState() })
		}
	}
}

func (a *Autopilot) survey(ctx context.Context, tasks *sync.WaitGroup) error {
	now, err := a.DB.Activity(ctx)
	if err != nil {
		return err
	}
	for _, d := range now.Deliveries {
		unwritten := slices.ContainsFunc(d.TicketIDs, func(id string) bool { return now.EffectOf[id] != nil && !now.EffectOf[id].Parked() })
		if !d.AutoPending || d.Operation != "" || unwritten || a.Deliveries.Admit(d.ProjectID) != nil {
			continue
		}
		if _, taken := a.busy.LoadOrStore(d.ID, true); taken {
			continue
		}
		tasks.Go(func() {
			defer a.busy.Delete(d.ID)
			if err := a.land(ctx, d); err != nil {
				slog.Info("left as a card", "delivery", d.ID, "cause", err)
			}
		})
	}
	return nil
}

func (a *Autopilot) land(ctx context.Context, d *db.Delivery) error {
	action := delivery.CreatePR
	if d.Decision == db.NoChanges {
		action = delivery.Acknowledge
	} else if d.Mode == project.DeliveryAutoMerge {
		action = delivery.MergeLocal
	}
	if doubt := a.doubt(ctx, d, action); doubt != nil {
		return a.Deliveries.LeaveToPerson(ctx, d.ID, errs.From(doubt))
	}
	_, _, err := a.Deliveries.Decide(ctx, delivery.Request{DeliveryID: d.ID, Action: action, Expected: d.Decision, Automatic: true})
	return err
}

// doubt gives a reason why a person should look first.
func (a *Autopilot) doubt(ctx context.Context, d *db.Delivery, action delivery.Action) error {
	if err := delivery.CheckUntriaged(ctx, a.Tickets, d); err != nil {
		return err
	}
	preview, err := a.Deliveries.Preview(ctx, d, action)
	switch {
	case err != nil:
		return err
	case action == delivery.MergeLocal && preview.Verify == "":
		return delivery.AutoHeld("no_verify")
	case preview.Unpushed > 0:
		return delivery.AutoHeld("unpushed")
	}
	return nil
}
