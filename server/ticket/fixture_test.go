package ticket_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/events"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

// shop is one git project with an index on its store.
type shop struct {
	*ticket.Index
	*testkit.Repo
	t     *testing.T
	db    *db.DB
	hub   *events.Hub
	heard *events.Subscription
}

// newShop has a store that is not polled until add.
func newShop(t *testing.T) *shop {
	t.Helper()
	t.Parallel()
	s := &shop{t: t, Repo: testkit.NewRepo(t), db: testkit.DB(t, testkit.Home(t)), hub: &events.Hub{}}
	s.heard = s.hub.Subscribe()
	require.NoError(t, ticket.InitStore(s.Dir))
	s.restart()
	return s
}

func (s *shop) add(others ...string) *shop {
	s.t.Helper()
	require.NoError(s.t, s.SetStores(s.t.Context(), append(others, s.Dir)))
	return s
}

func (s *shop) restart() {
	s.t.Helper()
	if s.Index != nil {
		require.NoError(s.t, s.Close())
	}
	index := ticket.NewIndex(s.db, s.hub, "desk")
	s.t.Cleanup(func() { require.NoError(s.t, index.Close()) })
	require.NoError(s.t, index.Load(s.t.Context()))
	s.Index = index
}

func (s *shop) path(slug string) string {
	return filepath.Join(s.Dir, ".felt", slug, filepath.Base(slug)+".md")
}

func (s *shop) put(slug, text string) { testkit.WriteFile(s.t, s.path(slug), text) }

func (s *shop) move(from, to string) {
	s.t.Helper()
	require.NoError(s.t, os.Rename(filepath.Join(s.Dir, ".felt", from), filepath.Join(s.Dir, ".felt", to)))
}

// scan returns the events that the scan published.
func (s *shop) scan() []events.Event {
	s.t.Helper()
	s.heard.Drain()
	require.NoError(s.t, s.Scan(s.t.Context()))
	heard, _ := s.heard.Drain()
	return heard
}

func (s *shop) find(ref string) *ticket.Ticket {
	s.t.Helper()
	found, err := s.Find(ref)
	require.NoError(s.t, err)
	return found
}

func (s *shop) create(d ticket.Draft) *ticket.Ticket {
	s.t.Helper()
	created, err := s.Create(s.t.Context(), s.Dir, d)
	require.NoError(s.t, err)
	return created
}

func (s *shop) deleted() []ticket.Deleted {
	s.t.Helper()
	list, err := s.Deleted(s.t.Context(), s.Dir)
	require.NoError(s.t, err)
	return list
}

func changed(keys ...string) []events.Event {
	return []events.Event{{Type: events.TicketChanged, TicketKeys: keys}}
}
