package db

import (
	"context"
	"fmt"

	"github.com/uptrace/bun"
)

// lineage selects a generation and all that it follows from, each with its distance.
const lineage = `WITH RECURSIVE lineage (id, distance) AS (
	SELECT ?, 0
	UNION ALL
	SELECT supersedes_delivery_id, distance + 1 FROM deliveries JOIN lineage USING (id) WHERE supersedes_delivery_id != ''
) `

const firstOfLineage = `(` + lineage + `SELECT id FROM lineage ORDER BY distance DESC LIMIT 1)`

// Reviewed lists the generations before this one that were sent back with a review, newest first.
func (r Reader) Reviewed(ctx context.Context, deliveryID string) ([]*Delivery, error) {
	var rows []*Delivery
	err := r.conn.NewRaw(lineage+`SELECT earlier.* FROM lineage JOIN reviews ON next_id = lineage.id
		JOIN deliveries AS later ON later.id = next_id JOIN deliveries AS earlier ON earlier.id = later.supersedes_delivery_id
		ORDER BY distance`, deliveryID).Scan(ctx, &rows)
	if err != nil {
		return nil, fmt.Errorf("read the reviews before %s: %w", deliveryID, err)
	}
	return rows, nil
}

// RecordReview notes that a new generation began with a review of the one that it supersedes.
func (t Tx) RecordReview(ctx context.Context, nextID string) error {
	return exec(ctx, t.conn.NewRaw("INSERT INTO reviews VALUES (?)", nextID), "record a review")
}

type viewedMark struct {
	bun.BaseModel `bun:"table:viewed_marks"`
	Mark          string
}

// ViewedMarks gives the marks that were set on any generation of a delivery's line.
func (r Reader) ViewedMarks(ctx context.Context, deliveryID string) (map[string]bool, error) {
	rows, err := many[viewedMark](ctx, r.conn.NewSelect().Where("first_id = "+firstOfLineage, deliveryID), "the viewed marks")
	marks := make(map[string]bool, len(rows))
	for _, row := range rows {
		marks[row.Mark] = true
	}
	return marks, err
}

// SetViewed sets or clears one mark.
func (t Tx) SetViewed(ctx context.Context, deliveryID, mark string, viewed bool) error {
	query := "DELETE FROM viewed_marks WHERE first_id = " + firstOfLineage + " AND mark = ?"
	if viewed {
		query = "INSERT OR IGNORE INTO viewed_marks VALUES (" + firstOfLineage + ", ?)"
	}
	return exec(ctx, t.conn.NewRaw(query, deliveryID, mark), "save a viewed mark")
}
