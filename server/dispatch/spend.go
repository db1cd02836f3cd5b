package dispatch

import (
	"context"
	"slices"
	"time"

	"switchyard/db"
	"switchyard/server/errs"
)

// The extent of a spend report.
const (
	SpendDays    = 30
	maxSpendDays = 366
	spendTickets = 50
)

// SpendReport is what the last days used.
type SpendReport struct {
	// Days ends with today, and leaves none out.
	Days  []db.DaySpend `json:"days"`
	Total db.Sum        `json:"total"`
	// Chat is the part of Total that belongs to no ticket.
	Chat    db.Sum           `json:"chat"`
	Tickets []db.TicketSpend `json:"tickets"`
	Budget  Budget           `json:"budget"`
}

// Budget is how today stands, in all projects together. A limit of 0 is none.
type Budget struct {
	USD     float64 `json:"daily_budget_usd"`
	Tokens  int     `json:"daily_tokens"`
	Today   db.Sum  `json:"today"`
	Reached bool    `json:"reached"`
}

// Spend reports on one project, or on all if its id is empty.
func (d *Dispatcher) Spend(ctx context.Context, projectID string, days int) (report SpendReport, err error) {
	if days < 1 || days > maxSpendDays {
		return report, errs.Invalidf("days must be a whole number from 1 to %d.", maxSpendDays)
	}
	if projectID != "" {
		if _, err := d.Projects.Get(projectID); err != nil {
			return report, err
		}
	}
	machine, err := d.Projects.Machine(ctx)
	if err != nil {
		return report, err
	}
	year, month, today := d.Now().Local().Date()
	for day := today - days + 1; day <= today; day++ {
		// Noon exists on every day, whatever the clocks do.
		report.Days = append(report.Days, db.DaySpend{Day: db.Day(time.Date(year, month, day, 12, 0, 0, 0, time.Local)), Sum: db.NoSpend()})
	}
	period := db.SpendFilter{From: report.Days[0].Day, To: report.Days[days-1].Day, ProjectID: projectID}
	err = d.DB.Read(ctx, func(r db.Reader) error { return report.fill(ctx, r, period) })
	for i, row := range report.Tickets {
		if t := d.Tickets.Get(row.TicketID); t != nil {
			report.Tickets[i].Name = t.Name
		}
	}
	report.Budget.USD, report.Budget.Tokens = machine.DailyBudgetUSD, machine.DailyTokens
	report.Budget.Reached = budgetHold(machine, report.Budget.Today) != nil
	return report, err
}

func (report *SpendReport) fill(ctx context.Context, r db.Reader, period db.SpendFilter) error {
	active, err := r.SpendByDay(ctx, period)
	if err != nil {
		return err
	}
	for _, day := range active {
		if i := slices.IndexFunc(report.Days, func(slot db.DaySpend) bool { return slot.Day == day.Day }); i >= 0 {
			report.Days[i] = day
		}
	}
	chat := period
	chat.Chat = true
	for sum, filter := range map[*db.Sum]db.SpendFilter{&report.Total: period, &report.Chat: chat, &report.Budget.Today: {From: period.To, To: period.To}} {
		if *sum, err = r.SpendSum(ctx, filter); err != nil {
			return err
		}
	}
	report.Tickets, err = r.SpendByTicket(ctx, period, spendTickets)
	return err
}

// TicketSpend is what a ticket's runs have used, in all of its generations.
type TicketSpend struct {
	Total db.Sum        `json:"total"`
	Runs  []db.RunSpend `json:"runs"`
}

// SpendOf takes a ticket's key.
func (d *Dispatcher) SpendOf(ctx context.Context, key string) (spend TicketSpend, err error) {
	err = d.DB.Read(ctx, func(r db.Reader) (err error) {
		if spend.Total, err = r.SpendSum(ctx, db.SpendFilter{TicketID: key}); err == nil {
			spend.Runs, err = r.SpendByRun(ctx, db.SpendFilter{TicketID: key})
		}
		return err
	})
	return spend, err
}
