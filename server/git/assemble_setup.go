package git

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// mergeHooks can stop a merge commit or change its message. post-merge runs later, in the checkout that moves.
var mergeHooks = []string{"pre-merge-commit", "prepare-commit-msg", "commit-msg"}

// mergeSetup is what the repository asks of a merge.
type mergeSetup struct {
	// native says that go-git reads and writes this repository's objects as git would.
	native         bool
	hooked, signed bool
	// drivers says that merges may run programs, which may be files of the project.
	drivers           bool
	author, committer string
}

func readMergeSetup(ctx context.Context, git call, baseSHA string) (setup mergeSetup, err error) {
	facts, err := git.lines(ctx, "rev-parse", "--show-object-format", "--is-shallow-repository", "--git-path", "hooks")
	if err != nil {
		return setup, err
	}
	keys, err := git.lines(ctx, "config", "--list", "--name-only")
	if err != nil {
		return setup, err
	}
	// go-git would give new objects the wrong permissions for a repository that a group shares.
	setup.native = facts[0] == "sha1" && facts[1] == "false" && !slices.Contains(keys, "core.sharedrepository")
	setup.drivers = slices.ContainsFunc(keys, func(key string) bool {
		return strings.HasPrefix(key, "merge.") && strings.HasSuffix(key, ".driver")
	})
	if setup.hooked, err = hasMergeHooks(ctx, git, facts[2], baseSHA); err != nil {
		return setup, err
	}
	if setup.signed, err = git.signs(ctx); err != nil {
		return setup, err
	}
	if setup.author, err = git.line(ctx, "var", "GIT_AUTHOR_IDENT"); err != nil {
		return setup, err
	}
	setup.committer, err = git.line(ctx, "var", "GIT_COMMITTER_IDENT")
	return setup, err
}

// hasMergeHooks looks in the commit for a folder that is named relative to the worktree, which is still empty.
func hasMergeHooks(ctx context.Context, git call, folder, sha string) (bool, error) {
	var hooks []string
	for _, name := range mergeHooks {
		hooks = append(hooks, filepath.Join(folder, name))
	}
	if filepath.IsLocal(folder) {
		tracked, err := git.line(ctx, slices.Concat([]string{"ls-tree", sha, "--"}, literal(hooks...))...)
		return tracked != "", err
	}
	return slices.ContainsFunc(hooks, func(hook string) bool { return unix.Access(resolve(git.dir, hook), unix.X_OK) == nil }), nil
}
