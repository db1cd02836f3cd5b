package dispatch

import (
	"context"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/project"
)

// RunCeiling is the wait of a run that has used up its allowance of minutes or tokens.
const RunCeiling = "run_ceiling"

// limitsOf has none for a project that has left the list, whose runs must still be able to end.
func (d *Dispatcher) limitsOf(ctx context.Context, run *db.Run) (project.Settings, error) {
	limits, err := d.Projects.Settings(ctx, run.ProjectID)
	if errs.Is(err, "not_found") {
		return project.Settings{}, nil
	}
	return limits, err
}

// ceilingOf says which ceiling the run has reached, if any, and how many workers it has had. working is the time of the
// one that has not ended. It goes by the database alone, so a new server comes to the same answer.
func ceilingOf(ctx context.Context, r db.Reader, run *db.Run, limits project.Settings, working time.Duration) (reached *errs.Error, had int, err error) {
	if limits.RunMinutes == 0 && limits.RunTokens == 0 {
		return nil, 0, nil
	}
	workers, err := r.WorkersOf(ctx, run.ID)
	if err != nil || len(workers) <= run.Excused {
		return nil, 0, err
	}
	var counted []string
	for _, w := range workers[run.Excused:] {
		counted, working = append(counted, w.ID), working+w.Worked
	}
	sum, err := r.SpendSum(ctx, db.SpendFilter{Sources: counted})
	switch {
	case limits.RunTokens > 0 && sum.Tokens() >= int64(limits.RunTokens):
		reached = errs.Refusal(RunCeiling, errs.Args{"Limit": humanize.Comma(int64(limits.RunTokens))}).Because("tokens")
	case limits.RunMinutes > 0 && working.Minutes() >= float64(limits.RunMinutes):
		reached = errs.Refusal(RunCeiling, errs.Args{"Limit": strconv.Itoa(limits.RunMinutes)}).Because("minutes")
	}
	return reached, len(workers), err
}

// atCeiling reports whether a live worker must be stopped. The time of one in a terminal is mostly the person's.
func (d *Dispatcher) atCeiling(ctx context.Context, run *db.Run, record *db.Worker, interactive bool) (bool, error) {
	limits, err := d.limitsOf(ctx, run)
	if err != nil {
		return false, err
	}
	var working time.Duration
	if !interactive {
		working = d.Now().Sub(record.StartedAt)
	}
	reached, _, err := ceilingOf(ctx, d.DB.Reader, run, limits, working)
	return reached != nil, err
}

// pauseAtCeiling parks a run that is between two workers. Its next one then begins a new allowance.
func pauseAtCeiling(ctx context.Context, tx db.Tx, run *db.Run, limits project.Settings) (paused bool, err error) {
	reached, had, err := ceilingOf(ctx, tx.Reader, run, limits, 0)
	if err != nil || reached == nil {
		return false, err
	}
	run.State, run.Wait, run.WaitUntil, run.Excused, run.Crashes = db.RunWaiting, reached, time.Time{}, had, 0
	return true, nil
}
