package db

import (
	"context"
	"slices"

	"switchyard/server/errs"
)

// MessageKind says who or what a chat message is from.
type MessageKind string

// The kinds of chat message.
const (
	QueuedMessage   MessageKind = "queued" // typed by the person, and not sent to the agent yet
	PersonMessage   MessageKind = "person"
	AgentMessage    MessageKind = "agent"
	ToolMessage     MessageKind = "tool"
	DeliveryMessage MessageKind = "delivery"
	ProblemMessage  MessageKind = "problem"
)

// ChatMessage is one entry of a conversation.
type ChatMessage struct {
	ID             int64 `bun:",pk,autoincrement"`
	ConversationID string
	Kind           MessageKind
	// Text is, for a tool, a summary of its arguments.
	Text string
	Tool string
	// Result is nil until the tool has answered.
	Result     *string
	Failed     bool
	DeliveryID string
	Problem    *errs.Error
}

// LastMessages gives up to limit messages from the end of a conversation, oldest first, and none that is queued.
func (r Reader) LastMessages(ctx context.Context, conversationID string, limit int) ([]*ChatMessage, error) {
	query := r.conn.NewSelect().Where("conversation_id = ? AND kind != ?", conversationID, QueuedMessage).Order("id DESC").Limit(int64(limit))
	messages, err := many[ChatMessage](ctx, query, "the messages")
	slices.Reverse(messages)
	return messages, err
}

// QueuedMessages gives what waits to be sent, oldest first.
func (r Reader) QueuedMessages(ctx context.Context, conversationID string) ([]*ChatMessage, error) {
	query := r.conn.NewSelect().Where("conversation_id = ? AND kind = ?", conversationID, QueuedMessage).Order("id")
	return many[ChatMessage](ctx, query, "the queued messages")
}

// PutMessage replaces a message or, if it has no id, adds it at the end and gives it one.
func (t Tx) PutMessage(ctx context.Context, m *ChatMessage) error {
	if m.ID == 0 {
		return exec(ctx, t.conn.NewInsert().Model(m), "save the message")
	}
	return exec(ctx, t.conn.NewUpdate().Model(m).WherePK(), "save the message")
}

// Unqueue removes a message if it is still queued.
func (t Tx) Unqueue(ctx context.Context, conversationID string, id int64) error {
	query := t.conn.NewDelete().Table("chat_messages").Where("id = ? AND conversation_id = ? AND kind = ?", id, conversationID, QueuedMessage)
	return exec(ctx, query, "remove the queued message")
}
