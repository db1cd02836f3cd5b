package github

import (
	"context"
	"fmt"
)

// Ready marks a draft as ready for review. It fails for a closed or merged pull request.
func (c *Client) Ready(ctx context.Context, url string) error {
	return c.change(ctx, "ready", url, func(p Pull) bool { return p.State == Open && !p.Draft })
}

// Close closes a pull request and leaves its branch. It fails for a merged one.
func (c *Client) Close(ctx context.Context, url string) error {
	return c.change(ctx, "close", url, func(p Pull) bool { return p.State == Closed })
}

// Reopen opens a closed pull request again. It fails for a merged one, or one whose head is gone.
func (c *Client) Reopen(ctx context.Context, url string) error {
	return c.change(ctx, "reopen", url, func(p Pull) bool { return p.State == Open })
}

// change is idempotent because gh succeeds without acting when the pull request is already as wanted.
func (c *Client) change(ctx context.Context, verb, url string, done func(Pull) bool) error {
	repo, number, err := ParsePullURL(url)
	if err != nil {
		return err
	}
	if _, err = c.run(ctx, "", pullArgs(verb, repo, number)...); err == nil {
		return nil
	}
	if Ambiguous(err) {
		if pull, err := c.View(ctx, url); err == nil && done(pull) {
			return nil
		}
	}
	return fmt.Errorf("%s pull request #%d: %w", verb, number, err)
}
