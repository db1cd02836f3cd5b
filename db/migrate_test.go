package db

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
)

const (
	createNotes = "CREATE TABLE notes (body TEXT); INSERT INTO notes VALUES ('why?');"
	changeNotes = "UPDATE notes SET body = 'changed';"
)

// awkwardPath holds what a URL or an SQL string would misread.
func awkwardPath(t *testing.T) string {
	return filepath.Join(t.TempDir(), "it's 100% #1?.db")
}

func migrateWith(t *testing.T, path string, scripts ...string) error {
	t.Helper()
	files := fstest.MapFS{}
	for i, script := range scripts {
		files[fmt.Sprintf("migrations/%04d.sql", i+1)] = &fstest.MapFile{Data: []byte(script)}
	}
	conn, err := connect(path, 1, "")
	require.NoError(t, err)
	defer func() { require.NoError(t, conn.Close()) }()
	return migrate(t.Context(), conn, path, files)
}

func requireNotes(t *testing.T, path string, version int, body string) {
	t.Helper()
	conn, err := connect(path, 1, "")
	require.NoError(t, err)
	defer func() { require.NoError(t, conn.Close()) }()
	var found string
	require.NoError(t, conn.QueryRowContext(t.Context(), "SELECT user_version || ' ' || body FROM notes, pragma_user_version").Scan(&found))
	require.Equal(t, fmt.Sprint(version, " ", body), found)
}

func TestMigrateBacksUpOnlyWhenThereIsSomethingToLose(t *testing.T) {
	t.Parallel()
	path := awkwardPath(t)
	require.NoError(t, migrateWith(t, path, createNotes))
	require.NoError(t, migrateWith(t, path, createNotes))
	assert.NoFileExists(t, path+".v0.bak")
	assert.NoFileExists(t, path+".v1.bak")

	require.NoError(t, migrateWith(t, path, createNotes, changeNotes))
	requireNotes(t, path, 2, "changed")
	requireNotes(t, path+".v1.bak", 1, "why?")
}

func TestMigrateRollsEveryStepBackWhenOneFails(t *testing.T) {
	t.Parallel()
	path := awkwardPath(t)
	require.NoError(t, migrateWith(t, path, createNotes))
	require.ErrorContains(t, migrateWith(t, path, createNotes, changeNotes, "DELETE FROM notes; DROP TABLE absent;"), "0003.sql")
	requireNotes(t, path, 1, "why?")

	require.NoError(t, migrateWith(t, path, createNotes, changeNotes), "the failed attempt's backup is no obstacle")
	requireNotes(t, path, 2, "changed")
}

func TestOpenLeavesWhatItCannotReadUntouched(t *testing.T) {
	t.Parallel()
	newer, garbage := awkwardPath(t), awkwardPath(t)
	require.NoError(t, migrateWith(t, newer, slices.Repeat([]string{"SELECT 1"}, 999)...))
	require.NoError(t, os.WriteFile(garbage, []byte("These are somebody's notes, and no database at all."), 0o600))

	for path, code := range map[string]string{newer: "database_too_new", garbage: "internal"} {
		before, err := os.ReadFile(path)
		require.NoError(t, err)
		_, err = Open(t.Context(), path)
		require.ErrorContains(t, err, path)
		assert.True(t, errs.Is(err, code), err)

		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, before, after)
		beside, err := os.ReadDir(filepath.Dir(path))
		require.NoError(t, err)
		assert.Len(t, beside, 1)
	}
}
