package db

import (
	"context"
	"time"
)

// CommandState says whether a background command runs, or how it ended.
type CommandState string

// The states of a background command.
const (
	CommandRunning CommandState = "running"
	CommandExited  CommandState = "exited"
	CommandStopped CommandState = "stopped"
	CommandCutOff  CommandState = "cut_off" // it ended with the server
)

// BackgroundCommand is a shell command that a person let a chat start.
type BackgroundCommand struct {
	ID        string       `bun:",pk" json:"id"`
	ProjectID string       `json:"-"`
	Command   string       `json:"command"`
	State     CommandState `json:"state"`
	// ExitCode means something only in CommandExited.
	ExitCode  int       `json:"exit_code"`
	StartedAt time.Time `json:"started_at"`
}

// BackgroundCommands lists a project's, the newest first.
func (r Reader) BackgroundCommands(ctx context.Context, projectID string) ([]*BackgroundCommand, error) {
	return many[BackgroundCommand](ctx, r.conn.NewSelect().Where("project_id = ?", projectID).Order("id DESC"), "the background commands")
}

// BackgroundCommand reads one of a project's.
func (r Reader) BackgroundCommand(ctx context.Context, projectID, id string) (*BackgroundCommand, error) {
	return one[BackgroundCommand](ctx, r.conn.NewSelect().Where("project_id = ? AND id = ?", projectID, id), "such background command")
}

// PutBackgroundCommand inserts or replaces one.
func (t Tx) PutBackgroundCommand(ctx context.Context, c *BackgroundCommand) error {
	return exec(ctx, t.conn.NewInsert().Model(c).On("CONFLICT (id) DO UPDATE"), "save the background command")
}

// DeleteBackgroundCommand forgets one.
func (t Tx) DeleteBackgroundCommand(ctx context.Context, id string) error {
	return exec(ctx, t.conn.NewDelete().Table("background_commands").Where("id = ?", id), "forget the background command")
}

// CutOffBackgroundCommands marks those that an earlier server left running.
func (t Tx) CutOffBackgroundCommands(ctx context.Context) error {
	query := t.conn.NewUpdate().Table("background_commands").Set("state = ?", CommandCutOff).Where("state = ?", CommandRunning)
	return exec(ctx, query, "close the background commands")
}
