package web

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"runtime/debug"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"switchyard/server/events"
)

const (
	// heartbeat also finds the clients that have left, because only a failed write shows that.
	heartbeat = 10 * time.Second
	// burst is how long a stream gathers events before it sends them.
	burst = 40 * time.Millisecond
)

var eventLines = strings.NewReplacer("\r\n", "\ndata: ", "\r", "\ndata: ", "\n", "\ndata: ")

// stream answers with server-sent events. It calls send at the start, with missed set, and then for each batch.
// send runs after the handler has returned, so it must not use c.
func (s *Server) stream(c *fiber.Ctx, send func(ctx context.Context, w io.Writer, queued []events.Event, missed bool) error) error {
	ctx, path, changes := c.UserContext(), c.Path(), s.Events.Subscribe()
	c.Set(fiber.HeaderContentType, "text/event-stream")
	c.Context().SetBodyStreamWriter(func(w *bufio.Writer) {
		defer changes.Close()
		defer func() { // This goroutine is outside the routes' recovery.
			if cause := recover(); cause != nil {
				slog.Error("an event stream panicked", "path", path, "cause", cause, "stack", string(debug.Stack()))
			}
		}()
		pulse := time.NewTicker(heartbeat)
		defer pulse.Stop()
		if beat(w) != nil {
			return
		}
		err := send(ctx, w, nil, true)
		for w.Flush() == nil && ctx.Err() == nil {
			if err != nil {
				slog.Warn("an event stream ended, and its client must reconnect", "path", path, "error", err)
				return
			}
			select {
			case <-ctx.Done():
			case <-pulse.C:
				err = beat(w)
			case <-changes.Ready:
				time.Sleep(burst)
				if queued, missed := changes.Drain(); missed || len(queued) > 0 {
					err = send(ctx, w, queued, missed)
				}
			}
		}
	})
	return nil
}

func beat(w *bufio.Writer) error {
	if _, err := w.WriteString(":\n\n"); err != nil {
		return err
	}
	return w.Flush()
}

// writeEvent writes one event. No line break in data can end it early or start another.
func writeEvent(w io.Writer, name, data string) error {
	_, err := io.WriteString(w, "event: "+name+"\ndata: "+eventLines.Replace(data)+"\n\n")
	return err
}
