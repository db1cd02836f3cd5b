package client

import (
	"context"
	"net/url"
	"strings"

	"switchyard/db"
	"switchyard/server/errs"
)

// Snapshot is a delivery as the API gives it.
type Snapshot struct {
	db.Delivery
	Actions []string `json:"actions"`
}

// TicketPath is the API's path for a ticket that is named by id, slug path or unique slug.
func TicketPath(ref string) (string, error) {
	// The path of no ticket would be that of the list.
	if strings.TrimSpace(ref) == "" {
		return "", errs.Invalidf("The ticket's name is empty. Give its id or slug; `switchyard ls` lists them.")
	}
	return "/tickets/" + url.PathEscape(ref), nil
}

// Ticket reads one ticket.
func (c Client) Ticket(ctx context.Context, ref string) (t WholeTicket, err error) {
	path, err := TicketPath(ref)
	if err == nil {
		_, err = c.Get(ctx, path, &t)
	}
	return t, err
}

// Delivery reads one delivery, ended or not.
func (c Client) Delivery(ctx context.Context, id string) (snapshot *Snapshot, answer Answer, err error) {
	answer, err = c.Get(ctx, "/deliveries/"+url.PathEscape(id), &snapshot)
	return snapshot, answer, err
}
