package mcp

import (
	"cmp"
	"context"
	"slices"
	"time"

	"switchyard/server/board"
	"switchyard/server/client"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/project"
)

// longestWait is under the minute after which most clients give a call up.
const longestWait = 50

type projectList struct {
	Projects []project.Project `json:"projects"`
	more
}

func (s *Server) listProjects(ctx context.Context, in paged) (out projectList, _ error) {
	reachable := slices.DeleteFunc(s.Projects.List(), func(p project.Project) bool { return callerOf(ctx).reaches(p.ID) != nil })
	out.Projects, out.more = pageOf(reachable, in)
	return out, nil
}

type boardColumns struct {
	Columns []column `json:"columns"`
}

type column struct {
	Name    board.Column `json:"name"`
	Total   int          `json:"total"`
	Tickets []glance     `json:"tickets"`
}

type glance struct {
	ID         string          `json:"id"`
	Name       string          `json:"name"`
	State      string          `json:"state"`
	DeliveryID *string         `json:"delivery_id,omitempty"`
	Waiting    *client.Waiting `json:"waiting,omitempty"`
}

func (s *Server) getBoard(ctx context.Context, in inProject) (out boardColumns, _ error) {
	id, err := s.filterID(ctx, in)
	if err != nil {
		return out, err
	}
	view, err := s.Board.View(ctx, board.Filter{ProjectID: id}, nil)
	for _, name := range board.Columns {
		shown := column{Name: name, Total: view.Columns[name].Total, Tickets: []glance{}}
		for _, card := range view.Columns[name].Cards {
			t := s.ticket(card)
			shown.Tickets = append(shown.Tickets, glance{t.ID, t.Name, t.State, t.DeliveryID, t.Waiting})
		}
		out.Columns = append(out.Columns, shown)
	}
	return out, err
}

type waitArgs struct {
	inProject
	Ticket  string      `json:"ticket,omitempty" jsonschema:"the ticket to watch; without one, any ticket's change ends the wait"`
	State   board.State `json:"state,omitempty" jsonschema:"the state that you last saw the ticket in, so that a change since then is not missed"`
	Seconds count       `json:"seconds,omitempty" jsonschema:"how long to wait, up to 50"`
}

type change struct {
	Changed bool            `json:"changed" jsonschema:"false when the time ran out"`
	Tickets []client.Ticket `json:"tickets"`
}

func (s *Server) waitForChange(ctx context.Context, in waitArgs) (change, error) {
	if in.State != "" && in.Ticket == "" {
		return change{}, errs.Invalidf("state needs ticket. Leave both out to wait for any ticket's change.")
	}
	changes := s.Events.Subscribe()
	defer changes.Close()
	projectID, err := s.filterID(ctx, in.inProject)
	if err != nil {
		return change{}, err
	}
	timeout := time.After(time.Duration(min(cmp.Or(in.Seconds, longestWait), longestWait)) * time.Second)
	for {
		out := change{Tickets: []client.Ticket{}}
		queued, _ := changes.Drain()
		if in.Ticket != "" {
			card, err := s.card(ctx, in.Ticket)
			if err != nil {
				return out, err
			}
			in.State = cmp.Or(in.State, card.State)
			out = change{Changed: card.State != in.State, Tickets: []client.Ticket{s.ticket(card)}}
		} else if out.Tickets, err = s.touched(ctx, projectID, queued); err != nil {
			return out, err
		}
		if out.Changed = out.Changed || in.Ticket == "" && len(out.Tickets) > 0; out.Changed {
			return out, nil
		}
		select {
		case <-ctx.Done():
			return out, ctx.Err()
		case <-timeout:
			return out, nil
		case <-changes.Ready:
		}
	}
}

// touched gives the tickets that the events name, as they are now.
func (s *Server) touched(ctx context.Context, projectID string, queued []events.Event) ([]client.Ticket, error) {
	const most = 20
	tickets, seen := []client.Ticket{}, map[string]bool{}
	for _, event := range queued {
		for _, key := range event.TicketKeys {
			if !event.Type.OfState() || seen[key] || len(tickets) == most {
				continue
			}
			seen[key] = true
			card, err := s.Board.Card(ctx, key)
			if err != nil && !errs.Is(err, "not_found") {
				return nil, err
			}
			if err == nil && (projectID == "" || card.Project.ID == projectID) {
				tickets = append(tickets, s.ticket(card))
			}
		}
	}
	return tickets, nil
}
