package chat

import (
	"context"
	"slices"
	"time"

	"switchyard/db"
)

// View is a conversation as it stands.
type View struct {
	*db.Conversation
	Messages, Queued []*db.ChatMessage
	// Earlier means that there are messages before the first of Messages.
	Earlier bool
	Asks    []*Ask
	// Began is when the turn under way did.
	Began time.Time
}

// View reads a conversation with its last count messages.
func (s *Service) View(ctx context.Context, id string, count int) (view View, err error) {
	err = s.DB.Read(ctx, func(r db.Reader) (err error) {
		if view.Conversation, err = r.Conversation(ctx, id); err != nil {
			return err
		}
		if view.Messages, err = r.LastMessages(ctx, id, count+1); err != nil {
			return err
		}
		if view.Earlier = len(view.Messages) > count; view.Earlier {
			view.Messages = view.Messages[1:]
		}
		view.Queued, err = r.QueuedMessages(ctx, id)
		return err
	})
	view.Asks = slices.DeleteFunc(s.Asks(""), func(ask *Ask) bool { return ask.Conversation != id })
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.turns[id]; t != nil {
		view.Began = t.began
	}
	return view, err
}

// List gives a project's conversations, or those of every project for an empty id, the latest first.
func (s *Service) List(ctx context.Context, projectID string) ([]*db.Conversation, error) {
	all, err := s.DB.Conversations(ctx)
	return slices.DeleteFunc(all, func(c *db.Conversation) bool {
		return s.removed(c.ProjectID) || projectID != "" && c.ProjectID != projectID
	}), err
}

// Draft is the text that the agent has begun and not finished.
func (s *Service) Draft(id string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.turns[id]; t != nil {
		return t.draft.String()
	}
	return ""
}

// Choices lists the agents that can chat, and picks the project's own if it can, or else the first that is installed.
func (s *Service) Choices(ctx context.Context, projectID string) (ids []string, preferred string) {
	agents, _ := s.Agents.List()                       // The board reports a bad agents.json.
	settings, _ := s.Projects.Settings(ctx, projectID) // With no project there is no preference.
	for _, a := range agents {
		if !a.Chats() {
			continue
		}
		ids = append(ids, a.ID)
		if _, missing := a.Program(); missing == nil && (preferred == "" || a.ID == settings.DefaultAgent) {
			preferred = a.ID
		}
	}
	return ids, preferred
}
