package dispatch

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/project"
)

// DailyBudget is the hold on new work once the day's budget is used up.
const DailyBudget = "daily_budget"

// overBudget is nil while today's known spend is under both budgets.
func (d *Dispatcher) overBudget(ctx context.Context, machine project.Machine) (hold *errs.Error, err error) {
	if machine.DailyBudgetUSD > 0 || machine.DailyTokens > 0 {
		var spent db.Sum
		today := db.Day(d.Now())
		spent, err = d.DB.SpendSum(ctx, db.SpendFilter{From: today, To: today})
		hold = budgetHold(machine, spent)
	}
	return hold, err
}

func budgetHold(machine project.Machine, spent db.Sum) *errs.Error {
	switch {
	case machine.DailyBudgetUSD > 0 && spent.Cost() >= machine.DailyBudgetUSD:
		return errs.Refusal(DailyBudget, errs.Args{"Limit": fmt.Sprintf("%.2f", machine.DailyBudgetUSD)}).Because("dollars")
	case machine.DailyTokens > 0 && spent.Tokens() >= int64(machine.DailyTokens):
		return errs.Refusal(DailyBudget, errs.Args{"Limit": humanize.Comma(int64(machine.DailyTokens))}).Because("tokens")
	}
	return nil
}

// begun reports whether a run has had a worker. The budget lets such a run finish.
func begun(run *db.Run) bool { return run.Result.Agent != "" }
