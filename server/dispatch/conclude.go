package dispatch

import (
	"cmp"
	"context"
	"strings"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/ticket"
	"switchyard/server/worker"
)

// conclude records a worker's end and what follows from it, in one transaction.
func (d *Dispatcher) conclude(ctx context.Context, run *db.Run, record *db.Worker, status worker.Status, unstarted error) error {
	ctx = context.WithoutCancel(ctx)
	report, err := d.Supervisors.Report(refOf(record), record.Harness)
	if err != nil {
		return err
	}
	end := End{Worker: record, Status: status, Report: report}
	ending := end.Ending()
	record.Ending, record.EndedAt, record.SessionID = string(ending), d.Now(), cmp.Or(report.SessionID, record.SessionID)
	record.InputTokens, record.OutputTokens, record.CostUSD = report.InputTokens, report.OutputTokens, report.CostUSD
	d.stamp(ctx, run, func(edit *ticket.Edit) {
		stampSession(edit, record)
		if ending.clean() {
			edit.Set("shuttle.runtime.handed_off_at", record.EndedAt)
		}
		if outcome := edit.Ticket.Outcome; (ending == Closed || ending == Finished) && (outcome == "" || strings.HasPrefix(outcome, BlockedPrefix)) {
			edit.Set("outcome", gist(report.LastMessage))
		}
	})
	_, err = d.changeRun(ctx, run.ID, func(tx db.Tx, run *db.Run) error {
		if err := tx.SaveWorker(ctx, record); err != nil {
			return err
		}
		end.Follow(run, d.Now())
		if ending == NeverStarted && unstarted != nil && run.State != db.RunEnded {
			run.State, run.WaitUntil = db.RunWaiting, d.Now().Add(cooldown)
			run.Wait = errs.Refusal("worker_failed", errs.Args{"Detail": words(unstarted.Error())})
		}
		workers, err := tx.WorkersIn(ctx, record.Dir)
		run.Result.CostUSD = costOf(run.ID, workers)
		return err
	})
	return err
}

// BlockedPrefix marks a ticket's outcome as a question.
const BlockedPrefix = "Blocked:"

// gist is the first paragraph of a message, short enough for a ticket's outcome.
func gist(message string) string {
	const limit = 300
	paragraph, _, _ := strings.Cut(words(message), "\n\n")
	if letters := []rune(paragraph); len(letters) > limit {
		return string(letters[:limit]) + "…"
	}
	return paragraph
}

// costOf adds up one run's workers. A harness reports a session's cost so far, so a resume counts only its increase.
func costOf(runID string, workers []*db.Worker) *float64 {
	var total float64
	spent := map[string]float64{}
	for _, w := range workers {
		ours := w.RunID == runID && Ending(w.Ending) != NeverStarted
		if w.CostUSD == nil {
			if ours {
				return nil
			}
			continue
		}
		if ours {
			total += max(0, *w.CostUSD-spent[w.SessionID])
		}
		spent[w.SessionID] = max(spent[w.SessionID], *w.CostUSD)
	}
	return &total
}
