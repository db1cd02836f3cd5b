// Package siding runs the delivery service in a test's own process, on real git, SQLite and ticket files. The test plays
// the dispatcher and the agent.
package siding

import (
	"encoding/json"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/delivery"
	"switchyard/server/events"
	"switchyard/server/github"
	"switchyard/server/project"
	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
	"switchyard/server/ticket"
)

// Isolate keeps the machine's git configuration, login shell and Switchyard settings out of the process. Call it from TestMain.
func Isolate() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GIT_") || strings.HasPrefix(name, "SWITCHYARD_") || name == "SHELL" {
			_ = os.Unsetenv(name) // It fails only for a name that could not have been set.
		}
	}
	for _, variable := range testkit.GitEnv {
		name, value, _ := strings.Cut(variable, "=")
		_ = os.Setenv(name, value)
	}
}

// Siding is one project of one server. Its methods fail the test on any error, unless their name starts with Try.
type Siding struct {
	*delivery.Service
	T       *testing.T
	Repo    *testkit.Repo
	Project project.Project
	// Hub is nil until AddHub.
	Hub   *fakehub.Hub
	ahead *atomic.Int64
}

// New makes a server with one project: a repository with one commit and no remote.
func New(t *testing.T) *Siding {
	t.Helper()
	repo := testkit.NewRepo(t)
	return At(t, repo, repo.Dir)
}

// NewWithHub is New with a fake GitHub as origin.
func NewWithHub(t *testing.T) *Siding {
	t.Helper()
	s := New(t)
	s.AddHub()
	return s
}

// At makes a server whose project is a folder of the given repository. gh is not installed until AddHub.
func At(t *testing.T, repo *testkit.Repo, dir string) *Siding {
	t.Helper()
	s := &Siding{T: t, ahead: new(atomic.Int64)}
	deps := delivery.Deps{Home: testkit.Home(t), Events: &events.Hub{}, GitHub: &github.Client{Env: []string{"PATH=" + t.TempDir()}}}
	deps.Now = func() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) }
	deps.DB = testkit.DB(t, deps.Home)
	deps.Tickets = ticket.NewIndex(deps.DB, deps.Events, "desk")
	deps.Projects = project.New(deps.Home, deps.DB, deps.Events, deps.Tickets, agent.NewRegistry(deps.Home))
	require.NoError(t, deps.Projects.Load(t.Context()))
	s.Service = delivery.New(deps)
	t.Cleanup(func() {
		s.Close()
		require.NoError(t, deps.Tickets.Close())
	})
	s.adopt(repo, dir)
	return s
}

// Neighbour is another project of the same server.
func (s *Siding) Neighbour() *Siding {
	s.T.Helper()
	other := &Siding{Service: s.Service, T: s.T, ahead: s.ahead}
	repo := testkit.NewRepo(s.T)
	other.adopt(repo, repo.Dir)
	return other
}

func (s *Siding) adopt(repo *testkit.Repo, dir string) {
	s.T.Helper()
	added, err := s.Projects.Add(s.T.Context(), dir)
	require.NoError(s.T, err)
	s.Repo, s.Project = repo, added
}

// AddHub makes a fake GitHub the origin, and gives the server a gh that is signed in to it.
func (s *Siding) AddHub() {
	s.T.Helper()
	s.Hub = fakehub.New(s.T, s.Repo)
	s.GitHub.Env = s.Hub.Env()
}

// Set changes one of the project's settings.
func (s *Siding) Set(key string, value any) {
	s.T.Helper()
	raw, err := json.Marshal(value)
	require.NoError(s.T, err)
	_, err = s.Projects.PatchSettings(s.T.Context(), s.Project.ID, map[string]json.RawMessage{key: raw})
	require.NoError(s.T, err)
}

// Wait moves the server's clock forward.
func (s *Siding) Wait(span time.Duration) { s.ahead.Add(int64(span)) }

// Restart stops the service and starts another on the same home. Recovery has begun when it returns.
func (s *Siding) Restart() {
	s.T.Helper()
	s.Close()
	s.Service = delivery.New(s.Deps)
	require.NoError(s.T, s.Recover(s.T.Context()))
}

// Recovered waits until the project admits launches and decisions.
func (s *Siding) Recovered() {
	s.T.Helper()
	testkit.Eventually(s.T, "the project is recovered", func() bool { return s.Admit(s.Project.ID) == nil })
}
