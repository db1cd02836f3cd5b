package mcp

import (
	"cmp"
	"context"

	"switchyard/server/client"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/errs"
)

// order tags what a chat agent starts with its conversation. That of an external client is empty.
func order(ctx context.Context, agent, message string) delivery.Order {
	return delivery.Order{Agent: agent, Message: message, Conversation: callerOf(ctx).Conversation}
}

type dispatchArgs struct {
	onTicket
	Message string `json:"message,omitempty" jsonschema:"something to tell the agent beyond the ticket"`
	Agent   string `json:"agent,omitempty" jsonschema:"another agent for this run"`
}

func (s *Server) dispatch(ctx context.Context, in dispatchArgs) (client.Ticket, error) {
	card, err := s.card(ctx, in.Ticket)
	if err != nil {
		return client.Ticket{}, err
	}
	_, err = s.Dispatcher.Start(ctx, card.Ticket.Key, order(ctx, in.Agent, in.Message))
	return s.ticketNow(ctx, card.Ticket.Key, err)
}

type scope string

type launchArgs struct {
	inProject
	Tickets []string `json:"tickets"`
	Scope   scope    `json:"scope,omitempty" jsonschema:"per-ticket gives each its own agent and worktree; with all, one agent does them together"`
	Agent   string   `json:"agent,omitempty"`
}

func (s *Server) launch(ctx context.Context, in launchArgs) (deliveryState, error) {
	if len(in.Tickets) == 0 {
		return deliveryState{}, errs.Invalidf("tickets is empty. Name at least one.")
	}
	into, err := s.project(ctx, in.inProject)
	if err != nil {
		return deliveryState{}, err
	}
	keys, err := s.reachable(ctx, into.ID, in.Tickets)
	if err != nil {
		return deliveryState{}, err
	}
	return s.state(s.Dispatcher.LaunchRail(ctx, delivery.Launch{
		Project: into, Rail: delivery.FreeRail, Scope: string(in.Scope), Order: order(ctx, in.Agent, ""),
	}, keys))
}

type messageArgs struct {
	onTicket
	Text string `json:"text"`
}

func (s *Server) message(ctx context.Context, in messageArgs) (client.Ticket, error) {
	card, err := s.card(ctx, in.Ticket)
	if err != nil {
		return client.Ticket{}, err
	}
	return s.ticketNow(ctx, card.Ticket.Key, s.Dispatcher.MessageFrom(ctx, callerOf(ctx).Conversation, card.Ticket.Key, in.Text))
}

func (s *Server) stop(ctx context.Context, in onTicket) (client.Ticket, error) {
	card, err := s.card(ctx, in.Ticket)
	if err != nil {
		return client.Ticket{}, err
	}
	return s.ticketNow(ctx, card.Ticket.Key, s.Dispatcher.Stop(ctx, card.Ticket.Key))
}

type getLogArgs struct {
	onTicket
	Before string `json:"before,omitempty" jsonschema:"the previous_cursor of the last answer, for the steps before it"`
	Limit  count  `json:"limit,omitempty" jsonschema:"the most steps to give, up to 30"`
}

type steps struct {
	Entries        []dispatch.Entry `json:"entries" jsonschema:"oldest first, with long texts cut"`
	PreviousCursor string           `json:"previous_cursor,omitempty" jsonschema:"absent at the start of the log"`
}

func (s *Server) getLog(ctx context.Context, in getLogArgs) (steps, error) {
	const most = 30
	card, err := s.card(ctx, in.Ticket)
	if err != nil {
		return steps{}, err
	}
	log, err := s.Dispatcher.LogBefore(ctx, card.Ticket.Key, in.Before, int(min(cmp.Or(in.Limit, most), most)))
	for i := range log.Entries {
		entry := &log.Entries[i]
		entry.Text = clip(entry.Text, answerBudget/most)
		for j, message := range entry.Messages {
			entry.Messages[j] = clip(message, noteLimit)
		}
	}
	return steps{Entries: log.Entries, PreviousCursor: log.Earlier}, err
}
