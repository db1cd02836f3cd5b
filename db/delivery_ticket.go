package db

import (
	"context"

	"github.com/uptrace/bun"
)

// DeliveryTicket puts a ticket in a delivery.
type DeliveryTicket struct {
	Seq        int64 `bun:",pk,autoincrement"`
	DeliveryID string
	TicketID   string
	Held       bool
}

// Owners maps each ticket that was ever launched to its newest delivery.
func (r Reader) Owners(ctx context.Context, ticketIDs ...string) (map[string]*DeliveryTicket, error) {
	owners := map[string]*DeliveryTicket{}
	if len(ticketIDs) == 0 {
		return owners, nil
	}
	links, err := many[DeliveryTicket](ctx, r.conn.NewSelect().Where("ticket_id IN (?)", bun.List(ticketIDs)).Order("seq"), "ticket owners")
	for _, link := range links {
		owners[link.TicketID] = link
	}
	return owners, err
}

// AddTickets makes a delivery the owner of tickets. It fails if an open delivery holds one of them.
func (t Tx) AddTickets(ctx context.Context, deliveryID string, ticketIDs []string) error {
	links := make([]DeliveryTicket, len(ticketIDs))
	for i, id := range ticketIDs {
		links[i] = DeliveryTicket{DeliveryID: deliveryID, TicketID: id, Held: true}
	}
	return exec(ctx, t.conn.NewInsert().Model(&links), "put tickets in a delivery")
}

// HoldTickets says whether a delivery keeps other launches away from some of its tickets.
func (t Tx) HoldTickets(ctx context.Context, deliveryID string, ticketIDs []string, held bool) error {
	query := t.conn.NewUpdate().Model((*DeliveryTicket)(nil)).Set("held = ?", held).
		Where("delivery_id = ? AND ticket_id IN (?)", deliveryID, bun.List(ticketIDs))
	return exec(ctx, query, "hold or free tickets")
}

// RemoveTickets gives the tickets of a launch that was taken back to their former owners.
func (t Tx) RemoveTickets(ctx context.Context, deliveryID string) error {
	return exec(ctx, t.conn.NewDelete().Model((*DeliveryTicket)(nil)).Where("delivery_id = ?", deliveryID), "take tickets out of a delivery")
}
