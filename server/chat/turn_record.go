package chat

import (
	"context"
	"strings"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/proc"
)

// record stores each step as it happens, so that a crash loses at most the text that was being written.
func (t *turn) record(event agent.Event) {
	switch event.Kind {
	case agent.Piece:
		t.mu.Lock()
		t.draft.WriteString(event.Text)
		t.mu.Unlock()
		t.answered = true
		t.announce(events.ChatTyping)
	case agent.Text:
		t.takeDraft() // The whole text has come in its place.
		t.say(event.Text)
	case agent.ToolCall:
		t.keepDraft()
		t.answered, t.calls[event.Call] = true, &db.ChatMessage{Kind: db.ToolMessage, Tool: event.Tool, Text: event.Text}
		t.put(t.calls[event.Call])
	case agent.ToolResult:
		if call := t.calls[event.Call]; call != nil {
			call.Result, call.Failed = &event.Text, event.Failed
			t.put(call)
		}
	case agent.Error:
		t.keepDraft()
		t.put(problem("", errs.Refusal("chat_hiccup", errs.Args{"Detail": event.Text})))
	}
}

func (t *turn) takeDraft() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.draft.Reset()
	return t.draft.String()
}

func (t *turn) keepDraft() { t.say(t.takeDraft()) }

func (t *turn) say(text string) {
	if strings.TrimSpace(text) != "" {
		t.answered = true
		t.put(&db.ChatMessage{Kind: db.AgentMessage, Text: proc.Text(text)})
	}
}

func (t *turn) put(message *db.ChatMessage) {
	message.ConversationID = t.conversation.ID
	report("save a message", t.write(func(ctx context.Context, tx db.Tx) error { return tx.PutMessage(ctx, message) }))
}
