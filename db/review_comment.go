package db

import (
	"context"
	"fmt"
	"time"

	"github.com/uptrace/bun"
)

// Side is one of the two versions of a file in a diff.
type Side string

// The sides.
const (
	OldSide Side = "old"
	NewSide Side = "new"
)

// Comment is a remark on some lines of a delivery's diff.
type Comment struct {
	ID         string `bun:",pk"`
	DeliveryID string
	// TicketID finds the unit in later generations, where its index and its branch may be others.
	TicketID string
	// Author is empty for the person.
	Author string
	Text   string

	Path string
	Side Side
	// Code began at Line in the commit or tree named Tree.
	Tree         string
	Line         int
	Code         []string
	Surroundings Surroundings

	// SentIn is the generation that it was sent with. Sent is false if that one was taken back.
	SentIn    string `bun:",nullzero"`
	Sent      bool   `bun:",scanonly"`
	CreatedAt time.Time
}

// Surroundings tell a comment's code from other lines that read the same.
type Surroundings struct {
	// Above and Below are the neighbouring lines, nearest first.
	Above  []string `json:"above"`
	Below  []string `json:"below"`
	Unique bool     `json:"unique"`
}

// wasSent rests on a generation that is taken back losing its tickets, in the transaction that ends it.
const wasSent = "EXISTS (SELECT 1 FROM delivery_tickets AS link WHERE link.delivery_id = comment.sent_in)"

func (r Reader) commentsOf(deliveryID string) *bun.SelectQuery {
	return r.conn.NewSelect().ColumnExpr("comment.*, "+wasSent+" AS sent").
		Where("comment.delivery_id IN ("+lineage+"SELECT id FROM lineage)", deliveryID)
}

// Comments lists those written on a generation and on all that it follows from, oldest first.
func (r Reader) Comments(ctx context.Context, deliveryID string) ([]*Comment, error) {
	return many[Comment](ctx, r.commentsOf(deliveryID).OrderExpr("comment.rowid"), "the comments")
}

// Comment loads one of a generation's Comments.
func (r Reader) Comment(ctx context.Context, deliveryID, id string) (*Comment, error) {
	return one[Comment](ctx, r.commentsOf(deliveryID).Where("comment.id = ?", id), fmt.Sprintf("comment %.40q on this delivery", id))
}

// CountDrafts counts the Comments that have not been sent, on the tickets that a generation holds.
func (r Reader) CountDrafts(ctx context.Context, d *Delivery) (int, error) {
	count, err := r.commentsOf(d.ID).Model((*Comment)(nil)).Where("NOT "+wasSent).Where("ticket_id IN (?)", bun.List(d.HeldTickets())).Count(ctx)
	if err != nil {
		return 0, fmt.Errorf("count the drafts: %w", err)
	}
	return int(count), nil
}

// InsertComment adds a draft.
func (t Tx) InsertComment(ctx context.Context, c *Comment) error {
	return exec(ctx, t.conn.NewInsert().Model(c), "save a comment")
}

// SaveComment writes a row that was read in this transaction.
func (t Tx) SaveComment(ctx context.Context, c *Comment) error {
	return exec(ctx, t.conn.NewUpdate().Model(c).WherePK(), "save a comment")
}

// DeleteComment removes a row.
func (t Tx) DeleteComment(ctx context.Context, c *Comment) error {
	return exec(ctx, t.conn.NewDelete().Model(c).WherePK(), "remove a comment")
}

// MarkSent leaves a comment a draft if its text is no longer the one that went to the agent.
func (t Tx) MarkSent(ctx context.Context, c *Comment, nextID string) error {
	query := t.conn.NewUpdate().Model((*Comment)(nil)).Set("sent_in = ?", nextID).Where("id = ? AND text = ?", c.ID, c.Text)
	return exec(ctx, query, "mark a comment as sent")
}
