package mcp

import (
	"cmp"
	"context"

	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/project"
	"switchyard/server/ticket"
)

// Every name in a tool's arguments is looked up here, which is where a chat agent is held to its project.

type inProject struct {
	Project string `json:"project,omitempty" jsonschema:"a project's id; leave it out in a chat, or when there is only one"`
}

type onTicket struct {
	Ticket string `json:"ticket" jsonschema:"a ticket's id, slug path or unique slug"`
}

type onDelivery struct {
	Delivery string `json:"delivery" jsonschema:"a delivery's id"`
}

// filterID is the project to look in, and is empty for all of them.
func (s *Server) filterID(ctx context.Context, in inProject) (string, error) {
	caller := callerOf(ctx)
	id := cmp.Or(in.Project, caller.Project)
	if err := caller.reaches(id); err != nil || id == "" {
		return id, err
	}
	if _, err := s.Projects.Get(id); err != nil {
		return "", errs.NotFoundf("There is no project %.80q. list_projects gives the ids.", id)
	}
	return id, nil
}

func (s *Server) project(ctx context.Context, in inProject) (project.Project, error) {
	switch id, err := s.filterID(ctx, in); {
	case err != nil:
		return project.Project{}, err
	case id != "":
		return s.Projects.Get(id)
	}
	if all := s.Projects.List(); len(all) == 1 {
		return all[0], nil
	}
	return project.Project{}, errs.Invalidf("project is required. list_projects gives the ids.")
}

func (s *Server) card(ctx context.Context, ref string) (*board.Card, error) {
	card, err := s.Board.Card(ctx, s.nearest(callerOf(ctx).Project, ref))
	if err != nil {
		return nil, err
	}
	return card, callerOf(ctx).reaches(card.Project.ID)
}

// nearest reads a name as depends_on does, so that a slug which other projects have too means this project's ticket.
func (s *Server) nearest(projectID, ref string) string {
	in, err := s.Projects.Get(projectID)
	if err != nil {
		return ref
	}
	if found := s.Tickets.Dependencies(&ticket.Ticket{Store: in.Store, DependsOn: []string{ref}})[0].Ticket; found != nil {
		return found.Key
	}
	return ref
}

// reachable gives the keys of tickets that are named from a project. It keeps a name that matches no ticket, since a
// dependency may be filed later.
func (s *Server) reachable(ctx context.Context, projectID string, refs []string) (keys []string, _ error) {
	for _, ref := range refs {
		key := s.nearest(projectID, ref)
		if _, err := s.card(ctx, key); err != nil && !errs.Is(err, "not_found") {
			return nil, err
		}
		keys = append(keys, key)
	}
	return keys, nil
}

func (s *Server) delivery(ctx context.Context, id string) (*delivery.Snapshot, error) {
	snapshot, err := s.Deliveries.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	return snapshot, callerOf(ctx).reaches(snapshot.ProjectID)
}
