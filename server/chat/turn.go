package chat

import (
	"context"
	"errors"
	"os"
	"strings"
	"time"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/auth"
	"switchyard/server/errs"
	"switchyard/server/proc"
)

const turnLimit = time.Hour

// A turn is one run of the harness, on the messages that were queued when it began.
type turn struct {
	*Service
	conversation db.Conversation
	sent         []*db.ChatMessage
	capability   *auth.Capability
	stop         context.CancelFunc
	began        time.Time

	// draft is guarded by the service's mu.
	draft strings.Builder
	// calls await their results, by the harness's id for them.
	calls map[string]*db.ChatMessage
	// answered is set once the agent has said or done anything.
	answered bool
}

// SendQueued starts a turn on what is queued, unless one is under way.
func (s *Service) SendQueued(id string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.beginTurn(id)
}

// Stop ends the turn under way. What is queued then waits for the person.
func (s *Service) Stop(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t := s.turns[id]; t != nil {
		t.stop()
	}
}

// beginTurn needs mu.
func (s *Service) beginTurn(id string) error {
	if s.closing() || s.turns[id] != nil {
		return nil
	}
	if queued, err := s.DB.QueuedMessages(s.life, id); err != nil || len(queued) == 0 {
		return err
	}
	life, stop := context.WithCancel(s.life)
	t := &turn{Service: s, stop: stop, began: time.Now(), calls: map[string]*db.ChatMessage{}}
	err := s.change(id, func(ctx context.Context, tx db.Tx, c *db.Conversation) (err error) {
		c.InTurn, t.conversation = true, *c
		if t.sent, err = tx.QueuedMessages(ctx, id); err != nil {
			return err
		}
		for _, message := range t.sent { // Each moves to the end, below the answer that it waited for.
			err = errors.Join(err, tx.Unqueue(ctx, id, message.ID))
			message.ID, message.Kind = 0, db.PersonMessage
			err = errors.Join(err, tx.PutMessage(ctx, message))
		}
		if err == nil {
			t.capability, err = s.Auth.Mint(auth.Binding{Conversation: id, Project: c.ProjectID, Level: auth.Level(c.Level), Turn: life})
		}
		return err
	})
	if err != nil || len(t.sent) == 0 {
		stop()
		return errors.Join(err, t.revoke())
	}
	s.turns[id] = t
	s.tasks.Go(func() {
		defer stop()
		session, failure := t.run(life, t.conversation.SessionID)
		switch {
		case failure == nil:
		case s.closing():
			failure = errs.Refusal("chat_cut_off", nil)
		case life.Err() != nil:
			failure = errs.Refusal("chat_stopped", nil)
		}
		report("end a turn", t.end(life, session, failure))
	})
	return nil
}

func (t *turn) revoke() error {
	if t.capability == nil {
		return nil
	}
	return t.capability.Revoke()
}

// run gives the session to go on with. If the harness has lost the one to resume, it starts afresh from a recap.
func (t *turn) run(ctx context.Context, resume string) (session string, failure *errs.Error) {
	chosen, command, err := t.command(ctx, resume)
	if err != nil {
		return resume, errs.From(err)
	}
	reader := chosen.ReadChat(t.record)
	command.Stdout = reader
	_, err = proc.Run(ctx, command)
	failure = reader.Failure(err)
	t.book(chosen, reader.Report, resume != "")
	switch {
	case reader.ResumeRefused && resume != "" && !t.answered:
		return t.run(ctx, "")
	case t.answered && reader.SessionID != "":
		return reader.SessionID, failure
	}
	return resume, failure
}

func (t *turn) command(ctx context.Context, resume string) (agent.Agent, proc.Command, error) {
	chosen, err := t.Agents.Get(t.conversation.Agent)
	if err != nil {
		return chosen, proc.Command{}, err
	}
	dir := t.dir(t.conversation.ID)
	prompt, err := t.prompt(ctx, resume == "")
	if err := errors.Join(err, os.MkdirAll(dir, 0o700)); err != nil {
		return chosen, proc.Command{}, err
	}
	call, err := chosen.InvokeChat(agent.ChatTurn{
		Dir: dir, Resume: resume, Patience: askPatience + time.Minute,
		Bridge: t.Bridge(), BridgeEnv: map[string]string{auth.CapabilityVariable: t.capability.File},
	})
	if err != nil {
		return chosen, proc.Command{}, err
	}
	return chosen, proc.Command{
		Path: call.Argv[0], Args: call.Argv[1:], Dir: dir, Env: append(call.Environ(), "PWD="+dir), Stdin: strings.NewReader(prompt), Timeout: turnLimit,
	}, nil
}

// end revokes the capability before anything else, and goes on to what is queued only after a turn that went well.
func (t *turn) end(life context.Context, session string, failure *errs.Error) error {
	revoked := t.revoke()
	t.keepDraft()
	t.mu.Lock()
	defer t.mu.Unlock()
	id, stopped := t.conversation.ID, life.Err() != nil // Read under mu, so that a Stop in the last moment holds the queue too.
	delete(t.turns, id)
	err := t.change(id, func(ctx context.Context, tx db.Tx, c *db.Conversation) (err error) {
		if c.InTurn = false; c.Agent == t.conversation.Agent {
			c.SessionID = session
		}
		if failure == nil {
			return nil
		}
		for _, message := range t.sent {
			if !t.answered && !stopped { // It came to nothing, so it can be sent again as it is.
				message.Kind = db.QueuedMessage
				err = errors.Join(err, tx.PutMessage(ctx, message))
			}
		}
		return errors.Join(err, tx.PutMessage(ctx, problem(id, failure)))
	})
	if err == nil && failure == nil && !stopped {
		err = t.beginTurn(id)
	}
	return errors.Join(revoked, err)
}
