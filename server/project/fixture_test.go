package project_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/events"
	"switchyard/server/home"
	"switchyard/server/project"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

type app struct {
	*project.Service
	t       *testing.T
	home    home.Home
	db      *db.DB
	tickets *ticket.Index
	events  *events.Subscription
}

func newApp(t *testing.T) *app {
	t.Helper()
	a := &app{t: t, home: testkit.Home(t)}
	a.db = testkit.DB(t, a.home)
	a.restart()
	t.Cleanup(func() { require.NoError(t, a.tickets.Close()) })
	return a
}

// restart forgets all that is not on disk.
func (a *app) restart() {
	a.t.Helper()
	if a.tickets != nil {
		require.NoError(a.t, a.tickets.Close())
	}
	hub := &events.Hub{}
	a.tickets = ticket.NewIndex(a.db, hub, "laptop")
	a.Service = project.New(a.home, a.db, hub, a.tickets, agent.NewRegistry(a.home))
	require.NoError(a.t, a.Load(a.t.Context()))
	a.events = hub.Subscribe()
}

func (a *app) watch() {
	var running sync.WaitGroup
	running.Go(func() { a.Run(a.t.Context()) })
	a.t.Cleanup(running.Wait)
}

func (a *app) add(path string) project.Project {
	a.t.Helper()
	added, err := a.Add(a.t.Context(), path)
	require.NoError(a.t, err)
	return added
}

func (a *app) settings(id string) project.Settings {
	a.t.Helper()
	settings, err := a.Settings(a.t.Context(), id)
	require.NoError(a.t, err)
	return settings
}

func (a *app) patch(id, object string) (project.Settings, error) {
	return a.PatchSettings(a.t.Context(), id, patchOf(a.t, object))
}

func (a *app) write(name, content string) { testkit.WriteFile(a.t, a.home.Path(name), content) }

func (a *app) read(name string) string { return testkit.RepoAt(a.t, string(a.home)).Read(name) }

func (a *app) paths() []string {
	paths := []string{}
	for _, listed := range a.List() {
		paths = append(paths, listed.Path)
	}
	return paths
}

func (a *app) published() []events.Event {
	queued, _ := a.events.Drain()
	return queued
}

func patchOf(t *testing.T, object string) (patch map[string]json.RawMessage) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(object), &patch))
	return patch
}

// folder makes a new folder, whose path has no link in it.
func folder(t *testing.T, names ...string) string {
	t.Helper()
	dir := testkit.Home(t).Path(names...)
	require.NoError(t, os.MkdirAll(dir, 0o750))
	return dir
}

func linkTo(t *testing.T, target string) string {
	t.Helper()
	link := filepath.Join(folder(t), "link")
	require.NoError(t, os.Symlink(target, link))
	return link
}
