package db

import (
	"context"
	"fmt"

	"github.com/uptrace/bun"
)

// Ticket is the last-known state of one ticket file.
type Ticket struct {
	bun.BaseModel `bun:"table:tickets"`

	ID                        int64 `bun:",pk,autoincrement"`
	Store, Frontmatter        string
	Stamp, Version, FormerKey string
	Held, Lost                bool
	Text                      []byte
}

// Tickets lists a store's rows without their text.
func (r Reader) Tickets(ctx context.Context, store string) ([]*Ticket, error) {
	var rows []*Ticket
	if err := r.conn.NewSelect().Model(&rows).ExcludeColumn("text").Where("store = ?", store).Scan(ctx); err != nil {
		return nil, fmt.Errorf("read the tickets of %s: %w", store, err)
	}
	return rows, nil
}

// TicketText is the file as it was last read.
func (r Reader) TicketText(ctx context.Context, id int64) (string, error) {
	row, err := one[Ticket](ctx, r.conn.NewSelect().Where("id = ?", id), "such ticket")
	if err != nil {
		return "", err
	}
	return string(row.Text), nil
}

// SaveTicket inserts a row whose ID is 0, and sets its ID, or else updates it. A nil Text keeps the stored text.
func (t Tx) SaveTicket(ctx context.Context, row *Ticket) error {
	if row.ID == 0 {
		return exec(ctx, t.conn.NewInsert().Model(row), "index a ticket")
	}
	query := t.conn.NewUpdate().Model(row).WherePK()
	if row.Text == nil {
		query = query.ExcludeColumn("text")
	}
	return exec(ctx, query, "index a ticket")
}

// RemoveTicket drops a row and its search words.
func (t Tx) RemoveTicket(ctx context.Context, id int64) error {
	if err := exec(ctx, t.conn.NewRaw("DELETE FROM ticket_search WHERE rowid = ?", id), "remove a ticket's words"); err != nil {
		return err
	}
	return exec(ctx, t.conn.NewRaw("DELETE FROM tickets WHERE id = ?", id), "remove a ticket from the index")
}
