package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

// seat is the terminal of a person who has run attach.
type seat struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard *os.File
	shown    string
}

func (s shell) attach(ticket string) seat {
	s.t.Helper()
	shown, err := os.Create(filepath.Join(s.t.TempDir(), "shown"))
	require.NoError(s.t, err)
	cmd := exec.CommandContext(s.t.Context(), testkit.Binary(s.t), "attach", ticket)
	cmd.Env = s.with("TERM=xterm-256color", "GORACE=atexit_sleep_ms=0").Env
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 91, Rows: 30})
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = terminal.Close() })
	go func() {
		defer shown.Close()
		_, _ = io.Copy(shown, terminal) // It ends with an error when the command does.
	}()
	return seat{s.t, cmd, terminal, shown.Name()}
}

func (s seat) press(keys string) {
	s.t.Helper()
	_, err := s.keyboard.WriteString(keys)
	require.NoError(s.t, err)
}

func (s seat) see(words string) {
	s.t.Helper()
	testkit.Eventually(s.t, "the terminal shows "+words, func() bool {
		shown, err := os.ReadFile(s.shown)
		return err == nil && strings.Contains(string(shown), words)
	})
}

func TestAttachJoinsAnAgentAndLeavesItRunning(t *testing.T) {
	t.Parallel()
	d := newDesk(t, `[ -t 1 ] || { `+awaitGate+`; }
		echo Listening
		while read -r line < /dev/tty && [ "$line" != bye ]; do echo "heard:$(echo "$line" | cat -v):$(stty size < /dev/tty | tr ' ' x)"; done`)
	d.run("new", "Idle")
	d.run("new", "Quiet", "--start")
	d.await("quiet", "running")
	d.run("new", "Talk", "--interactive", "--start")
	testkit.Eventually(t, "both agents run", func() bool { return d.server.Get("/state").At("running.1") != nil })
	d.refused(1, "No agent is running", "attach", "idle")
	d.refused(1, "is headless", "attach", "quiet")
	d.refused(2, "not a terminal", "attach", "talk")

	first := d.attach("talk")
	first.see("Ctrl-] leaves. The agent keeps running.")
	first.press("\x02d\r")
	first.see("heard:^Bd:29x91")
	first.press("\x1d")
	first.see("You left, and the agent keeps running.")
	require.NoError(t, first.cmd.Wait())
	assert.Equal(t, "running", d.json("show", "talk").Text("state"))

	nested := d.with("TMUX="+filepath.Join(t.TempDir(), "own.sock")+",1,0", "TMUX_PANE=%0").attach("talk")
	nested.see("heard:^Bd:29x91")
	nested.press("bye\r")
	nested.see("The worker has ended.")
	require.NoError(t, nested.cmd.Wait())
}
