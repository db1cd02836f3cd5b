package git

import (
	"context"
	"path"
	"slices"
	"strings"

	"switchyard/server/proc"
)

// plainMerge overrides the settings that would make `git merge` do more, less or something else.
var plainMerge = []string{"merge", "--quiet", "--strategy=ort", "--no-autostash", "--no-verify-signatures", "--no-stat"}

// mergeTrees has git's engine merge head into the assembly, and gives the tree.
func (a *assembler) mergeTrees(ctx context.Context, head string) (string, error) {
	fill := a.git.fillAttributes
	if a.drivers {
		fill = a.git.fill
	}
	if err := fill(ctx, a.SHA); err != nil {
		return "", err
	}
	return a.git.mergeTree(ctx, a.SHA, head)
}

func (c call) mergeTree(ctx context.Context, onto, head string) (string, error) {
	out, err := c.output(ctx, "merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", onto, head)
	records := split(out, "\x00")
	if proc.ExitCode(err) == 1 && len(records) > 0 {
		return "", conflictIn(records[1:], onto, head)
	}
	if err != nil {
		return "", err
	}
	return records[0], nil
}

// fillAttributes leaves just the attribute files of sha in the folder, which is where merge-tree reads them.
func (c call) fillAttributes(ctx context.Context, sha string) error {
	c = c.withoutHooks()
	if err := c.run(ctx, "read-tree", sha); err != nil {
		return err
	}
	if err := c.run(ctx, "clean", "-ffdxq"); err != nil {
		return err
	}
	names, err := c.records(ctx, "ls-files", "-z")
	names = slices.DeleteFunc(names, func(name string) bool { return path.Base(name) != ".gitattributes" })
	if len(names) == 0 {
		return err
	}
	return c.fedList(names).run(ctx, "checkout-index", "--force", "-z", "--stdin")
}

// mergeWithHooks runs the real command in a whole checkout, which is what hooks expect to find.
func (a *assembler) mergeWithHooks(ctx context.Context, head Head) (string, error) {
	if err := a.git.fill(ctx, a.SHA); err != nil {
		return "", err
	}
	// rerere would record this merge's conflicts among the user's own.
	err := a.git.withConfig("rerere.enabled=false").run(ctx, slices.Concat(plainMerge,
		[]string{"--no-ff", "--no-edit", "--no-log", "--cleanup=whitespace", "--message=" + head.Message, head.SHA})...)
	if err == nil {
		a.ByGit++
		return a.git.tip(ctx, "HEAD")
	}
	if edits, statusErr := a.git.trackedEdits(ctx); statusErr == nil {
		if files := pathsWhere(edits, func(e edit) bool { return e.unmerged }); len(files) > 0 {
			return "", conflictIn(files, "HEAD", head.SHA)
		}
	}
	return "", err
}

// conflictIn names the files as a person knows them: git adds ~side to one that it had to move out of the way.
func conflictIn(files []string, onto, head string) *ConflictError {
	for i, name := range files {
		files[i] = strings.TrimSuffix(strings.TrimSuffix(name, "~"+onto), "~"+head)
	}
	slices.Sort(files)
	return &ConflictError{Files: slices.Compact(files)}
}

// squash replaces a merge commit with one that has the same tree and message, and only the first parent.
func (a *assembler) squash(ctx context.Context, merged string) (string, error) {
	if same, err := a.repo.sameTree(ctx, a.SHA, merged); err != nil || same {
		return a.SHA, err
	}
	message, err := a.git.output(ctx, "rev-list", "--max-count=1", "--no-commit-header", "--format=%B", merged, "--") // A hook may have added to it.
	if err != nil {
		return "", err
	}
	return a.git.commitTree(ctx, merged+"^{tree}", []string{a.SHA}, strings.TrimSpace(message)+"\n", a.signed)
}
