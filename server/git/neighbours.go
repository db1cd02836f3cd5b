package git

import (
	"context"
	"regexp"
	"time"

	"github.com/cenkalti/backoff/v4"
)

// halfRegistered is what git says, before it has changed anything that counts, on meeting a worktree that another git
// is adding or removing at that moment.
var halfRegistered = regexp.MustCompile(`fatal: (bad object|failed to read|could not create directory of|Invalid path) '?(.*/)?worktrees[/']`)

// amongWorktrees is for the commands that read every worktree's registration, which git writes without a lock.
// Agents and the user add worktrees too, so a lock of ours would not do, and the command is repeated instead.
func (c call) amongWorktrees() call {
	c.repeats = true
	return c
}

func (c call) untilRegistered(ctx context.Context, args ...string) (string, error) {
	pauses := backoff.NewExponentialBackOff(backoff.WithInitialInterval(20*time.Millisecond), backoff.WithMaxInterval(500*time.Millisecond))
	return backoff.RetryWithData(func() (string, error) {
		out, err := c.once(ctx, args...)
		if err != nil && !halfRegistered.MatchString(err.Error()) {
			return out, backoff.Permanent(err)
		}
		return out, err
	}, backoff.WithContext(backoff.WithMaxRetries(pauses, 15), ctx))
}
