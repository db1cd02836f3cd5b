package db

import (
	"context"
	"time"
)

// Conversation is one chat, pinned to a project.
type Conversation struct {
	ID        string `bun:",pk"`
	ProjectID string
	Title     string
	Agent     string
	Level     string
	// SessionID is the harness's, and is empty until Agent has answered.
	SessionID string
	// InTurn outlasts a crash, which is how the next server knows of the turn that it cut off.
	InTurn    bool
	UpdatedAt time.Time
}

// Conversation reads one.
func (r Reader) Conversation(ctx context.Context, id string) (*Conversation, error) {
	return one[Conversation](ctx, r.conn.NewSelect().Where("id = ?", id), "such conversation")
}

// Conversations lists them all, the latest first.
func (r Reader) Conversations(ctx context.Context) ([]*Conversation, error) {
	return many[Conversation](ctx, r.conn.NewSelect().Order("updated_at DESC"), "the conversations")
}

// PutConversation inserts or replaces one.
func (t Tx) PutConversation(ctx context.Context, c *Conversation) error {
	return exec(ctx, t.conn.NewInsert().Model(c).On("CONFLICT (id) DO UPDATE"), "save the conversation")
}

// DeleteConversation takes its messages with it.
func (t Tx) DeleteConversation(ctx context.Context, id string) error {
	return exec(ctx, t.conn.NewDelete().Table("conversations").Where("id = ?", id), "delete the conversation")
}
