package db

import (
	"context"
	"time"
)

// Worker is one supervised agent process. Its output is in the run's folder, never here.
type Worker struct {
	ID        string `bun:",pk"`
	RunID     string
	Agent     string
	Harness   string
	Dir       string
	SessionID string
	Resumed   bool
	Sandboxed bool
	// Told counts the run's messages that this worker's session has been given, and Prompted those it had at its start.
	Told, Prompted int
	Ending         string
	// Tokens and cost are as the harness reported them: cumulative over a session's resumes.
	InputTokens  int64
	OutputTokens int64
	CostUSD      *float64 `bun:"cost_usd"`
	StartedAt    time.Time
	EndedAt      time.Time `bun:",nullzero"`
}

// Worker loads one worker.
func (r Reader) Worker(ctx context.Context, id string) (*Worker, error) {
	return one[Worker](ctx, r.conn.NewSelect().Where("id = ?", id), "worker "+id)
}

// WorkersFor lists those that worked on a ticket, oldest first, across runs and generations.
func (r Reader) WorkersFor(ctx context.Context, ticketID string) ([]*Worker, error) {
	query := r.conn.NewSelect().OrderExpr("rowid").Where("run_id IN (SELECT run_id FROM run_tickets WHERE ticket_id = ?)", ticketID)
	return many[Worker](ctx, query, "the workers of ticket "+ticketID)
}

// InsertWorker records a worker before it is spawned.
func (t Tx) InsertWorker(ctx context.Context, worker *Worker) error {
	return exec(ctx, t.conn.NewInsert().Model(worker), "record a worker")
}

// SaveWorker records how a worker ended.
func (t Tx) SaveWorker(ctx context.Context, worker *Worker) error {
	return exec(ctx, t.conn.NewUpdate().Model(worker).WherePK(), "save worker "+worker.ID)
}
