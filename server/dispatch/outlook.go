package dispatch

import (
	"context"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/project"
	"switchyard/server/ticket"
)

// outlook is one reading of what is under way, from which each ticket's Facts are drawn.
type outlook struct {
	*db.Activity
	machine     project.Machine
	stores      map[string]ticket.Store
	claimed     map[string]bool
	freeWorkers int
	overBudget  *errs.Error
	inReview    map[string]int
	limits      map[string]int
}

func (d *Dispatcher) look(ctx context.Context) (now *outlook, err error) {
	now = &outlook{stores: map[string]ticket.Store{}, claimed: map[string]bool{}, inReview: map[string]int{}, limits: map[string]int{}}
	// Claims are read first, so that a launch which finishes meanwhile is counted at least once.
	d.mu.Lock()
	for key := range d.claims {
		now.claimed[key] = true
	}
	d.mu.Unlock()
	if now.Activity, err = d.DB.Activity(ctx); err != nil {
		return nil, err
	}
	if now.machine, err = d.Projects.Machine(ctx); err != nil {
		return nil, err
	}
	if now.overBudget, err = d.overBudget(ctx, now.machine); err != nil {
		return nil, err
	}
	for _, store := range d.Tickets.Stores() {
		now.stores[store.Dir] = store
	}
	now.freeWorkers = now.machine.MaxWorkers
	for _, run := range now.Runs {
		if run.State != db.RunWaiting {
			now.freeWorkers--
		}
	}
	for _, row := range now.Deliveries {
		if row.PRURL == "" && row.Decision != db.ImplementationFailed && row.Decision != db.PRFailed || row.Decision == db.Building {
			now.inReview[row.ProjectID]++
		}
	}
	return now, nil
}

// lookSettled first writes a ticket's pending changes of status, which must not land on top of a person's.
func (d *Dispatcher) lookSettled(ctx context.Context, t *ticket.Ticket) (*outlook, error) {
	now, err := d.look(ctx)
	if err != nil || now.EffectOf[t.Key] == nil {
		return now, err
	}
	if err := d.Deliveries.Drain(ctx); err != nil {
		return nil, err
	}
	return d.look(ctx)
}

func (now *outlook) busy(t *ticket.Ticket) bool {
	return now.RunOf[t.Key] != nil || now.DeliveryOf[t.Key] != nil
}

// facts leaves Owner to the caller, which can ask for many at once.
func (d *Dispatcher) facts(ctx context.Context, now *outlook, t *ticket.Ticket) (Facts, error) {
	f := Facts{
		Host: d.Host, Now: d.Now(), Claimed: claimed(now.Activity, t), Store: now.stores[t.Store], Dependencies: d.Tickets.Dependencies(t),
		EffectPending: now.EffectOf[t.Key] != nil, FreeWorkers: now.freeWorkers, Cooling: d.cooling(t), OverBudget: now.overBudget,
	}
	in, ok := d.Projects.Of(t)
	if !ok {
		return f, nil
	}
	if _, known := now.limits[in.ID]; !known {
		settings, err := d.Projects.Settings(ctx, in.ID)
		if err != nil {
			return f, err
		}
		now.limits[in.ID] = settings.ReviewLimit
	}
	f.Recovering, f.InReview, f.ReviewLimit = d.Deliveries.Admit(in.ID) != nil, now.inReview[in.ID], now.limits[in.ID]
	return f, nil
}

// reserve counts a launch that has no row yet.
func (d *Dispatcher) reserve(now *outlook, t *ticket.Ticket) {
	now.freeWorkers--
	if in, ok := d.Projects.Of(t); ok && now.DeliveryOf[t.Key] == nil {
		now.inReview[in.ID]++
	}
}
