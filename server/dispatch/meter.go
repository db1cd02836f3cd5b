package dispatch

import (
	"cmp"
	"context"
	"reflect"
	"time"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/events"
	"switchyard/server/worker"
)

// meterInterval is how often a working agent's spend is read, and its run's ceilings checked.
const meterInterval = time.Second

// meter books one worker's spend.
type meter struct {
	gauge  *worker.Gauge
	blank  db.Spend
	booked *db.Spend
}

func (d *Dispatcher) newMeter(ctx context.Context, run *db.Run, record *db.Worker, status worker.Status) (*meter, error) {
	workers, err := d.DB.WorkersFor(ctx, run.TicketIDs[0])
	var earlier agent.Used
	for _, w := range workers {
		if record.Resumed && w.ID != record.ID && w.SessionID == record.SessionID && w.InputTokens > 0 {
			earlier = agent.Used{Input: w.InputTokens, Output: w.OutputTokens, CostUSD: w.CostUSD}
		}
	}
	return &meter{
		gauge: d.Supervisors.Gauge(refOf(record), d.agentOf(record), record.SessionID, status.StartedAt, earlier),
		blank: db.Spend{SourceID: record.ID, RunID: run.ID, ProjectID: run.ProjectID, Agent: record.Agent},
	}, err
}

// agentOf is for finding a worker's transcript: the agent's own environment may give its harness another folder.
func (d *Dispatcher) agentOf(record *db.Worker) agent.Agent {
	if known, err := d.Agents.Get(record.Agent); err == nil && known.Harness == record.Harness {
		return known
	}
	return agent.Agent{Harness: record.Harness}
}

// read gives all that the worker has used, with what is new in it dated at.
func (m *meter) read(at time.Time) (db.Spend, error) {
	used, known, err := m.gauge.Read()
	spend := m.blank
	if spend.Day = db.Day(at); known {
		spend.InputTokens, spend.OutputTokens, spend.CostUSD = &used.Input, &used.Output, used.CostUSD
	}
	return spend, err
}

// book records what a live worker has used, if that has changed.
func (d *Dispatcher) book(ctx context.Context, run *db.Run, m *meter) error {
	spend, err := m.read(d.Now())
	if err != nil || reflect.DeepEqual(m.booked, &spend) {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	if err := d.DB.Write(ctx, func(tx db.Tx) error { return tx.RecordSpend(ctx, spend) }); err != nil {
		return err
	}
	m.booked = &spend
	d.Events.Publish(events.Event{Type: events.RunActivity, ProjectID: run.ProjectID, TicketKeys: run.TicketIDs})
	return nil
}

// finalSpend also notes how long the worker worked. Both go by when it ended, which may be long before any server saw it.
func (d *Dispatcher) finalSpend(ctx context.Context, run *db.Run, end End) (db.Spend, error) {
	record := end.Worker
	activity, err := d.Supervisors.Activity(refOf(record), record.Harness)
	if err != nil {
		return db.Spend{}, err
	}
	ended := d.Now().Add(-time.Since(cmp.Or(end.Status.EndedAt, activity.LastAt, end.Status.StartedAt, time.Now())))
	if !end.Status.Interactive {
		record.Worked = max(0, ended.Sub(record.StartedAt))
	}
	m, err := d.newMeter(ctx, run, record, end.Status)
	if err != nil {
		return db.Spend{}, err
	}
	spend, err := m.read(ended)
	if ending := end.Ending(); ending == NeverStarted || ending == ResumeRefused {
		spend.InputTokens, spend.OutputTokens = new(int64), new(int64)
	}
	return spend, err
}

// costOf is nil unless the cost of every worker of the run is known.
func costOf(ctx context.Context, tx db.Tx, runID string) (*float64, error) {
	sum, err := tx.SpendSum(ctx, db.SpendFilter{RunID: runID})
	if err != nil || sum.CostIncomplete {
		return nil, err
	}
	return sum.CostUSD, nil
}
