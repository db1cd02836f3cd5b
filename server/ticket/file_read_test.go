package ticket_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

const (
	cleanID = "01KE0AB3CD4EF5GH6JK7MN8PQR"
	clean   = `---
id: 01KE0AB3CD4EF5GH6JK7MN8PQR
name: "Crème brûlée #12"
status: active
tags:
  - menu
  - dessert
created-at: 2027-01-02T09:30:00Z
due: 2027-02-03T00:00:00Z
shuttle:
  kind: oneshot
  host: desk
  headless: false
---

Add it to the menu.
`
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".felt", "menu", "menu.md")
	testkit.WriteFile(t, path, text)
	return path
}

func read(t *testing.T, path string) *ticket.Document {
	t.Helper()
	doc, err := ticket.ReadFile(path)
	require.NoError(t, err)
	return doc
}

func swap(old, replacement string) string { return strings.Replace(clean, old, replacement, 1) }

func TestHandTypedFilesReadAsTheCleanOne(t *testing.T) {
	t.Parallel()
	path := fileWith(t, clean)
	want := read(t, path).Ticket
	require.Equal(t, &ticket.Ticket{
		Key: cleanID, ID: cleanID, Store: strings.TrimSuffix(path, "/.felt/menu/menu.md"), Path: path, Slug: "menu",
		Name: "Crème brûlée #12", Status: ticket.Active, Tags: []string{"menu", "dessert"},
		CreatedAt: time.Date(2027, 1, 2, 9, 30, 0, 0, time.UTC), Due: time.Date(2027, 2, 3, 0, 0, 0, 0, time.UTC),
		Shuttle: &ticket.Shuttle{Kind: ticket.Oneshot, Host: "desk", Headless: new(false)},
	}, want)
	assert.Equal(t, "N8PQR", want.Ref())
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)

	for name, text := range map[string]string{
		"byte-order mark":    "\ufeff" + clean,
		"UTF-16":             utf16,
		"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"trailing spaces":    strings.ReplaceAll(clean, "\n", "  \n"),
		"blank first line":   "\n" + clean,
		"capitals":           swap("status: active", "Status: Active"),
		"underscore":         swap("created-at", "created_at"),
		"date alone":         swap("2027-02-03T00:00:00Z", "2027-02-03"),
		"offset":             swap("2027-01-02T09:30:00Z", "2027-01-02 10:30:00+01:00"),
		"tags as one string": swap("\n  - menu\n  - dessert", " menu, dessert"),
		"lower-case id":      swap(cleanID, strings.ToLower(cleanID)),
		"issue number":       swap(`"Crème brûlée #12"`, "Crème brûlée #12"),
		"tab after colon":    swap("host: desk", "host:\tdesk"),
		"flow block":         swap("\n  kind: oneshot\n  host: desk\n  headless: false", " {host: desk, headless: no}"),
	} {
		testkit.WriteFile(t, path, text)
		assert.Equal(t, want, read(t, path).Ticket, name)
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	t.Parallel()
	bomb := "---\na0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 20; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8))
	}
	nested := func(depth int) string {
		return "---\na: " + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + "\n---\n"
	}
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{swap(`"Crème brûlée #12"`, "Menu: desserts"), 3, "quotes"},
		{"\n\n" + swap(`"Crème brûlée #12"`, "[urgent] desserts"), 5, "quotes"},
		{swap("  host", "\thost"), 12, "tab"},
		{swap("  host", " host"), 12, "indentation"},
		{swap("status: active", "status: doing"), 4, "doing"},
		{swap("status: active", "status: active\nStatus: open"), 5, "twice"},
		{swap("2027-02-03T00:00:00Z", "02/03/2027"), 9, "2027-01-31"},
		{swap("headless: false", "headless: maybe"), 13, "true or false"},
		{swap("menu.\n", "caf\xe9\n"), 16, "UTF-8"},
		{swap("---\n\n", ""), 1, "never ends"},
		{swap("---\n", ""), 1, "must start with"},
		{"---\nshuttle:\nhost: desk\n---\n", 3, "indent"},
		{"---\nshuttle: {kind:pinned}\n---\n", 2, "space after"},
		{"---\n name: a\nstatus: open\n---\n", 3, "indentation"},
		{"", 1, "empty"},
		{nested(33), 2, "limit of 32"},
		{nested(400_000), 2, "limit of 32"},
		{"---\na: &a [*a]\n---\n", 2, "limit of 32"},
		{bomb + "---\n", 2, "limit of 50000"},
		{clean + strings.Repeat("x", ticket.MaxSize), 0, "1 MiB"},
	} {
		got := read(t, fileWith(t, c.text)).Ticket
		require.NotNil(t, got.Problem, c.cause)
		assert.Equal(t, ticket.Unreadable, got.Problem.Code)
		assert.Contains(t, got.Problem.Cause, c.cause)
		assert.Equal(t, c.line, got.Problem.Line, got.Problem.Cause)
		assert.NotEmpty(t, got.Name)
	}
	assert.Nil(t, read(t, fileWith(t, nested(32))).Ticket.Problem)
}

func TestPlainMarkdownIsABacklogTicket(t *testing.T) {
	t.Parallel()
	doc := read(t, fileWith(t, "# Notes\n\n---\n\nMore.\n"))
	assert.Nil(t, doc.Ticket.Problem)
	assert.Nil(t, doc.Ticket.Shuttle)
	assert.Equal(t, "menu", doc.Ticket.Name)
	assert.Equal(t, ticket.Open, doc.Ticket.Status)
	assert.Equal(t, doc.Text, doc.Body)
	assert.Empty(t, doc.Ticket.Ref())
	assert.False(t, doc.Ticket.CreatedAt.IsZero())
}

func TestATildeIsTheUsersFolder(t *testing.T) {
	t.Parallel()
	user, err := os.UserHomeDir()
	require.NoError(t, err)
	for typed, want := range map[string]string{"~": user, "~/shop": filepath.Join(user, "shop")} {
		assert.Equal(t, want, read(t, fileWith(t, swap("host: desk", "project_dir: "+typed))).Ticket.Shuttle.ProjectDir)
	}
}

func TestSchedules(t *testing.T) {
	t.Parallel()
	next, err := (&ticket.Schedule{Expr: "30 7 * * 1", TZ: "Asia/Tokyo"}).Next(time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC))
	require.NoError(t, err)
	assert.Equal(t, time.Date(2027, 1, 3, 22, 30, 0, 0, time.UTC), next.UTC())

	for _, bad := range []string{"", "weekly", "{expr: 61 * * * *}", "{expr: 0 0 30 2 *}", "{expr: 0 0 * * *, tz: Mars/Base}"} {
		problem := read(t, fileWith(t, swap("kind: oneshot", "kind: standing\n  schedule: "+bad))).Ticket.Problem
		require.NotNil(t, problem, bad)
		assert.Equal(t, ticket.BadSchedule, problem.Code)
		assert.Equal(t, 12, problem.Line)
	}
}

func TestAMissingFileIsNotFound(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "gone", "gone.md")
	_, err := ticket.ReadFile(path)
	require.ErrorIs(t, err, fs.ErrNotExist)
	_, err = ticket.UpdateFile(path, set("name", "x"))
	assert.True(t, errs.Is(err, "not_found"))
	assert.NoDirExists(t, filepath.Dir(path))
}
