package dispatch

import (
	"context"
	"slices"
	"time"

	"switchyard/db"
	"switchyard/server/errs"
)

// limitSpacing lets the runs that waited out a usage limit go on one by one.
const limitSpacing = 15 * time.Second

func limitedOn(run *db.Run, harness string) bool {
	return run.Wait != nil && run.Wait.Code == usageLimit && run.Wait.Args["Harness"] == harness
}

// checkLimit refuses while another run has met the harness's usage limit, and its reset has not come.
func (d *Dispatcher) checkLimit(ctx context.Context, run *db.Run, harness string) error {
	runs, err := d.DB.OpenRuns(ctx)
	if err != nil || run.Forced {
		return err
	}
	if slices.ContainsFunc(runs, func(other *db.Run) bool { return limitedOn(other, harness) && resetOf(other).After(d.Now()) }) {
		return errs.Refusal(usageLimit, errs.Args{"Harness": harness})
	}
	return nil
}

// resetOf is zero for a run that only waits behind another.
func resetOf(run *db.Run) time.Time {
	reset, _ := time.Parse(time.RFC3339Nano, run.Wait.Args["Reset"])
	return reset
}

// lineUp puts a run that waits for a usage limit behind the others that wait for it.
func lineUp(ctx context.Context, tx db.Tx, run *db.Run) error {
	if run.Wait == nil || run.Wait.Code != usageLimit {
		return nil
	}
	runs, err := tx.OpenRuns(ctx)
	for _, other := range runs {
		if turn := other.WaitUntil.Add(limitSpacing); other.ID != run.ID && limitedOn(other, run.Wait.Args["Harness"]) && turn.After(run.WaitUntil) {
			run.WaitUntil = turn
		}
	}
	return err
}
