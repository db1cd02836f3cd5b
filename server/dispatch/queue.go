package dispatch

import (
	"context"
	"log/slog"
	"maps"
	"time"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/errs"
)

// Live is what is known of a run only while this server watches it.
type Live struct {
	PID         int
	TmuxSession string
	Agent       string
	StartedAt   time.Time
	// Last is the agent's latest step.
	Last agent.Event
}

// service is the one goroutine that may start, watch and conclude a run's worker.
type service struct {
	stop context.CancelFunc
	live Live
}

// serveRuns adopts running runs, ends stopped ones, and gives free slots to the oldest that are due.
func (d *Dispatcher) serveRuns(ctx context.Context, now *outlook) {
	d.mu.Lock()
	defer d.mu.Unlock()
	free := now.machine.MaxWorkers - len(d.serving)
	for _, run := range now.Runs {
		if run.State == db.RunRunning && d.serving[run.ID] == nil {
			free--
		}
	}
	for _, run := range now.Runs {
		due := run.State == db.RunQueued || run.State == db.RunWaiting && !run.WaitUntil.IsZero() && !d.Now().Before(run.WaitUntil)
		switch current := d.serving[run.ID]; {
		case current != nil:
			if run.StopRequested {
				current.stop()
			}
		case run.StopRequested || run.WorkerID != "":
			d.beginService(ctx, run.ID)
		case d.Deliveries.Admit(run.ProjectID) != nil:
		case run.State == db.RunRunning:
			d.beginService(ctx, run.ID)
		case due && (free > 0 || run.Forced):
			free--
			d.beginService(ctx, run.ID)
		}
	}
}

// beginService needs d.mu held.
func (d *Dispatcher) beginService(ctx context.Context, runID string) {
	untilStopped, stop := context.WithCancel(ctx)
	d.serving[runID] = &service{stop: stop}
	d.tasks.Go(func() {
		defer stop()
		if err := d.serve(ctx, untilStopped, runID); err != nil && ctx.Err() == nil {
			slog.Warn("the run will be served again", "run", runID, "error", err)
			select {
			case <-ctx.Done():
			case <-time.After(slowTick):
			}
		}
		d.mu.Lock()
		delete(d.serving, runID)
		d.mu.Unlock()
		d.Wake()
	})
}

// changeRun applies edit to the current row in one transaction, then announces it.
func (d *Dispatcher) changeRun(ctx context.Context, id string, edit func(db.Tx, *db.Run) error) (run *db.Run, err error) {
	ctx = context.WithoutCancel(ctx)
	err = d.DB.Write(ctx, func(tx db.Tx) (err error) {
		if run, err = tx.Run(ctx, id); err != nil {
			return err
		}
		if err := edit(tx, run); err != nil {
			return err
		}
		return tx.SaveRun(ctx, run)
	})
	if err != nil {
		return nil, err
	}
	d.announce(run.TicketIDs...)
	return run, nil
}

// Holds gives the reason for each armed ticket that is not launching, by key.
func (d *Dispatcher) Holds() map[string]*errs.Error {
	d.mu.Lock()
	defer d.mu.Unlock()
	holds := make(map[string]*errs.Error, len(d.holds))
	maps.Copy(holds, d.holds)
	return holds
}

// Live gives the watched workers, by run id.
func (d *Dispatcher) Live() map[string]Live {
	d.mu.Lock()
	defer d.mu.Unlock()
	live := make(map[string]Live, len(d.serving))
	for id, current := range d.serving {
		live[id] = current.live
	}
	return live
}
