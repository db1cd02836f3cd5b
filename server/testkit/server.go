package testkit

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/home"
)

var servingAt = regexp.MustCompile(`serving at (http://\S+)\n`)

// Server is the real program, serving a home of its own. Call its methods from the test's own goroutine.
type Server struct {
	URL, Token string
	Home       home.Home
	// Env is the whole environment of the server and of CLI. A change to it applies from the next Restart.
	Env []string
	// Inspect, when set, sees every request that Do sends, with its reply.
	Inspect func(*http.Request, Reply)

	t       testing.TB
	process *Process
}

// PlainEnv is a whole environment, built from nothing, with git and tmux but no agent.
func PlainEnv(t testing.TB) []string {
	t.Helper()
	return append([]string{"HOME=" + t.TempDir(), "PATH=" + PathOf(t, "git", "tmux") + ":/usr/bin:/bin"}, GitEnv...)
}

// PathOf makes a folder, for a PATH, that holds these programs and no others.
func PathOf(t testing.TB, programs ...string) string {
	t.Helper()
	dir := t.TempDir()
	for _, program := range programs {
		path, err := exec.LookPath(program)
		require.NoError(t, err, "the tests need %s", program)
		require.NoError(t, os.Symlink(path, filepath.Join(dir, filepath.Base(program))))
	}
	return dir
}

// StartServer serves on a free port with env as its whole environment, or PlainEnv for nil. When the test ends it
// stops the server, its workers and its tmux server.
func StartServer(t testing.TB, env []string) *Server {
	t.Helper()
	if env == nil {
		env = PlainEnv(t)
	}
	s := &Server{t: t, Home: Home(t)}
	s.Env = append(append([]string{"SWITCHYARD_HOST=test-host"}, env...), "SWITCHYARD_HOME="+string(s.Home))
	t.Cleanup(func() { EndWorkers(t, s.Home) })
	s.start("0")
	return s
}

// ServerOf waits until a process serves the home, and gives access to it.
func ServerOf(t testing.TB, process *Process, h home.Home, env []string) *Server {
	t.Helper()
	s := &Server{t: t, Home: h, process: process, Env: append(env[:len(env):len(env)], "SWITCHYARD_HOME="+string(h))}
	require.True(t, s.await(), "the server ended:\n%s", process.Output())
	return s
}

func (s *Server) start(port string) {
	s.t.Helper()
	Eventually(s.t, "the server has its port", func() bool {
		s.process = Spawn(s.t, s.Env, "serve", "--no-open", "--port", port)
		serving := s.await()
		// An outgoing connection of another test can hold the old port for a moment.
		require.True(s.t, serving || strings.Contains(s.process.Output(), "is taken"), "the server ended:\n%s", s.process.Output())
		return serving
	})
}

func (s *Server) await() (serving bool) {
	s.t.Helper()
	Eventually(s.t, "the server listens", func() bool { return servingAt.MatchString(s.process.Output()) || s.process.Ended() })
	if s.process.Ended() {
		return false
	}
	token, err := os.ReadFile(s.Home.Token())
	require.NoError(s.t, err)
	s.URL, s.Token = servingAt.FindStringSubmatch(s.process.Output())[1], strings.TrimSpace(string(token))
	return true
}

// Kill ends the server with SIGKILL, as a crash would.
func (s *Server) Kill() { s.process.End(syscall.SIGKILL) }

// Stop ends the server with SIGTERM, and fails the test unless it exits cleanly.
func (s *Server) Stop() {
	s.t.Helper()
	require.Zero(s.t, s.process.End(syscall.SIGTERM), s.process.Output())
}

// Restart serves the same home at the same URL. A server that still runs is killed first.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	address, err := url.Parse(s.URL)
	require.NoError(s.t, err)
	s.start(address.Port())
}

// PID is that of the current server.
func (s *Server) PID() int { return s.process.cmd.Process.Pid }

// Output is what the current server has printed.
func (s *Server) Output() string { return s.process.Output() }

// CLI runs a command against this server, fails the test unless it succeeds, and returns its trimmed stdout.
func (s *Server) CLI(args ...string) string {
	s.t.Helper()
	result := Run(s.t, Call{Env: s.Env}, args...)
	require.Zero(s.t, result.Code, "switchyard %s:\n%s", strings.Join(args, " "), result.Stderr)
	return strings.TrimSpace(result.Stdout)
}

// Agent makes a shell script the home's only added agent. It runs in the worktree, with the prompt on stdin.
func (s *Server) Agent(id, script string) {
	s.t.Helper()
	agent := map[string]any{"id": id, "harness": "command", "command": []string{"/bin/sh", "-ec", script}}
	require.NoError(s.t, home.WriteJSON(s.Home.Path("agents.json"), map[string]any{"agents": []any{agent}}))
}

// EndWorkers stops what a home's servers have left running: its workers, then its tmux server.
func EndWorkers(t testing.TB, h home.Home) {
	t.Helper()
	dirs, err := filepath.Glob(h.Path("runs", "*", "*", "prompt.txt"))
	require.NoError(t, err)
	for _, prompt := range dirs {
		WriteFile(t, filepath.Join(filepath.Dir(prompt), "stop"), "")
	}
	for _, prompt := range dirs {
		alive := flock.New(filepath.Join(filepath.Dir(prompt), "alive.lock"))
		defer alive.Close() // Held until tmux has gone, so that a supervisor which is only now starting runs no agent.
		Eventually(t, "a worker has stopped", func() bool {
			free, err := alive.TryLock()
			return assert.NoError(t, err) && free
		})
	}
	for _, socket := range []string{h.Path("tmux.sock"), fmt.Sprintf("/tmp/switchyard-%d/%s.sock", os.Getuid(), h.ID())} {
		if _, err := os.Stat(socket); !errors.Is(err, os.ErrNotExist) {
			_ = exec.Command("tmux", "-S", socket, "kill-server").Run() // It ends by itself with its last session.
			assert.NoError(t, os.RemoveAll(socket))
		}
	}
}
