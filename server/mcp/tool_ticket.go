package mcp

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"switchyard/server/auth"
	"switchyard/server/board"
	"switchyard/server/client"
	"switchyard/server/dispatch"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

func (s *Server) ticket(card *board.Card) client.Ticket {
	t := card.Answer(func(e *errs.Error) string { return clip(s.Explain(e), noteLimit) })
	t.Name, t.Outcome = clip(t.Name, noteLimit), clip(t.Outcome, noteLimit)
	return t
}

// ticketNow answers a change with where the ticket stands after it.
func (s *Server) ticketNow(ctx context.Context, key string, changeErr error) (client.Ticket, error) {
	if changeErr != nil {
		return client.Ticket{}, changeErr
	}
	card, err := s.Board.Card(ctx, key)
	if err != nil {
		return client.Ticket{}, err
	}
	return s.ticket(card), nil
}

type listTicketsArgs struct {
	inProject
	State  board.State `json:"state,omitempty"`
	Query  string      `json:"query,omitempty" jsonschema:"words to find in names, tags and bodies"`
	Cursor string      `json:"cursor,omitempty" jsonschema:"the next_cursor of the last answer"`
	Limit  count       `json:"limit,omitempty" jsonschema:"the most tickets to give; a page may end sooner"`
}

type ticketList struct {
	Tickets    []client.Ticket `json:"tickets"`
	Total      int             `json:"total"`
	NextCursor string          `json:"next_cursor,omitempty" jsonschema:"absent on the last page"`
}

func (s *Server) listTickets(ctx context.Context, in listTicketsArgs) (out ticketList, _ error) {
	const usual, most = 50, 200
	id, err := s.filterID(ctx, in.inProject)
	if err != nil {
		return out, err
	}
	page, err := s.Board.List(ctx, board.Filter{ProjectID: id, State: in.State, Query: in.Query}, in.Cursor, int(min(cmp.Or(in.Limit, usual), most)))
	for _, card := range page.Cards {
		out.Tickets = append(out.Tickets, s.ticket(card))
	}
	if out.Tickets, out.Total, out.NextCursor = fitting(out.Tickets), page.Total, page.Next; len(out.Tickets) < len(page.Cards) {
		out.NextCursor = out.Tickets[len(out.Tickets)-1].ID
	}
	return out, err
}

type getTicketArgs struct {
	onTicket
	Offset count `json:"offset,omitempty" jsonschema:"the next_offset of the last answer, for the rest of a long body"`
}

type wholeTicket struct {
	client.WholeTicket
	more
}

func (s *Server) getTicket(ctx context.Context, in getTicketArgs) (out wholeTicket, _ error) {
	card, err := s.card(ctx, in.Ticket)
	if err != nil {
		return out, err
	}
	if out.Ticket = s.ticket(card); card.Gone {
		return out, nil
	}
	document, err := s.Tickets.Read(ctx, card.Ticket.Key)
	if err != nil {
		return out, err
	}
	out.Body, out.Version = document.Body[min(int(in.Offset), len(document.Body)):], document.Version
	if end := answerBudget; len(out.Body) > end {
		for end > answerBudget-utf8.UTFMax && !utf8.RuneStart(out.Body[end]) {
			end--
		}
		out.Body, out.NextOffset = out.Body[:end], int(in.Offset)+end
	}
	return out, nil
}

type createTicketArgs struct {
	inProject
	Name      string   `json:"name"`
	Body      string   `json:"body,omitempty" jsonschema:"Markdown; it is all that the agent will know of the task"`
	Tags      []string `json:"tags,omitempty"`
	DependsOn []string `json:"depends_on,omitempty" jsonschema:"tickets that must be done first"`
	Agent     string   `json:"agent,omitempty" jsonschema:"leave it out for the project's default"`
	Start     bool     `json:"start,omitempty"`
}

// createTicket succeeds once the ticket is filed. A start that then fails is told in waiting, so that no retry files it twice.
func (s *Server) createTicket(ctx context.Context, in createTicketArgs) (out client.Ticket, _ error) {
	into, err := s.project(ctx, in.inProject)
	if err == nil && in.Start {
		err = callerOf(ctx).needs(auth.Spawn, "Starting a ticket")
	}
	if err == nil {
		in.DependsOn, err = s.reachable(ctx, into.ID, in.DependsOn)
	}
	if err != nil {
		return out, err
	}
	filed, err := s.Dispatcher.File(ctx, into.ID, dispatch.Filing{
		Name: in.Name, Body: in.Body, Tags: in.Tags, DependsOn: in.DependsOn, Manner: dispatch.Manner{Agent: &in.Agent},
	})
	if err != nil {
		return out, err
	}
	var refused error
	if in.Start {
		_, refused = s.Dispatcher.Start(ctx, filed.Key, order(ctx, "", ""))
	}
	if out, err = s.ticketNow(ctx, filed.Key, nil); refused != nil {
		out.Waiting = &client.Waiting{Reason: errs.From(refused).Code, Message: s.Explain(errs.From(refused))}
	}
	return out, err
}

type editTicketArgs struct {
	onTicket
	Name      *string   `json:"name,omitempty"`
	Body      *string   `json:"body,omitempty" jsonschema:"replaces the whole body, and needs version"`
	Tags      *[]string `json:"tags,omitempty"`
	DependsOn *[]string `json:"depends_on,omitempty"`
	Agent     *string   `json:"agent,omitempty"`
	Version   string    `json:"version,omitempty" jsonschema:"from get_ticket; an edit made since then is never overwritten"`
}

func (s *Server) editTicket(ctx context.Context, in editTicketArgs) (client.Ticket, error) {
	card, err := s.card(ctx, in.Ticket)
	switch {
	case err != nil:
	case in.Body != nil && strings.TrimSpace(in.Version) == "":
		err = errs.Invalidf("A new body needs version. Read the ticket with get_ticket first.")
	case dispatch.Armed(card.Ticket) || card.Run != nil: // An agent would act on the edit.
		err = callerOf(ctx).needs(auth.Spawn, "Editing a ticket that has been started")
	}
	if err == nil && in.DependsOn != nil {
		*in.DependsOn, err = s.reachable(ctx, card.Project.ID, *in.DependsOn)
	}
	if err != nil {
		return client.Ticket{}, err
	}
	saved, err := s.Dispatcher.Amend(ctx, card.Ticket.Key, dispatch.Amendment{
		Name: in.Name, Body: in.Body, Tags: in.Tags, DependsOn: in.DependsOn, Manner: dispatch.Manner{Agent: in.Agent}, Version: in.Version,
	})
	if err != nil {
		return client.Ticket{}, err
	}
	return s.ticketNow(ctx, saved.Key, nil)
}

type verdict dispatch.Triage

type triageArgs struct {
	onTicket
	Verdict verdict `json:"verdict"`
}

func (s *Server) triage(ctx context.Context, in triageArgs) (client.Ticket, error) {
	card, err := s.card(ctx, in.Ticket)
	if err == nil && in.Verdict != verdict(dispatch.Cancel) && in.Verdict != verdict(dispatch.Reopen) && card.Ticket.Kind() == ticket.Standing {
		err = callerOf(ctx).needs(auth.Spawn, "Putting a ticket back on its schedule")
	}
	if err != nil {
		return client.Ticket{}, err
	}
	moved, err := s.Dispatcher.Triage(ctx, card.Ticket.Key, dispatch.Triage(in.Verdict))
	if err != nil {
		return client.Ticket{}, err
	}
	return s.ticketNow(ctx, moved.Key, nil)
}
