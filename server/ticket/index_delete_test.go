package ticket_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

func TestDeleteKeepsChildrenAndCanBeUndone(t *testing.T) {
	s := newShop(t).add()
	s.put("menu", clean)
	s.put("menu/prices", "A child.\n")
	s.Write(".felt/menu/photo-notes.md", "An attachment.\n")
	s.scan()
	s.put("menu", clean+"Typed a moment ago.\n")

	require.NoError(t, s.Delete(t.Context(), cleanID))
	assert.Empty(t, s.scan())
	assert.Len(t, s.All(), 1)
	assert.FileExists(t, s.Dir+"/.felt/menu/photo-notes.md")
	require.Len(t, s.deleted(), 1)

	restored, err := s.Restore(t.Context(), cleanID)
	require.NoError(t, err)
	assert.True(t, restored.Held)
	assert.False(t, restored.Stale)
	assert.Equal(t, clean+"Typed a moment ago.\n", read(t, s.path("menu")).Text)
	assert.Empty(t, s.deleted())
	_, err = s.Restore(t.Context(), cleanID)
	assert.True(t, errs.Is(err, "not_found"))
}

func TestRestoreNeverOverwrites(t *testing.T) {
	s := newShop(t)
	s.put("notes", "The first.\n")
	key := s.add().find("notes").Key
	require.NoError(t, os.RemoveAll(s.Dir+"/.felt/notes"))
	s.scan()
	s.put("notes", "The second.\n")
	s.scan()

	restored, err := s.Restore(t.Context(), key)
	require.NoError(t, err)
	assert.Equal(t, "notes-2", restored.Slug)
	assert.Equal(t, "The first.\n", read(t, restored.Path).Text)
	assert.Equal(t, "The second.\n", read(t, s.path("notes")).Text)
}

func TestADeletionExpires(t *testing.T) {
	s := newShop(t).add()
	require.NoError(t, s.Delete(t.Context(), s.create(ticket.Draft{Name: "Menu"}).Key))
	assert.NoDirExists(t, s.Dir+"/.felt/menu")
	for _, c := range []struct{ shift, left int }{{-1, 1}, {1, 0}} {
		before := time.Now().Add(time.Duration(c.shift) * time.Hour)
		require.NoError(t, s.db.Write(t.Context(), func(tx db.Tx) error { return tx.ExpireDeletedTickets(t.Context(), before) }))
		assert.Len(t, s.deleted(), c.left)
	}
}

func TestAFileThatCannotBeCopiedIsNotDeleted(t *testing.T) {
	s := newShop(t)
	s.put("huge", strings.Repeat("x", ticket.MaxSize+1))
	assert.True(t, errs.Is(s.add().Delete(t.Context(), s.find("huge").Key), "ticket_unreadable"))
	assert.FileExists(t, s.path("huge"))
}

func cleanedShop(t *testing.T) *shop {
	t.Helper()
	s := newShop(t).add()
	s.put("food/menu", clean)
	s.scan()
	require.Empty(t, s.Git("status", "--porcelain"))
	s.Git("clean", "-fdx")
	return s
}

func TestAVanishedStoreWaitsToBeRestored(t *testing.T) {
	s := cleanedShop(t)
	s.scan()
	s.restart()
	assert.True(t, s.Stores()[0].Vanished)
	assert.True(t, s.Get(cleanID).Stale)
	doc, err := s.Index.Read(t.Context(), cleanID)
	require.NoError(t, err)
	assert.Equal(t, clean, doc.Text)
	_, err = s.Update(t.Context(), cleanID, set("name", "x"))
	assert.True(t, errs.Is(err, "store_unavailable"))
	assert.NoDirExists(t, s.Dir+"/.felt")

	require.NoError(t, s.RestoreStore(t.Context(), s.Dir))
	assert.Equal(t, []ticket.Store{{Dir: s.Dir, Scanned: true}}, s.Stores())
	assert.Equal(t, clean, read(t, s.path("food/menu")).Text)
	assert.True(t, s.Get(cleanID).Held)
	assert.Empty(t, s.Git("status", "--porcelain"))
}

func TestAStoreMadeAgainBetweenScansStillOffersItsTickets(t *testing.T) {
	s := cleanedShop(t)
	require.NoError(t, ticket.InitStore(s.Dir))
	s.scan()
	assert.False(t, s.create(ticket.Draft{Name: "New"}).Stale)
	assert.True(t, s.Stores()[0].Vanished)
	require.NoError(t, s.RestoreStore(t.Context(), s.Dir))
	assert.Equal(t, clean, read(t, s.path("food/menu")).Text)
	assert.Len(t, s.All(), 2)
}

func TestAForgottenStoresTicketsCountAsDeleted(t *testing.T) {
	s := cleanedShop(t)
	s.scan()
	require.NoError(t, s.ForgetStore(t.Context(), s.Dir))
	assert.Empty(t, s.All())
	assert.Equal(t, []ticket.Store{{Dir: s.Dir, Scanned: true}}, s.Stores())
	_, err := s.Restore(t.Context(), cleanID)
	require.NoError(t, err)
	assert.Equal(t, clean, read(t, s.path("food/menu")).Text)
}

func TestAStoreThatComesBackCarriesOn(t *testing.T) {
	s := newShop(t).add()
	s.put("menu", clean)
	s.scan()
	require.NoError(t, os.Rename(s.Dir, s.Dir+".away"))
	s.scan()
	assert.True(t, errs.Is(s.RestoreStore(t.Context(), s.Dir), "store_unavailable"))
	require.NoError(t, os.Rename(s.Dir+".away", s.Dir))
	s.scan()
	assert.Equal(t, []ticket.Store{{Dir: s.Dir, Scanned: true}}, s.Stores())
	assert.False(t, s.Get(cleanID).Stale || s.Get(cleanID).Held)
}
