package mcp

import (
	"context"

	"switchyard/db"
)

type commandList struct {
	Commands []*db.BackgroundCommand `json:"commands"`
	more
}

func (s *Server) backgroundList(ctx context.Context, in paged) (out commandList, _ error) {
	commands, err := s.Chat.Background(ctx, callerOf(ctx).Project)
	out.Commands, out.more = pageOf(commands, in)
	return out, err
}

type onCommand struct {
	ID string `json:"id" jsonschema:"a background command's id"`
}

type commandOutput struct {
	Command *db.BackgroundCommand `json:"command"`
	Output  string                `json:"output"`
}

func (s *Server) backgroundLog(ctx context.Context, in onCommand) (out commandOutput, err error) {
	out.Command, out.Output, err = s.Chat.BackgroundLog(ctx, callerOf(ctx).Project, in.ID)
	return out, err
}

type backgroundStartArgs struct {
	Command string `json:"command" jsonschema:"one line for sh, which stays in the foreground"`
}

func (s *Server) backgroundStart(ctx context.Context, in backgroundStartArgs) (*db.BackgroundCommand, error) {
	return s.Chat.StartBackground(ctx, callerOf(ctx).Binding, in.Command)
}

func (s *Server) backgroundKill(ctx context.Context, in onCommand) (*db.BackgroundCommand, error) {
	return s.Chat.KillBackground(ctx, callerOf(ctx).Binding, in.ID)
}
