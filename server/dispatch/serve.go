package dispatch

import (
	"context"
	"errors"
	"time"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/worker"
)

const (
	statusInterval = 100 * time.Millisecond
	// activityInterval keeps a flood of output from becoming a flood of events.
	activityInterval = 400 * time.Millisecond
)

// serve takes a run through one worker, spawned now or adopted. ctx ends with the server, and leaves the worker
// running; untilStopped also ends when a person presses Stop.
func (d *Dispatcher) serve(ctx, untilStopped context.Context, runID string) error {
	run, err := d.changeRun(ctx, runID, func(_ db.Tx, run *db.Run) error {
		switch {
		case run.State == db.RunEnded || run.WorkerID != "":
		case run.StopRequested:
			endRun(run, failureStopped, "", d.Now())
		case d.dueNow(run):
			run.State, run.Wait, run.WaitUntil = db.RunRunning, nil, time.Time{}
		}
		return nil
	})
	if err != nil || run.State != db.RunRunning {
		return err
	}
	var unstarted error
	if run.WorkerID == "" {
		d.setFault(run, nil)
		d.noteAttempt(run, d.attemptOn(d.ticketsOf(run)...))
		spec, err := d.enlist(untilStopped, run)
		if err != nil && (errors.Is(err, errStopped) || context.Cause(untilStopped) != nil) {
			return ctx.Err() // The next tick, or the next server, ends a stopped run.
		}
		if err != nil {
			return d.postpone(ctx, runID, err)
		}
		run.WorkerID = spec.WorkerID
		unstarted = d.Supervisors.Start(context.WithoutCancel(ctx), spec)
	}
	record, err := d.DB.Worker(ctx, run.WorkerID)
	if err != nil {
		return err
	}
	status, err := d.watch(ctx, untilStopped, run, record)
	if err != nil {
		return err
	}
	err = d.conclude(ctx, run, End{Worker: record, Status: status, Unstarted: unstarted})
	// The dispatcher's own stamps in the tickets are no reason to try again.
	d.noteAttempt(run, d.attemptOn(d.ticketsOf(run)...))
	return err
}

func (d *Dispatcher) dueNow(run *db.Run) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.due(run)
}

// postpone parks a run whose worker cannot start, with the reason for its card.
func (d *Dispatcher) postpone(ctx context.Context, runID string, cause error) error {
	_, err := d.changeRun(ctx, runID, func(tx db.Tx, run *db.Run) error {
		run.State, run.Wait, run.WaitUntil = db.RunWaiting, errs.From(cause), d.Now().Add(cooldown)
		if run.Wait.Code == usageLimit {
			run.WaitUntil = d.Now()
		}
		return lineUp(context.WithoutCancel(ctx), tx, run)
	})
	return err
}

// watch returns once the worker and all of its descendants have ended.
func (d *Dispatcher) watch(ctx, untilStopped context.Context, run *db.Run, record *db.Worker) (worker.Status, error) {
	ref := refOf(record)
	ticker := time.NewTicker(statusInterval)
	defer ticker.Stop()
	var looked time.Time
	for size := int64(-1); ; {
		status, err := d.Supervisors.Status(ref)
		if err != nil || status.State == worker.Ended {
			return status, err
		}
		if ctx.Err() != nil {
			return status, ctx.Err()
		}
		// Stop also keeps a worker that never started from starting late, and ends what a vanished one left.
		if status.State != worker.Alive || errors.Is(context.Cause(untilStopped), errStopped) {
			if err := d.Supervisors.Stop(ctx, ref); err != nil {
				return status, err
			}
			return d.Supervisors.Status(ref)
		}
		if time.Since(looked) >= activityInterval && status.PID != 0 {
			activity, err := d.Supervisors.Activity(ref, record.Harness)
			if err != nil {
				return status, err
			}
			if looked = time.Now(); activity.Size != size {
				size = activity.Size
				d.show(run, Live{PID: status.PID, TmuxSession: status.TmuxSession, Agent: record.Agent, StartedAt: record.StartedAt, Last: activity.Last})
			}
		}
		select {
		case <-ticker.C:
		case <-untilStopped.Done():
		}
	}
}

func (d *Dispatcher) show(run *db.Run, live Live) {
	d.setFault(run, nil)
	d.mu.Lock()
	d.serving[run.ID].live = live
	d.mu.Unlock()
	d.Events.Publish(events.Event{Type: events.RunActivity, ProjectID: run.ProjectID, TicketKeys: run.TicketIDs})
}

func refOf(record *db.Worker) worker.Ref { return worker.Ref{RunID: record.RunID, WorkerID: record.ID} }
