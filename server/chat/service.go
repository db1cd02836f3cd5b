// Package chat holds conversations with an agent whose only tools are Switchyard's own.
package chat

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/auth"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/home"
	"switchyard/server/proc"
	"switchyard/server/project"
)

// Deps are what the service works with.
type Deps struct {
	Home     home.Home
	DB       *db.DB
	Events   *events.Hub
	Auth     *auth.Service
	Agents   *agent.Registry
	Projects *project.Service
	// Binary is this program, which a harness runs as its MCP bridge.
	Binary string
}

// Service runs the turns and the background commands. Unlike workers, both end with the server.
type Service struct {
	Deps
	life  context.Context
	tasks sync.WaitGroup

	// mu also orders every change to a conversation's row, and the start and end of its turns.
	mu       sync.Mutex
	turns    map[string]*turn           // by conversation
	commands map[string]*runningCommand // by id
	asks     []*Ask
}

// New makes a service that needs Start.
func New(deps Deps) *Service {
	return &Service{Deps: deps, turns: map[string]*turn{}, commands: map[string]*runningCommand{}}
}

// Start ends what a crash left running, and says so in each conversation that it cut off. ctx bounds all later work.
func (s *Service) Start(ctx context.Context) error {
	ledger := s.Home.Path("chat", "children")
	s.life = proc.WithLedger(ctx, ledger)
	if err := proc.Reap(ctx, ledger, 0); err != nil {
		return err
	}
	changes := s.Events.Subscribe()
	s.tasks.Go(func() { s.followProjects(changes) })
	return s.DB.Write(ctx, func(tx db.Tx) error {
		conversations, err := tx.Conversations(ctx)
		for _, c := range conversations {
			if c.InTurn {
				c.InTurn = false
				err = errors.Join(err, tx.PutConversation(ctx, c), tx.PutMessage(ctx, problem(c.ID, errs.Refusal("chat_cut_off", nil))))
			}
		}
		return errors.Join(err, tx.CutOffBackgroundCommands(ctx))
	})
}

// Bridge is the command by which an MCP client reaches this server.
func (s *Service) Bridge() []string { return []string{s.Binary, "mcp", "--home", string(s.Home)} }

// Wait returns once the context of Start has ended everything.
func (s *Service) Wait() { s.tasks.Wait() }

func (s *Service) closing() bool { return s.life.Err() != nil }

// write commits a change and tells the pages. The server's end does not cancel it, so a turn's last words are kept.
func (s *Service) write(change func(context.Context, db.Tx) error) error {
	ctx := context.WithoutCancel(s.life)
	defer s.announce(events.ChatChanged)
	return s.DB.Write(ctx, func(tx db.Tx) error { return change(ctx, tx) })
}

// change edits a conversation's row, and whatever else belongs in the same transaction.
func (s *Service) change(id string, edit func(context.Context, db.Tx, *db.Conversation) error) error {
	return s.write(func(ctx context.Context, tx db.Tx) error {
		c, err := tx.Conversation(ctx, id)
		if err == nil {
			err = edit(ctx, tx, c)
		}
		if err != nil {
			return err
		}
		c.UpdatedAt = time.Now()
		return tx.PutConversation(ctx, c)
	})
}

func (s *Service) announce(what events.Type) { s.Events.Publish(events.Event{Type: what}) }

func problem(conversationID string, e *errs.Error) *db.ChatMessage {
	return &db.ChatMessage{ConversationID: conversationID, Kind: db.ProblemMessage, Problem: e}
}

// report logs a failure that has no caller left to tell.
func report(action string, err error) {
	if err != nil {
		slog.Error("chat: could not "+action, "error", err)
	}
}
