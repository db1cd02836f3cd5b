package review_test

import (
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

func TestSinceSpansUnreviewedGenerationsAndLeavesOutTheBase(t *testing.T) {
	b := newBench(t)
	b.Repo.Commit("a.txt", text("1 2 3 4 5 6 7 8 9"))
	d := b.Finish(b.Start(b.Ticket("a")), func(tree *testkit.Repo) db.Result {
		tree.Write("clash.txt", "ours\n")
		return siding.Writes("a.txt", text("one 2 3 4 5 6 7 8 9"))(tree)
	})
	d = b.Finish(b.send(d, "More"), siding.Writes("b.txt", "b\n"))
	b.Repo.Commit("a.txt", text("1 2 3 4 5 6 7 8 nine"))
	b.Repo.Commit("theirs.txt", "theirs\n")
	b.Repo.Commit("clash.txt", "theirs\n")

	d = b.Do(d, delivery.Revise)
	b.Work(d, func(tree *testkit.Repo) db.Result {
		tree.Git("merge", "-X", "ours", "-m", "Merge", "main")
		return siding.Writes("c.txt", "c\n")(tree)
	})
	since := []string{"b.txt +1 -0", "c.txt +1 -0", "clash.txt +0 -4"}
	assert.Equal(t, since, b.files(d, review.Since), "before settling")
	d = b.Finish(d)
	assert.Equal(t, since, b.files(d, review.Since))
	assert.Equal(t, []string{"a.txt +1 -1", "b.txt +1 -0", "c.txt +1 -0", "clash.txt +1 -1"}, b.files(d, review.All))
	assert.Empty(t, b.files(b.Finish(b.send(d, "Fine?"), siding.Idles), review.Since))
}

func TestAViewedMarkLastsUntilItsFileChanges(t *testing.T) {
	b := newBench(t)
	d := b.Finish(b.Start(b.Ticket("a")), func(tree *testkit.Repo) db.Result {
		tree.Write("b.txt", "b\n")
		return siding.Writes("a.txt", "a\n")(tree)
	})
	mark := func(scope review.Scope, viewed bool) {
		for _, file := range must(b.review.Files(t.Context(), b.view(d, scope))) {
			require.NoError(t, b.review.SetViewed(t.Context(), d.ID, file.Mark, viewed))
		}
	}
	mark(review.All, true)
	d = b.Finish(b.send(d, "More"), siding.Writes("b.txt", "B\n"))
	assert.Equal(t, []string{"a.txt +1 -0 viewed", "b.txt +1 -0"}, b.files(d, review.All))
	mark(review.All, false)
	mark(review.Since, true)
	assert.Equal(t, []string{"a.txt +1 -0", "b.txt +1 -0 viewed"}, b.files(d, review.All))
	assert.True(t, errs.Is(b.review.SetViewed(t.Context(), d.ID, "a.txt", true), "invalid_input"))
}

func TestLinesAreColouredAsInTheirFileAndStayWithTheirView(t *testing.T) {
	b := newBench(t)
	file := func(word string) string {
		return "x = \"\"\"\n" + text("a b c d e") + "if " + word + " then\n" + text("f g h i") + "\"\"\"\n"
	}
	b.Repo.Commit("a.py", file("old"))
	d := b.Start(b.Ticket("a"))
	b.Tree(d).Write("a.py", file("new"))
	at := b.view(d, review.All).Spans.String()
	b.Tree(d).Write("a.py", "later\n")

	view := must(b.review.Reopen(t.Context(), d.ID, at))
	lines, _, err := b.review.Lines(t.Context(), view, review.Page{Path: "a.py"})
	require.NoError(t, err)
	assert.Equal(t, []review.Token{{Text: "if ", Class: "string"}, {Text: "new", Class: "string", Changed: true}, {Text: " then", Class: "string"}}, lines[5].Tokens)
	assert.Len(t, must(view.Patch(t.Context(), review.Page{Path: "a.py", Whole: true})).Lines, 14)
	for _, bad := range []string{"", "0.main.main.main", "1" + at[1:], at + "-" + at, strings.ToUpper(at)} {
		_, err := b.review.Reopen(t.Context(), d.ID, bad)
		assert.True(t, errs.Is(err, "invalid_input"), bad)
	}
}

func TestTheTreeJoinsLoneFoldersAndIsPaged(t *testing.T) {
	t.Parallel()
	var files []review.File
	for _, path := range []string{"a.go", "a/b/c/d.go", "a/b/ce.go", "ab/x/y.go", "z"} {
		files = append(files, review.File{})
		files[len(files)-1].Path = path
	}
	names := func(nodes []review.Node) (all []string) {
		for _, node := range nodes {
			all = append(all, node.Name)
		}
		return all
	}
	top, rest := review.Children(files, review.Branch{End: 99}, 3)
	assert.Equal(t, []string{"a.go", "a/b", "ab/x"}, names(top))
	assert.Equal(t, review.Branch{Start: 4, End: 5}, rest)
	inner, _ := review.Children(files, top[1].Branch, 9)
	assert.Equal(t, []string{"c", "ce.go"}, names(inner))
	found, next := review.Matches(files, "B/ .go", 0, 2)
	assert.Equal(t, []any{[]string{"a/b/c/d.go", "a/b/ce.go"}, 3}, []any{names(found), next})
}
