package git

import "context"

// DirOf gives the folder that holds the HEAD and index of the worktree around dir.
func DirOf(ctx context.Context, dir string) (string, error) {
	return in(dir).line(ctx, "rev-parse", "--absolute-git-dir")
}
