package git_test

import (
	"io/fs"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/git"
)

func TestTheDiffOfAWorktreeIgnoresTheUsersDiffSettings(t *testing.T) {
	t.Parallel()
	s, ctx := newShop(t), t.Context()
	writes("old.txt", strings.Repeat("same\n", 20), "[a].txt", "one\n\n-- two\n", "a.txt", "a\n", "swap", "file\n")(s.Repo)
	commitAll(s.Repo)
	for key, value := range map[string]string{"diff.external": "false", "color.ui": "always", "diff.suppressBlankEmpty": "true", "diff.renames": "false"} {
		s.Git("config", key, value)
	}
	u := s.unit("feat/cart", ".env")
	u.Git("mv", "old.txt", "né\tw.txt")
	u.Git("rm", "swap")
	writes("[a].txt", "one\n\n++ caf\xe9", "a.txt", "b\n", "logo.png", "\x00\x01", "swap/in", "folder\n", ".env", "secret\n")(u.Repo)
	before := fingerprint(t, u.Repo)
	tree := must(s.repo.WorkingTree(ctx, u.Worktree))
	assert.Equal(t, before, fingerprint(t, u.Repo))

	changes := must(s.repo.Changes(ctx, u.initial, tree))
	for i := range changes {
		assert.Len(t, strings.Fields(changes[i].Sides), 4)
		changes[i].Sides = ""
	}
	require.Equal(t, []git.FileChange{
		{Path: "[a].txt", Status: "modified", Additions: 1, Deletions: 1},
		{Path: "a.txt", Status: "modified", Additions: 1, Deletions: 1},
		{Path: "logo.png", Status: "added", Binary: true},
		{Path: "né\tw.txt", OldPath: "old.txt", Status: "renamed"},
		{Path: "swap", Status: "deleted", Deletions: 1},
		{Path: "swap/in", Status: "added", Additions: 1},
	}, changes)
	lines := []git.PatchLine{
		{Kind: "hunk", Text: "@@ -1,3 +1,3 @@"},
		{Kind: "context", Old: 1, New: 1, Text: "one"},
		{Kind: "context", Old: 2, New: 2},
		{Kind: "del", Old: 3, Text: "-- two"},
		{Kind: "add", New: 3, Text: "++ caf\uFFFD"},
		{Kind: "note", Text: "No newline at end of file"},
	}
	assert.Equal(t, git.Patch{Lines: lines[:3], Next: 3}, must(s.repo.Patch(ctx, u.initial, tree, changes[0], 0, 3)))
	assert.Equal(t, git.Patch{Lines: lines[3:]}, must(s.repo.Patch(ctx, u.initial, tree, changes[0], 3, 3)))
	assert.Empty(t, must(s.repo.Patch(ctx, u.initial, tree, changes[3], 0, 9)).Lines)
	assert.Len(t, must(s.repo.Patch(ctx, u.initial, tree, changes[4], 0, 9)).Lines, 2)
}

func TestAHugeFileIsPagedInBoundedMemory(t *testing.T) {
	s := newShop(t)
	from := s.Head()
	to := s.Commit("huge.txt", strings.Repeat("x", 49<<20)+"\n"+strings.Repeat("row\n", 250_000))
	file := must(s.repo.Changes(t.Context(), from, to))[0]
	assert.Equal(t, 250_001, file.Additions)

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	patch := must(s.repo.Patch(t.Context(), from, to, file, 0, 100))
	_, err := s.repo.ReadFile(t.Context(), to, "huge.txt")
	runtime.ReadMemStats(&after)

	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(8<<20))
	assert.Equal(t, 100, patch.Next)
	assert.True(t, strings.HasSuffix(patch.Lines[1].Text, "x…"))
	assert.Equal(t, errs.TooLarge, errs.From(err).Kind)
}

func TestHistoryIsRead(t *testing.T) {
	t.Parallel()
	s, ctx := newShop(t), t.Context()
	first := s.Head()
	s.Commit("docs/a b.md", "text\n\n")
	last := s.Commit("b", "b\n")
	assert.Equal(t, 2, must(s.repo.CountCommits(ctx, first, last)))
	assert.Equal(t, []git.Commit{{SHA: last, Subject: "Change b"}}, must(s.repo.Commits(ctx, first, last, 1)))
	assert.Len(t, must(s.repo.Commits(ctx, first, last, 0)), 2)
	assert.Equal(t, first, must(s.repo.MergeBase(ctx, last, first)))
	assert.Empty(t, must(s.repo.Tip(ctx, strings.Repeat("1", 40))))
	assert.Equal(t, "text\n\n", string(must(s.repo.ReadFile(ctx, last, "docs/a b.md"))))
	for _, name := range []string{"absent", "docs", "docs/", "../b", "*"} {
		_, err := s.repo.ReadFile(ctx, last, name)
		assert.ErrorIs(t, err, fs.ErrNotExist, name)
	}
}
