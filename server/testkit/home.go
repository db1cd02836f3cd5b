package testkit

import (
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/home"
)

// Home makes an empty home.
func Home(t testing.TB) home.Home {
	t.Helper()
	dir, err := home.Open(t.TempDir())
	require.NoError(t, err)
	return dir
}

// DB opens the home's database until the test ends.
func DB(t testing.TB, dir home.Home) *db.DB {
	t.Helper()
	database, err := db.Open(t.Context(), dir.Database())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, database.Close()) })
	return database
}
