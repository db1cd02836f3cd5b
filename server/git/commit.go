package git

import (
	"context"
)

// signs reports whether the user wants commits signed, which commit-tree does not find out for itself.
func (c call) signs(ctx context.Context) (bool, error) {
	value, err := c.optional(ctx, "config", "--type=bool", "--get", "commit.gpgSign")
	return value == "true", err
}

// commitTree writes a commit, and runs no hook.
func (c call) commitTree(ctx context.Context, tree string, parents []string, message string, sign bool) (string, error) {
	args := []string{"commit-tree", "--no-gpg-sign"}
	if sign {
		args[1] = "--gpg-sign"
	}
	for _, parent := range parents {
		args = append(args, "-p", parent)
	}
	return c.fed(message).line(ctx, append(args, tree)...)
}
