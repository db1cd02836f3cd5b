package worker

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/testkit"
)

// mac is a home on a Mac with the real tmux, and no kitty.
type mac struct {
	Anchor
	t   *testing.T
	dir string
}

func newMac(t *testing.T, byLaunchd bool) *mac {
	t.Helper()
	t.Parallel()
	h := testkit.Home(t)
	m := &mac{Anchor: AnchorOf("darwin", h), t: t, dir: t.TempDir()}
	require.NotEmpty(t, m.Tmux, "the tests need tmux")
	m.ByLaunchd, m.Kitty, m.Launchctl = byLaunchd, func() Kitty { return Kitty{} }, filepath.Join(m.dir, "launchctl")
	t.Cleanup(func() { testkit.EndWorkers(t, h) })
	return m
}

func (m *mac) standIn(name, script string) string {
	path := filepath.Join(m.dir, name)
	testkit.WriteFile(m.t, path, "#!/bin/sh\n"+script+"\n")
	return path
}

func (m *mac) tmux(args ...string) string {
	out, _ := exec.Command("tmux", append([]string{"-N", "-S", m.Socket}, args...)...).CombinedOutput()
	return strings.TrimSpace(string(out))
}

func (m *mac) work(ctx context.Context, needless bool) error {
	_, err := m.newSession(ctx, "soup-1-switchyard", []string{"/bin/cat", "-"}, func() bool { return needless })
	return err
}

func (m *mac) sessions() []string { return strings.Fields(m.tmux("list-sessions", "-F", "#S")) }

func TestUnderLaunchdKittyStartsTheTmuxServer(t *testing.T) {
	m := newMac(t, true)
	kitty := m.standIn("kitty", `echo "$1 $2 $3 $4 $5" >>"$0.calls"; [ "$3" = unix:/live ] || exit 1; shift 5; KITTY_SECRET=x "$@" >/dev/null 2>&1 &`)
	m.Kitty = func() Kitty { return Kitty{Program: kitty, Sockets: []string{"/stale", "/live"}} }
	require.NoError(t, m.work(t.Context(), false))
	require.NoError(t, m.Ensure(t.Context()))

	assert.Equal(t, "@ --to unix:/stale launch --type=background\n@ --to unix:/live launch --type=background\n", testkit.RepoAt(t, m.dir).Read("kitty.calls"))
	assert.Equal(t, []string{anchorName, "soup-1-switchyard"}, m.sessions())
	assert.Equal(t, "exit-empty off", m.tmux("show-options", "-s", "exit-empty"))
	assert.NotContains(t, m.tmux("show-environment", "-g"), "KITTY_SECRET")
	_, _, isWorker := ParseSessionName(anchorName)
	assert.False(t, isWorker)
}

func TestUnderLaunchdWithNoKittyAWorkerWaitsForATerminal(t *testing.T) {
	m := newMac(t, true)
	refusal := errs.From(m.work(t.Context(), false))
	require.NotNil(t, refusal)
	assert.Equal(t, "tmux_server_unavailable no_terminal", refusal.Code+" "+refusal.Reason)
	assert.NoFileExists(t, m.Socket)

	terminal := m.Anchor
	terminal.ByLaunchd = false
	require.NoError(t, terminal.Ensure(t.Context()))
	require.NoError(t, terminal.Ensure(t.Context()))
	assert.Equal(t, []string{anchorName}, m.sessions())
	m.tmux("kill-session", "-t", anchorName)
	require.NoError(t, m.work(t.Context(), false), "the server stays without a session")
	assert.Equal(t, []string{"soup-1-switchyard"}, m.sessions())
}

func TestAServerThatEndsJustBeforeNewSessionIsNotForkedAgain(t *testing.T) {
	m := newMac(t, false)
	require.NoError(t, m.Ensure(t.Context()))
	m.ByLaunchd, m.Tmux = true, m.standIn("tmux", `case "$*" in *new-session*)
	until tmux -N -S "$5" kill-server 2>&1 | grep -q 'no server'; do :; done
esac
exec tmux "$@"`)
	require.NoError(t, m.work(t.Context(), true))
	assert.Contains(t, m.tmux("list-sessions"), "no server running")
}

func TestOtherSystemsAndTerminalsForkTheirOwnServer(t *testing.T) {
	t.Parallel()
	for system, launchd := range map[string]bool{"linux": true, "darwin": false} {
		t.Run(system, func(t *testing.T) {
			m := newMac(t, launchd)
			m.OS = system
			if system == "linux" {
				require.NoError(t, m.Ensure(t.Context()))
				origin, _ := m.Origin(t.Context())
				assert.Empty(t, origin)
			}
			require.NoError(t, m.work(t.Context(), false))
			assert.Equal(t, []string{"soup-1-switchyard"}, m.sessions())
			assert.Equal(t, "exit-empty on", m.tmux("show-options", "-s", "exit-empty"))
		})
	}
}

func TestTheOriginComesFromTheResourceCoalition(t *testing.T) {
	m := newMac(t, false)
	origin, _ := m.Origin(t.Context())
	assert.Equal(t, OriginAbsent, origin)
	assert.NoFileExists(t, m.Socket)
	require.NoError(t, m.Ensure(t.Context()))

	m.standIn("launchctl", `[ "$*" = "print pid/`+m.tmux("display-message", "-p", "#{pid}")+`" ] && cat "$0.out"`)
	const ours, kitty = "local.switchyard.0123", "application.net.kovidgoyal.kitty.1.2"
	block := func(kind, name string) string {
		return "\t" + kind + " coalition = {\n\t\tID = 7\n\t\ttype = " + kind + "\n\t\tname = " + name + "\n\t}\n"
	}
	for printed, want := range map[string]string{
		block("jetsam", kitty) + block("resource", ours):                      "daemon_born " + ours,
		block("jetsam", ours) + block("resource", kitty):                      "user_born " + kitty,
		"\tresource coalition = {\n\t\tID = 7\n\t}\n" + block("jetsam", ours): "unknown ",
		"Could not find domain":                                               "unknown ",
	} {
		testkit.WriteFile(t, m.Launchctl+".out", "pid/1 = {\n"+printed+"}\n")
		origin, root := m.Origin(t.Context())
		assert.Equal(t, want, string(origin)+" "+root, printed)
	}
}

func TestLaunchdIsKnownByItsLabel(t *testing.T) {
	assert.True(t, byLaunchd("local.switchyard.0123", 77))
	assert.True(t, byLaunchd("org.example.board", 1))
	assert.False(t, byLaunchd("com.googlecode.iterm2.123", 77))
	for _, label := range []string{"", "0", "application.com.apple.Terminal.1.2"} {
		assert.False(t, byLaunchd(label, 1), "a terminal's orphan, with %q", label)
	}
}

func TestKittysSocketsAreFoundFromItsConfiguration(t *testing.T) {
	dir, err := os.MkdirTemp("/tmp", "kitty") // A test's own folder can be too long for a socket.
	require.NoError(t, err)
	defer os.RemoveAll(dir)
	for _, name := range []string{"k-12", "k-other", "a.34.sock"} {
		listener, err := net.Listen("unix", filepath.Join(dir, name))
		require.NoError(t, err)
		defer listener.Close()
	}
	testkit.WriteFile(t, filepath.Join(dir, "k-56"), "not a socket")
	variable := func(name string) string { return map[string]string{"HOME": dir, "TMPDIR": dir}[name] }
	for config, want := range map[string]string{
		"listen_on unix:" + dir + "/k\n":                    "k-12",
		"listen_on none\n  listen_on unix:~/k \r\n":         "k-12",
		"listen_on unix:k":                                  "k-12",
		"listen_on unix:${TMPDIR}/a.{kitty_pid}.sock":       "a.34.sock",
		"# listen_on unix:k\nlisten_on tcp:localhost:12345": "",
		"": "",
	} {
		testkit.WriteFile(t, filepath.Join(dir, ".config", "kitty", "kitty.conf"), config)
		assert.Equal(t, want, strings.TrimPrefix(strings.Join(findKitty(variable).Sockets, " "), dir+"/"), config)
	}
}
