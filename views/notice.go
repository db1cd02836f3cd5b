package views

import (
	"context"
	"strings"

	"switchyard/server/board"
)

// Notice is what a browser's notification says about a card that needs the person.
type Notice struct {
	// Mark changes when the card needs them for something else.
	Mark    string `json:"mark"`
	Key     string `json:"key"`
	Project string `json:"project"`
	Title   string `json:"title"`
	Body    string `json:"body"`
	URL     string `json:"url"`
}

// NoticeOf leaves out the agent's words, which may show on a locked screen.
func NoticeOf(ctx context.Context, card *board.Card) Notice {
	c, key := Card{Card: card}, card.Ticket.Key
	mark := []string{key, string(c.Face)}
	if c.Delivery != nil {
		mark = append(mark, c.Delivery.ID)
	}
	if c.Hold != nil {
		mark = append(mark, c.Hold.Code)
	}
	status := "column.needs"
	if label := c.status().label; label != "" {
		status = label
	}
	return Notice{
		Mark: strings.Join(mark, " "), Key: key, Project: c.Project.ID, Title: c.title(ctx), URL: TicketURL(key, ""),
		Body: T(ctx, "notify.body", "Status", T(ctx, status), "Project", c.Project.Name),
	}
}
