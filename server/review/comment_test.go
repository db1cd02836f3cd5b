package review_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/review"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
)

func TestSendBackQuotesThePickedDraftsAndKeepsTheRest(t *testing.T) {
	b := newBench(t)
	b.Repo.Commit("a.md", text("one two three"))
	d := b.Finish(b.Start(b.Ticket("a")), siding.Writes("a.md", "one\r\n```go\r\nthree"))
	sent := b.add(d, review.Draft{Path: "a.md", Line: 2, EndLine: 3, Text: "Close it"})
	b.add(d, review.Draft{Path: "a.md", Side: db.OldSide, Line: 2, Text: "Keep this", Author: "codex"})
	later := b.add(d, review.Draft{Path: "a.md", Line: 1, Text: "Later"})

	_, err := b.trySend(d, " ", func(review.Comment) bool { return false })
	assert.True(t, errs.Is(err, "nothing_to_send"), err)
	next := must(b.trySend(d, "Thanks", func(c review.Comment) bool { return c.ID != later }))
	message := b.RunOf(next.Units[0]).Messages[0]
	assert.True(t, strings.HasPrefix(message, "Thanks\n\nReview comments"), message)
	assert.Contains(t, message, "a.md:2-3\n````\n```go\nthree\n````\nClose it")
	assert.Contains(t, message, "a.md:2 (on the old side of the diff, before your change)\n```\ntwo\n```\nFrom the reviewer codex: Keep this")
	assert.NotContains(t, message, "Later")
	assert.Equal(t, []string{"Close it a.md:2 sent", "Keep this a.md:2 sent", "Later a.md:1"}, b.comments(next))
	assert.True(t, errs.Is(b.review.Edit(t.Context(), next.ID, sent, "Other"), "comment_sent"))
	assert.True(t, errs.Is(b.review.Remove(t.Context(), next.ID, sent), "comment_sent"))
	_, err = b.trySend(d, "", review.Every)
	assert.True(t, errs.Is(err, "stale_decision"), err)
	assert.Equal(t, 1, must(b.review.CountDrafts(t.Context(), next.Delivery)))
}

func TestOnlyTheUnitWithACommentRunsAgain(t *testing.T) {
	b := newBench(t)
	d := b.Finish(b.Start(b.Ticket("a"), b.Ticket("b")), siding.Writes("a.txt", "a\n"), siding.Writes("b.txt", "b\n"))
	b.add(d, review.Draft{Path: "a.txt", Line: 1, Text: "Louder"})

	next := b.send(d, "")
	assert.Contains(t, b.RunOf(next.Units[0]).Messages[0], "Louder")
	assert.Equal(t, d.Units[1].RunID, next.Units[1].RunID)
	next = b.Finish(next, siding.Writes("a.txt", "A\n"))
	assert.Equal(t, []any{db.OnReview, db.WorkSucceeded, d.Units[1].FinalSHA}, []any{next.Decision, next.ImplementationOutcome, next.Units[1].FinalSHA})
	assert.Equal(t, "review review", b.States(next))
	assert.Equal(t, []string{"a.txt +1 -1"}, b.files(next, review.Since))

	b.add(next, review.Draft{Unit: 1, Path: "b.txt", Line: 1, Text: "Softer"})
	last := b.send(next, "Both of you")
	assert.Equal(t, []string{"Both of you"}, b.RunOf(last.Units[0]).Messages)
	assert.Contains(t, b.RunOf(last.Units[1]).Messages[0], "Softer")
	b.Do(b.Finish(last, siding.Idles, siding.Idles), delivery.MergeLocal)
	assert.Equal(t, "A\nb\n", b.Repo.Read("a.txt")+b.Repo.Read("b.txt"))
}

func TestDraftsFollowTheirCodeThroughARevisionThatLeftThemOut(t *testing.T) {
	b := newBench(t)
	d := b.Finish(b.Start(b.Ticket("a")), func(tree *testkit.Repo) db.Result {
		tree.Write("old.txt", text("x y z"))
		return siding.Writes("a.txt", text("f } g } h }"))(tree)
	})
	for line, words := range []string{"Name", "Brace", "Gone", "Gone brace"} {
		b.add(d, review.Draft{Path: "a.txt", Line: line + 1, Text: words})
	}
	b.add(d, review.Draft{Path: "old.txt", Line: 2, Text: "Moved"})
	shown := b.view(d, review.All)

	next := b.Finish(b.Do(d, delivery.Revise), func(tree *testkit.Repo) db.Result {
		tree.Git("mv", "old.txt", "new.txt")
		return siding.Writes("a.txt", text("top } f } i j"))(tree)
	})
	must(b.review.Add(t.Context(), shown, review.Draft{Path: "a.txt", Line: 5, Text: "Typed meanwhile"}))
	assert.Equal(t, []string{
		"Name a.txt:3", "Brace a.txt:4", "Gone a.txt:3 outdated", "Gone brace a.txt:4 outdated", "Moved new.txt:2", "Typed meanwhile a.txt:5 outdated",
	}, b.comments(next))
	assert.False(t, must(b.review.WasReviewed(t.Context(), next.Delivery)))
	assert.Contains(t, b.RunOf(b.send(next, "").Units[0]).Messages[0], "a.txt:3 (in an earlier version; these lines have changed since)\n```\ng\n```\nGone")
}

func TestDraftsOutliveAFailedAllocationAndAnUndoneDiscard(t *testing.T) {
	b := newBench(t)
	d := b.Card("cart")
	b.add(d, review.Draft{Path: "cart.txt", Line: 1, Text: "Why"})
	require.NoError(t, os.RemoveAll(d.Units[0].Worktree))
	b.Hook("post-checkout", "exit 1")
	_, err := b.trySend(d, "", review.Every)
	require.True(t, errs.Is(err, "worktree_failed"), err)
	assert.Equal(t, []string{"Why cart.txt:1"}, b.comments(d))

	b.Hook("post-checkout", "true")
	d = b.Finish(b.Do(b.Reload(d), delivery.Revise), siding.Idles)
	assert.False(t, must(b.review.WasReviewed(t.Context(), d.Delivery)))
	d = b.Do(d, delivery.Discard)
	_, err = b.review.Add(t.Context(), b.view(d, review.All), review.Draft{Path: "cart.txt", Line: 1, Text: "Late"})
	assert.True(t, errs.Is(err, "review_closed"), err)
	assert.Equal(t, []string{"Why cart.txt:1 sent"}, b.comments(b.send(b.Do(d, delivery.Undo), "")))
}
