package db

import (
	"context"
	"fmt"
	"time"

	"github.com/uptrace/bun"
)

// DeletedTicket keeps the text of a file that is gone.
type DeletedTicket struct {
	bun.BaseModel `bun:"table:deleted_tickets"`

	Key                     string `bun:",pk"`
	Store, Path, Slug, Name string
	// DeletedAt is in Unix milliseconds.
	DeletedAt int64
	Text      []byte
}

// DeletedTickets lists a store's deletions since the given time, newest first and without their text.
func (r Reader) DeletedTickets(ctx context.Context, store string, since time.Time) ([]*DeletedTicket, error) {
	var rows []*DeletedTicket
	query := r.conn.NewSelect().Model(&rows).ExcludeColumn("text").
		Where("store = ? AND deleted_at >= ?", store, since.UnixMilli()).Order("deleted_at DESC", "slug")
	if err := query.Scan(ctx); err != nil {
		return nil, fmt.Errorf("read the deleted tickets: %w", err)
	}
	return rows, nil
}

// DeletedTicket loads one deletion with its text.
func (r Reader) DeletedTicket(ctx context.Context, key string) (*DeletedTicket, error) {
	return one[DeletedTicket](ctx, r.conn.NewSelect().Where("key = ?", key), "such deleted ticket")
}

// KeepDeletedTicket records a deletion, with the text of the index row that is about to be removed.
func (t Tx) KeepDeletedTicket(ctx context.Context, row *DeletedTicket, ticketID int64) error {
	query := t.conn.NewRaw(`INSERT OR REPLACE INTO deleted_tickets (key, store, path, slug, name, deleted_at, text)
		SELECT ?, store, ?, ?, ?, ?, text FROM tickets WHERE id = ?`,
		row.Key, row.Path, row.Slug, row.Name, row.DeletedAt, ticketID)
	return exec(ctx, query, "keep a deleted ticket")
}

// DropDeletedTicket forgets a deletion because its ticket is back. A text narrows that to an identical file.
func (t Tx) DropDeletedTicket(ctx context.Context, key string, text []byte) error {
	query := t.conn.NewDelete().Model((*DeletedTicket)(nil)).Where("key = ?", key)
	if text != nil {
		query = query.Where("text = ?", text)
	}
	return exec(ctx, query, "forget a deletion")
}

// ExpireDeletedTickets drops the deletions made before the given time.
func (t Tx) ExpireDeletedTickets(ctx context.Context, before time.Time) error {
	return exec(ctx, t.conn.NewRaw("DELETE FROM deleted_tickets WHERE deleted_at < ?", before.UnixMilli()), "expire deleted tickets")
}
