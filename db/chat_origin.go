package db

import (
	"context"
	"fmt"

	"github.com/uptrace/bun"
)

// ArmedBy names the conversation that armed a ticket which has not launched since, or is empty.
func (r Reader) ArmedBy(ctx context.Context, ticketID string) (conversationID string, err error) {
	query := r.conn.NewRaw("SELECT coalesce(max(conversation_id), '') FROM chat_starts WHERE ticket_id = ?", ticketID)
	if err := query.Scan(ctx, &conversationID); err != nil {
		return "", fmt.Errorf("read who armed the ticket: %w", err)
	}
	return conversationID, nil
}

// SetArmedBy records the conversation, or forgets it for an empty id.
func (t Tx) SetArmedBy(ctx context.Context, conversationID string, ticketIDs ...string) error {
	err := exec(ctx, t.conn.NewRaw("DELETE FROM chat_starts WHERE ticket_id IN (?)", bun.List(ticketIDs)), "forget who armed the ticket")
	for i := 0; err == nil && conversationID != "" && i < len(ticketIDs); i++ {
		query := t.conn.NewRaw("INSERT INTO chat_starts SELECT ?, id FROM conversations WHERE id = ?", ticketIDs[i], conversationID)
		err = exec(ctx, query, "record who armed the ticket")
	}
	return err
}

// PostDelivery shows a new delivery in the conversation that it came from, if there is one.
func (t Tx) PostDelivery(ctx context.Context, d *Delivery) error {
	query := t.conn.NewRaw("INSERT INTO chat_messages (conversation_id, kind, delivery_id) SELECT id, ?, ? FROM conversations WHERE id = ?",
		DeliveryMessage, d.ID, d.OriginConversationID)
	if err := exec(ctx, query, "show the delivery in its conversation"); err != nil {
		return err
	}
	return t.SetArmedBy(ctx, "", d.TicketIDs...)
}
