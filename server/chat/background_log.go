package chat

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"switchyard/db"
	"switchyard/server/proc"
)

const (
	// logMegabytes bounds a command's log, of which one earlier file is kept.
	logMegabytes = 2
	logTail      = 32 << 10
)

// Background lists a project's commands, the newest first.
func (s *Service) Background(ctx context.Context, projectID string) ([]*db.BackgroundCommand, error) {
	return s.DB.BackgroundCommands(ctx, projectID)
}

// BackgroundLog gives a command with the end of what it wrote.
func (s *Service) BackgroundLog(ctx context.Context, projectID, id string) (*db.BackgroundCommand, string, error) {
	row, err := s.DB.BackgroundCommand(ctx, projectID, id)
	if err != nil {
		return nil, "", err
	}
	output, err := os.ReadFile(s.commandLog(row.ID))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("read the command's log: %w", err)
	}
	return row, proc.Text(string(output[max(0, len(output)-logTail):])), nil
}

func (s *Service) commandDir(id string) string { return s.Home.Path("chat", "commands", id) }

func (s *Service) commandLog(id string) string { return filepath.Join(s.commandDir(id), "output.log") }
