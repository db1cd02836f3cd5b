package db

import (
	"context"
	"slices"
	"time"

	"github.com/uptrace/bun"
)

// Spend is what one worker or chat turn used on one day. Nil is unknown.
type Spend struct {
	bun.BaseModel `bun:"table:spend"`

	SourceID string `bun:",pk"`
	Day      string `bun:",pk"`
	// RunID is empty for a chat turn.
	RunID        string `bun:",nullzero"`
	ProjectID    string
	Agent        string
	InputTokens  *int64
	OutputTokens *int64
	CostUSD      *float64 `bun:"cost_usd"`
}

// Day names the local day of an instant.
func Day(at time.Time) string { return at.Local().Format(time.DateOnly) }

// RecordSpend takes all that a source has used so far, and books what is new on the given day. Doing it twice changes
// nothing, and a figure that is lower or unknown takes nothing back.
func (t Tx) RecordSpend(ctx context.Context, whole Spend) error {
	booked, err := many[Spend](ctx, t.conn.NewSelect().Where("source_id = ?", whole.SourceID).Order("day"), "a source's spend")
	if err != nil {
		return err
	}
	rows := book(booked, whole)
	if err := exec(ctx, t.conn.NewDelete().Table("spend").Where("source_id = ?", whole.SourceID), "replace a source's spend"); err != nil {
		return err
	}
	return exec(ctx, t.conn.NewInsert().Model(&rows), "record spend")
}

func book(rows []*Spend, whole Spend) []*Spend {
	if whole.InputTokens == nil {
		if len(rows) == 0 {
			return []*Spend{&whole}
		}
		return rows
	}
	rows = slices.DeleteFunc(rows, func(row *Spend) bool { return row.InputTokens == nil })
	input, output := *whole.InputTokens, *whole.OutputTokens
	for _, row := range rows {
		input, output = input-*row.InputTokens, output-*row.OutputTokens
	}
	input, output = max(0, input), max(0, output)
	if len(rows) == 0 || rows[len(rows)-1].Day < whole.Day && input+output > 0 {
		added := whole
		added.InputTokens, added.OutputTokens, added.CostUSD = new(int64), new(int64), nil
		rows = append(rows, &added)
	}
	last := rows[len(rows)-1]
	*last.InputTokens += input
	*last.OutputTokens += output
	switch {
	case whole.CostUSD != nil:
		price(rows, *whole.CostUSD)
	case last.tokens() == 0:
		last.CostUSD = new(0.0)
	case input+output > 0:
		last.CostUSD = nil
	}
	return rows
}

// price gives the last day what the others have not got. A cost that came only at the end is shared out by tokens.
func price(rows []*Spend, cost float64) {
	var tokens int64
	for _, row := range rows {
		tokens += row.tokens()
	}
	rest := cost
	for _, row := range rows[:len(rows)-1] {
		if row.CostUSD == nil {
			row.CostUSD = new(cost * float64(row.tokens()) / float64(max(1, tokens)))
		}
		rest -= *row.CostUSD
	}
	rows[len(rows)-1].CostUSD = new(max(0, rest))
}

func (s *Spend) tokens() int64 { return *s.InputTokens + *s.OutputTokens }
