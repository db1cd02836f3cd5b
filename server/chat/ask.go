package chat

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"switchyard/server/auth"
	"switchyard/server/errs"
	"switchyard/server/events"
)

const askPatience = 5 * time.Minute

// What an Ask is for.
const (
	StartCommand = "start"
	KillCommand  = "kill"
)

// Ask is a tool call that waits for a person's click. No tool can answer it, and it is answered at most once.
type Ask struct {
	ID, Conversation, Project string
	Verb, Command             string

	answer chan bool
}

// Digest goes into the page with the command, and must come back with the answer.
func (a *Ask) Digest() string {
	sum := sha256.Sum256([]byte(a.Verb + "\x00" + a.Command))
	return hex.EncodeToString(sum[:])
}

// Asks lists what waits for the person in a project, or in all for an empty id.
func (s *Service) Asks(projectID string) []*Ask {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.asks), func(a *Ask) bool { return projectID != "" && a.Project != projectID })
}

// Answer allows or declines the one command that the person was shown.
func (s *Service) Answer(id, digest string, allow bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := slices.IndexFunc(s.asks, func(a *Ask) bool { return a.ID == id && a.Digest() == digest })
	if at < 0 {
		return errs.Coded(errs.Conflict, "ask_stale", nil)
	}
	s.asks[at].answer <- allow
	s.asks = slices.Delete(s.asks, at, at+1)
	return nil
}

// declineAsks answers for the person whatever waits in a conversation. It needs mu.
func (s *Service) declineAsks(conversationID string) {
	s.asks = slices.DeleteFunc(s.asks, func(a *Ask) bool {
		if a.Conversation == conversationID {
			a.answer <- false
		}
		return a.Conversation == conversationID
	})
}

// confirm returns nil only after a click on Allow, during the turn, at a level that is still Autonomous.
func (s *Service) confirm(ctx context.Context, from auth.Binding, verb, command string) error {
	ask := &Ask{ID: rand.Text(), Conversation: from.Conversation, Project: from.Project, Verb: verb, Command: command, answer: make(chan bool, 1)}
	s.mu.Lock()
	s.asks = append(s.asks, ask)
	s.mu.Unlock()
	s.announce(events.ChatChanged)
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.asks = slices.DeleteFunc(s.asks, func(other *Ask) bool { return other == ask })
		s.announce(events.ChatChanged)
	}()

	ctx, cancel := context.WithTimeout(ctx, askPatience)
	defer cancel()
	select {
	case <-from.Turn.Done():
		return auth.CapabilityEnded()
	case <-ctx.Done():
		return errs.New(errs.Refused, "not_confirmed", "The person did not answer in time, so nothing was done.")
	case allowed := <-ask.answer:
		c, err := s.DB.Conversation(from.Turn, from.Conversation)
		if err == nil && (!allowed || auth.Level(c.Level) != auth.Autonomous) {
			return errs.New(errs.Refused, "not_confirmed", "The person declined, so nothing was done.")
		}
		return err
	}
}
