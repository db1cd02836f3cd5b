package github

import "context"

// CheckLogin fails unless gh holds a token for its default host. It uses no network, so a revoked token passes.
func (c *Client) CheckLogin(ctx context.Context) error {
	_, err := c.run(ctx, "", "auth", "token")
	return err
}
