package worker

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"switchyard/server/agent"
)

// A pane is an interactive agent's terminal.
type pane struct {
	tmux
	id string
}

// screenEnd closes a capture. A supervisor reaps its own tmux clients too, so their exit codes cannot be had.
const screenEnd = "end of screen\n"

func (p pane) capture(ctx context.Context, args ...string) (string, error) {
	// A tmux that hangs must not keep the supervisor from seeing a Stop.
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	out, err := p.output(ctx, nil, append(args, ";", "display-message", "-p", "-t", p.id, strings.TrimSpace(screenEnd))...)
	if text, whole := strings.CutSuffix(string(out), screenEnd); whole {
		return text, nil
	}
	return "", errors.Join(errors.New("the agent's terminal cannot be read"), err)
}

func (p pane) screen(ctx context.Context) (agent.Screen, error) {
	text, err := p.capture(ctx,
		"display-message", "-p", "-t", p.id, "#{cursor_x} #{cursor_y} #{cursor_flag}\n#{pane_title}", ";", "capture-pane", "-p", "-t", p.id)
	if err != nil {
		return agent.Screen{}, err
	}
	cursor, text, _ := strings.Cut(text, "\n")
	title, text, _ := strings.Cut(text, "\n")
	screen := agent.Screen{Title: title, Lines: strings.Split(strings.TrimSuffix(text, "\n"), "\n")}
	if _, err := fmt.Sscan(cursor, &screen.X, &screen.Y, &screen.CursorShown); err != nil {
		return agent.Screen{}, fmt.Errorf("read the terminal's cursor: %w", err)
	}
	return screen, nil
}

// lastScreen has a little of the history, and long lines in one piece.
func (p pane) lastScreen(ctx context.Context) (string, error) {
	return p.capture(ctx, "capture-pane", "-p", "-J", "-S", "-100", "-t", p.id)
}

// write gives text to the agent as if typed, or as one paste. Unlike send-keys, it is not caught by a person's scrolling.
func (p pane) write(ctx context.Context, text string, asPaste bool) error {
	flags, buffer := "-dr", "message"+p.id
	if asPaste {
		flags += "p"
		// While a person scrolls back, tmux would leave out the marks around a paste. Otherwise there is nothing to cancel.
		_ = p.run(ctx, "send-keys", "-X", "-t", p.id, "cancel")
	}
	_, err := p.output(ctx, strings.NewReader(text), "load-buffer", "-b", buffer, "-", ";", "paste-buffer", flags, "-b", buffer, "-t", p.id)
	if err != nil {
		return fmt.Errorf("type in the agent's terminal: %w", err)
	}
	return nil
}
