package ticket_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

const commented = `
---
# Who asked
name: 'Menu 🍮'   # short
Status: open # for now

tags:
- menu # keep
# seasonal
- old
outcome: |
  First line.
  # not a comment

# How it runs
shuttle:
  host:   desk
  extra: {a: 1}
  # more to come

mine: [1,   2]
---
Body, with no gap.
`

var stampLine = regexp.MustCompile(`updated-at: \S+\r?\n`)

func set(key string, value any) func(*ticket.Edit) error {
	return func(e *ticket.Edit) error { e.Set(key, value); return nil }
}

func unset(key string) func(*ticket.Edit) error {
	return func(e *ticket.Edit) error { e.Unset(key); return nil }
}

func TestAnEditChangesOnlyItsOwnLines(t *testing.T) {
	t.Parallel()
	noon := time.Date(2027, 1, 2, 12, 0, 0, 5e6, time.UTC)
	for _, c := range []struct {
		change   func(*ticket.Edit) error
		old, now string
	}{
		{set("status", ticket.Closed), "Status: open #", "Status: closed #"},
		{set("outcome", "Blocked: why? 🍮"), "|\n  First line.\n  # not a comment", `"Blocked: why? 🍮"`},
		{set("tempered", true), "2]\n", "2]\ntempered: true\n"},
		{set("tags", []string{"menu", "new"}), "tags:\n- menu # keep\n# seasonal\n- old", "# seasonal\ntags:\n- menu # keep\n- new"},
		{set("shuttle.runtime.dispatched_at", noon), "1}\n", "1}\n  runtime:\n    dispatched_at: 2027-01-02T12:00:00.005Z\n"},
		{set("shuttle.extra.b.c", "x, y"), "{a: 1}", "{a: 1, b: {c: 'x, y'}}"},
		{unset("shuttle.extra.a"), "{a: 1}", "{}"},
		{unset("shuttle.host"), "  host:   desk\n", ""},
		{unset("outcome"), "outcome: |\n  First line.\n  # not a comment\n", ""},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			path := fileWith(t, strings.ReplaceAll(commented, "\n", newline))
			doc, err := ticket.UpdateFile(path, c.change)
			require.NoError(t, err, c.old)
			want := strings.ReplaceAll(strings.Replace(commented, c.old, c.now, 1), "\n", newline)
			assert.Equal(t, want, stampLine.ReplaceAllString(read(t, path).Text, ""))
			assert.False(t, doc.Ticket.UpdatedAt.IsZero())
		}
	}
}

func TestAnyTextReadsBackExactly(t *testing.T) {
	t.Parallel()
	path := fileWith(t, clean)
	pieces := []string{"---", "...", "\n", "\r", "\r\n", " ", "\t", ": ", " #1", "- ", "'", `"`, `\`, "null", "~", "no", "1e3", "<<", "?", ",", "{", "]", "*", "|", "\u0085", "\u2028", "\ufeff", "\x00", "🍮", "a"}
	text := rapid.OneOf(rapid.String(), rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 5), func(p []string) string { return strings.Join(p, "") }))
	starts := []string{
		clean, commented, strings.ReplaceAll(commented, "\n", "\r\n"), "No frontmatter.", "---\n---",
		"---\n{name: a, tags: [b]}\n---\n", "---\n  tags: [a]\n  outcome: |+\n    kept\n\n---\n", "---\noutcome: \"a\" #1\nshuttle:\n---\n",
	}
	rapid.Check(t, func(r *rapid.T) {
		testkit.WriteFile(t, path, rapid.SampledFrom(starts).Draw(r, "start"))
		outcome, body, tags := text.Draw(r, "outcome"), text.Draw(r, "body"), rapid.SliceOfN(text, 1, 3).Draw(r, "tags")
		_, err := ticket.UpdateFile(path, func(e *ticket.Edit) error {
			e.Set("shuttle.runtime.run_id", "run")
			e.Set("outcome", outcome)
			e.Set("tags", tags)
			e.SetBody(body)
			return nil
		})
		require.NoError(r, err)
		doc := read(t, path)
		require.Equal(r, outcome, doc.Ticket.Outcome)
		require.Equal(r, tags, doc.Ticket.Tags)
		require.Equal(r, body, doc.Body)
	})
}

func TestSetSection(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ body, text, want string }{
		{"", "New.", "## Status\n\nNew.\n"},
		{"Intro", "## Status\nNew.\n", "Intro\n\n## Status\n\nNew.\n"},
		{"## status\nOld.\n### Part\nOld.\n## Next\nKept.\n", "New.", "## status\n\nNew.\n\n## Next\nKept.\n"},
		{"````\n```\n## Status\n````\n", "New.", "````\n```\n## Status\n````\n\n## Status\n\nNew.\n"},
		{"## Status\n~~~\n# code\n~~~\n", "New.", "## Status\n\nNew.\n"},
		{"```\nopen", "New.", "```\nopen\n```\n\n## Status\n\nNew.\n"},
		{"## Status\n## Next\n", "## Done\n```\ncut", "## Status\n\n### Done\n```\ncut\n```\n\n## Next\n"},
	} {
		path := fileWith(t, "---\nname: a\n---\n"+c.body)
		for range 2 {
			doc, err := ticket.UpdateFile(path, func(e *ticket.Edit) error { e.SetSection("Status", c.text); return nil })
			require.NoError(t, err)
			assert.Equal(t, c.want, doc.Body)
		}
	}
}

func TestARefusedOrEmptyEditWritesNothing(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		text   string
		change func(*ticket.Edit) error
		code   string
	}{
		{clean, set("status", ticket.Active), ""},
		{clean, unset("shuttle.runtime.run_id"), ""},
		{clean, func(e *ticket.Edit) error { e.Set("name", "x"); return errors.New("no") }, "internal"},
		{clean, set("status", "doing"), "invalid_input"},
		{clean, set("outcome", "caf\xe9"), "invalid_input"},
		{clean, set("shuttle.kind", ticket.Standing), "bad_schedule"},
		{clean, func(e *ticket.Edit) error { e.SetBody(strings.Repeat("x", ticket.MaxSize)); return nil }, "ticket_too_large"},
		{"---\nname: a: b\n---\n", set("name", "x"), "ticket_unreadable"},
		{"---\nname: &n a\noutcome: *n\n---\n", set("name", "x"), "ticket_uneditable"},
	} {
		path := fileWith(t, c.text)
		_, err := ticket.UpdateFile(path, c.change)
		assert.True(t, err == nil && c.code == "" || errs.Is(err, c.code), "%s: %v", c.code, err)
		assert.Equal(t, c.text, read(t, path).Text)
	}
}

func TestConcurrentWritersLoseNothingAndLeaveNothing(t *testing.T) {
	t.Parallel()
	path := fileWith(t, clean)
	require.NoError(t, os.Chmod(path, 0o600))
	var writers sync.WaitGroup
	for i := range 12 {
		writers.Go(func() {
			_, err := ticket.UpdateFile(path, func(e *ticket.Edit) error {
				e.Set("tags", append(e.Ticket.Tags, strconv.Itoa(i)))
				return nil
			})
			assert.NoError(t, err)
		})
	}
	writers.Wait()
	assert.Len(t, read(t, path).Ticket.Tags, 14)
	left, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	require.Len(t, left, 1)
	info, err := left[0].Info()
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}

func TestASaveFromAnEditorDuringAnUpdateWins(t *testing.T) {
	t.Parallel()
	path := fileWith(t, clean)
	_, err := ticket.UpdateFile(path, func(e *ticket.Edit) error {
		testkit.WriteFile(t, path, clean+"Typed meanwhile.\n")
		return set("name", "x")(e)
	})
	assert.True(t, errs.Is(err, "ticket_changed"))
	assert.Equal(t, clean+"Typed meanwhile.\n", read(t, path).Text)
}
