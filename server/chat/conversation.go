package chat

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/oklog/ulid/v2"

	"switchyard/db"
	"switchyard/server/auth"
	"switchyard/server/errs"
)

const (
	textLimit  = 100_000
	titleRunes = 60
)

// Begin starts a conversation with its first message.
func (s *Service) Begin(projectID, agentID string, level auth.Level, text string) (id string, err error) {
	if _, err := s.Projects.Get(projectID); err != nil {
		return "", err
	}
	if err := cmp.Or(checkText(text), s.checkChoices(agentID, level)); err != nil {
		return "", err
	}
	title := []rune(strings.Join(strings.Fields(text), " "))
	if len(title) > titleRunes {
		title = append(title[:titleRunes], '…')
	}
	c := &db.Conversation{ID: ulid.Make().String(), ProjectID: projectID, Title: string(title), Agent: agentID, Level: string(level), UpdatedAt: time.Now()}
	if err := s.write(func(ctx context.Context, tx db.Tx) error { return tx.PutConversation(ctx, c) }); err != nil {
		return "", err
	}
	return c.ID, s.Say(c.ID, text)
}

// Say stores a message, which goes to the agent now or, during a turn, with the next.
func (s *Service) Say(id, text string) error {
	if err := checkText(text); err != nil {
		return err
	}
	err := s.change(id, func(ctx context.Context, tx db.Tx, _ *db.Conversation) error {
		return tx.PutMessage(ctx, &db.ChatMessage{ConversationID: id, Kind: db.QueuedMessage, Text: strings.TrimSpace(text)})
	})
	if err != nil {
		return err
	}
	return s.SendQueued(id)
}

// Withdraw removes a message that has not been sent.
func (s *Service) Withdraw(id string, messageID int64) error {
	return s.write(func(ctx context.Context, tx db.Tx) error { return tx.Unqueue(ctx, id, messageID) })
}

// Choose sets the agent and the level. A lower level binds the turn under way at once; all else waits for the next.
func (s *Service) Choose(id, agentID string, level auth.Level) error {
	if err := s.checkChoices(agentID, level); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.turns[id]; t != nil {
		t.capability.Limit(level)
	}
	if level != auth.Autonomous {
		s.declineAsks(id)
	}
	return s.change(id, func(_ context.Context, _ db.Tx, c *db.Conversation) error {
		if c.Agent != agentID {
			c.SessionID = ""
		}
		c.Agent, c.Level = agentID, string(level)
		return nil
	})
}

// Delete removes a conversation that is at rest. What it filed and launched stays.
func (s *Service) Delete(id string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.turns[id] != nil {
		return errs.Coded(errs.Conflict, "chat_busy", nil)
	}
	return s.write(func(ctx context.Context, tx db.Tx) error {
		c, err := tx.Conversation(ctx, id)
		if err != nil {
			return err
		}
		return errors.Join(tx.DeleteConversation(ctx, c.ID), os.RemoveAll(s.dir(c.ID)))
	})
}

func (s *Service) dir(id string) string { return s.Home.Path("chat", id) }

func (s *Service) checkChoices(agentID string, level auth.Level) error {
	if !slices.Contains(auth.Levels, level) {
		return errs.Invalidf("The level must be one of %v, not %.40q.", auth.Levels, level)
	}
	chosen, err := s.Agents.Get(agentID)
	if err == nil && !chosen.Chats() {
		return errs.Refusal("chat_unsupported", errs.Args{"Agent": agentID})
	}
	return err
}

func checkText(text string) error {
	switch {
	case strings.TrimSpace(text) == "":
		return errs.Invalidf("The message is empty. Write what you want the agent to do.")
	case len(text) > textLimit:
		return errs.New(errs.TooLarge, "too_large", "A message may be 100 kB at most. Put a longer text into a ticket.")
	case strings.ContainsRune(text, 0) || !utf8.ValidString(text):
		return errs.Invalidf("The message holds bytes that are not text. Remove them and send again.")
	}
	return nil
}
