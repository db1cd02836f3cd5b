package worker

import (
	"context"

	"switchyard/server/errs"
)

// Send pastes a message into an interactive agent and submits it. It refuses with not_ready unless the agent shows
// its message box.
func (s *Supervisors) Send(_ context.Context, _ Ref, _ string) error {
	return errs.New(errs.Conflict, "not_ready", "This worker has no terminal to type in.")
}
