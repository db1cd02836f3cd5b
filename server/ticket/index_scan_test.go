package ticket_test

import (
	"context"
	"os"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

func TestAScanPublishesWhatChangedAndNothingElse(t *testing.T) {
	s := newShop(t).add()
	s.put("menu", clean)
	s.put("menu/prices", "Plain notes.\n")
	s.put("roles/cook", "A role.\n")
	s.Write(".felt/menu/attachment.md", "Not a ticket.\n")
	heard := s.scan()
	require.Len(t, s.All(), 2)
	assert.Equal(t, changed(cleanID, s.find("prices").Key), heard)
	assert.Empty(t, s.scan())

	s.put("menu", swap("Add it", "Put it"))
	assert.Equal(t, changed(cleanID), s.scan())

	before := s.All()
	s.restart()
	assert.Equal(t, before, s.All())
	assert.False(t, s.Stores()[0].Scanned)
	assert.Equal(t, []events.Event{{Type: events.ProjectChanged}}, s.scan())
}

func TestATicketKeepsItsIdentityWhileItsFileIsBroken(t *testing.T) {
	s := newShop(t).add()
	s.put("menu", clean)
	s.scan()
	for _, broken := range []string{"", "---\nname: a: b\n---\n"} {
		s.put("menu", broken)
		assert.Equal(t, changed(cleanID), s.scan())
		s.restart()
		got := s.Get(cleanID)
		assert.Equal(t, ticket.Unreadable, got.Problem.Code)
		assert.Equal(t, "Crème brûlée #12", got.Name)
		assert.Equal(t, "desk", got.Shuttle.Host)
		s.scan()
	}

	doc, err := s.Index.Read(t.Context(), cleanID)
	require.NoError(t, err)
	_, err = s.Replace(t.Context(), cleanID, "---\nname: b: c\n---\n", doc.Version)
	require.ErrorContains(t, err, "line 2")
	_, err = s.Replace(t.Context(), cleanID, clean, "older")
	assert.True(t, errs.Is(err, "ticket_changed"))
	fixed, err := s.Replace(t.Context(), cleanID, clean, doc.Version)
	require.NoError(t, err)
	assert.Nil(t, fixed.Problem)
	assert.Empty(t, s.deleted())
}

func TestAMovedFolderIsNoDeletion(t *testing.T) {
	s := newShop(t)
	s.put("menu", clean)
	s.put("notes", "No id here.\n")
	s.add()
	notes := s.find("notes")
	s.move("menu", "carte")
	s.move("notes", "carte/ideas")

	updated, err := s.Update(t.Context(), cleanID, set("outcome", "Found."))
	require.NoError(t, err)
	assert.Equal(t, "carte", updated.Slug)
	assert.True(t, updated.Held)
	assert.Equal(t, "carte/ideas", s.Get(notes.Key).Slug)
	assert.Equal(t, notes.CreatedAt, s.Get(notes.Key).CreatedAt)
	assert.Len(t, s.All(), 2)
	assert.Empty(t, s.deleted())
}

func TestATicketMovesBetweenStores(t *testing.T) {
	s, other := newShop(t), t.TempDir()
	require.NoError(t, ticket.InitStore(other))
	s.put("menu", clean)
	s.add(other)
	require.NoError(t, os.Rename(s.Dir+"/.felt/menu", other+"/.felt/menu"))
	s.scan()
	assert.Equal(t, other, s.Get(cleanID).Store)
	assert.Nil(t, s.Get(cleanID).Problem)
	assert.Empty(t, s.deleted())
}

func TestAFileGivenAnIDStillAnswersToItsOldKey(t *testing.T) {
	s := newShop(t)
	s.put("notes", "No id here.\n")
	before := s.add().find("notes")
	s.heard.Drain()
	after, err := s.Update(t.Context(), before.Key, set("id", cleanID))
	require.NoError(t, err)
	heard, _ := s.heard.Drain()
	assert.Equal(t, changed(cleanID, before.Key), heard)
	assert.Equal(t, before.CreatedAt, after.CreatedAt)
	s.restart()
	assert.Equal(t, after, s.Get(before.Key))
	assert.Empty(t, s.deleted())
}

func TestACopyNeverTakesTheOriginalsKey(t *testing.T) {
	s := newShop(t)
	s.put("menu", clean)
	s.add().put("a-copy", clean)
	s.scan()
	s.restart()
	assert.Equal(t, "menu", s.Get(cleanID).Slug)
	for _, twin := range s.All() {
		assert.Equal(t, ticket.DuplicateID, twin.Problem.Code)
	}
	_, err := s.Update(t.Context(), s.find("a-copy").Key, set("id", ticket.NewID()))
	require.NoError(t, err)
	for _, twin := range s.All() {
		assert.Nil(t, twin.Problem)
	}
	assert.Empty(t, s.deleted())
}

func TestTicketsArmedBeforeTheStoreWasAddedWaitOnce(t *testing.T) {
	s := newShop(t)
	s.put("menu", clean)
	s.put("later", "---\nshuttle: {host: desk}\n---\n")
	s.put("broken", "---\nname: a: b\n---\n")
	s.add().restart()
	const armed = "---\nstatus: active\nshuttle: {host: desk}\n---\n"
	for _, slug := range []string{"later", "broken", "fresh"} {
		s.put(slug, armed)
	}
	s.scan()
	for slug, held := range map[string]bool{"menu": true, "broken": true, "later": false, "fresh": false} {
		assert.Equal(t, held, s.find(slug).Held, slug)
	}

	require.NoError(t, s.ConfirmArmed(t.Context(), s.Dir))
	require.NoError(t, s.SetStores(t.Context(), nil))
	assert.Empty(t, s.All())
	assert.False(t, s.add().Get(cleanID).Held)
}

func TestOneHomeDispatchesAStoreAndGitSeesNoLock(t *testing.T) {
	s := newShop(t)
	require.NoError(t, os.Remove(s.Dir+"/.felt/.gitignore"))
	s.Commit(".felt/menu/menu.md", clean)
	require.NoError(t, ticket.InitStore(s.Dir))
	_, err := s.add().Update(t.Context(), cleanID, set("outcome", "Done."))
	require.NoError(t, err)
	assert.Equal(t, "M .felt/menu/menu.md", s.Git("status", "--porcelain", "--ignored"))

	second := ticket.NewIndex(testkit.DB(t, testkit.Home(t)), s.hub, "desk")
	require.NoError(t, second.SetStores(t.Context(), []string{s.Dir}))
	assert.True(t, second.Stores()[0].Foreign)
	assert.False(t, s.Stores()[0].Foreign)
	require.NoError(t, s.Close())
	testkit.Eventually(t, "the second home takes over", func() bool {
		return second.Scan(t.Context()) == nil && !second.Stores()[0].Foreign
	})
	require.NoError(t, second.Close())
}

func TestAScanNeverPutsOlderContentBack(t *testing.T) {
	s := newShop(t)
	s.put("menu", clean)
	s.add()
	ctx, stop := context.WithCancel(t.Context())
	var scanner sync.WaitGroup
	scanner.Go(func() {
		for s.Scan(ctx) == nil {
			time.Sleep(time.Millisecond)
		}
	})
	for i := range 30 {
		_, err := s.Update(t.Context(), cleanID, set("outcome", strconv.Itoa(i)))
		require.NoError(t, err)
		assert.Equal(t, strconv.Itoa(i), s.Get(cleanID).Outcome)
	}
	stop()
	scanner.Wait()
}

func TestRunFollowsHandEdits(t *testing.T) {
	s := newShop(t)
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { s.Run(ctx) })
	defer running.Wait()
	defer stop()

	s.add().put("food/menu", clean)
	testkit.Eventually(t, "the ticket appears", func() bool { return s.Get(cleanID) != nil })
	require.NoError(t, os.Remove(s.path("food/menu")))
	testkit.Eventually(t, "the ticket goes", func() bool { return s.Get(cleanID) == nil })
	assert.Len(t, s.deleted(), 1)
}
