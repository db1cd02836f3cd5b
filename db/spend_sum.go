package db

import (
	"context"
	"fmt"
	"time"

	"github.com/uptrace/bun"
)

// Sum adds up what is known of some spend. A figure is nil if no part of it is known, and incomplete if any is not.
type Sum struct {
	InputTokens      *int64   `json:"input_tokens"`
	OutputTokens     *int64   `json:"output_tokens"`
	TokensIncomplete bool     `json:"tokens_incomplete"`
	CostUSD          *float64 `bun:"cost_usd" json:"estimated_cost_usd"`
	CostIncomplete   bool     `json:"cost_incomplete"`
}

// NoSpend is the sum when nothing ran.
func NoSpend() Sum { return Sum{InputTokens: new(int64), OutputTokens: new(int64), CostUSD: new(0.0)} }

// Tokens counts the known ones.
func (s Sum) Tokens() int64 {
	if s.InputTokens == nil {
		return 0
	}
	return *s.InputTokens + *s.OutputTokens
}

// Cost is the known part.
func (s Sum) Cost() float64 {
	if s.CostUSD == nil {
		return 0
	}
	return *s.CostUSD
}

// sums keeps a known zero from standing for a sum whose other parts are all unknown.
const sums = `
	iif(count(input_tokens) < count(*) AND NOT total(input_tokens + output_tokens), NULL, coalesce(sum(input_tokens), 0)) AS input_tokens,
	iif(count(input_tokens) < count(*) AND NOT total(input_tokens + output_tokens), NULL, coalesce(sum(output_tokens), 0)) AS output_tokens,
	iif(count(cost_usd) < count(*) AND NOT total(cost_usd), NULL, total(cost_usd)) AS cost_usd,
	count(input_tokens) < count(*) AS tokens_incomplete, count(cost_usd) < count(*) AS cost_incomplete`

// SpendFilter narrows spend. Its zero value matches all of it.
type SpendFilter struct {
	// From and To are days, and both count.
	From, To                   string
	ProjectID, TicketID, RunID string
	Sources                    []string
	Chat                       bool
}

func (r Reader) spend(f SpendFilter) *bun.SelectQuery {
	query := r.conn.NewSelect().Table("spend").ColumnExpr(sums)
	for _, condition := range [][2]string{
		{"day >= ?", f.From}, {"day <= ?", f.To}, {"spend.project_id = ?", f.ProjectID}, {"run_id = ?", f.RunID},
		{"run_id IN (SELECT run_id FROM run_tickets WHERE ticket_id = ?)", f.TicketID},
	} {
		if condition[1] != "" {
			query.Where(condition[0], condition[1])
		}
	}
	if f.Sources != nil {
		query.Where("source_id IN (?)", bun.List(f.Sources))
	}
	if f.Chat {
		query.Where("run_id IS NULL")
	}
	return query
}

func scanSpend[T any](ctx context.Context, query *bun.SelectQuery) (into T, err error) {
	if err := query.Scan(ctx, &into); err != nil {
		return into, fmt.Errorf("add up spend: %w", err)
	}
	return into, nil
}

// SpendSum adds up all that matches.
func (r Reader) SpendSum(ctx context.Context, f SpendFilter) (Sum, error) {
	return scanSpend[Sum](ctx, r.spend(f))
}

// DaySpend is one local day's.
type DaySpend struct {
	Day string `json:"day"`
	Sum
}

// SpendByDay leaves out the days on which nothing ran.
func (r Reader) SpendByDay(ctx context.Context, f SpendFilter) ([]DaySpend, error) {
	return scanSpend[[]DaySpend](ctx, r.spend(f).Column("day").Group("day").Order("day"))
}

// RunSpend is one run's. A batch has one run for all of its tickets.
type RunSpend struct {
	RunID     string    `json:"run_id"`
	TicketIDs []string  `bun:"ticket_ids" json:"ticket_ids"`
	Agents    string    `json:"-"`
	CreatedAt time.Time `json:"created_at"`
	Open      bool      `json:"open"`
	Sum
}

// SpendByRun lists the newest first.
func (r Reader) SpendByRun(ctx context.Context, f SpendFilter) ([]RunSpend, error) {
	query := r.spend(f).ColumnExpr("run_id, ticket_ids, group_concat(DISTINCT spend.agent) AS agents, created_at, state != 'ended' AS open")
	return scanSpend[[]RunSpend](ctx, query.Join("JOIN runs ON runs.id = run_id").Group("run_id").OrderExpr("runs.rowid DESC"))
}

// TicketSpend is one ticket's.
type TicketSpend struct {
	TicketID string `json:"ticket_id"`
	// Name is not stored, and stays empty for a ticket that was deleted.
	Name string `bun:"-" json:"name"`
	// Shared means that it includes a batch, which counts in full for each of its tickets.
	Shared bool `json:"shared"`
	Sum
}

// SpendByTicket lists those that used the most tokens.
func (r Reader) SpendByTicket(ctx context.Context, f SpendFilter, limit int) ([]TicketSpend, error) {
	query := r.spend(f).ColumnExpr("member.value AS ticket_id, max(json_array_length(ticket_ids)) > 1 AS shared").
		Join("JOIN runs ON runs.id = run_id").Join("JOIN json_each(runs.ticket_ids) AS member").GroupExpr("member.value").
		OrderExpr("total(spend.input_tokens + spend.output_tokens) DESC, member.value DESC").Limit(int64(limit))
	return scanSpend[[]TicketSpend](ctx, query)
}
