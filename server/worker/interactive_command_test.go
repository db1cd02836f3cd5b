package worker_test

import (
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/worker"
)

func TestAProgramHasARealTerminal(t *testing.T) {
	t.Parallel()
	y := newYard(t, true)
	o := y.interactive(y.script(`exec bash -c '
		trap "echo interrupted >> seen" INT; trap "stty size >> seen" WINCH; trap "echo woken >> seen" CONT
		echo "$(cat "$SWITCHYARD_WORKER_DIR/prompt.txt") tmux=$TMUX." > seen
		until [ "$line" = bye ]; do read -r -t 1 line && echo "heard $line" >> seen; done; echo Goodbye'`))
	o.Spec.Prompt = "Listen"
	ref := y.start(o)
	y.wrote("seen", "Listen tmux=.")
	y.terminal(ref, "send-keys", "C-c")
	y.wrote("seen", "interrupted")
	y.terminal(ref, "resize-window", "-x", "91", "-y", "33")
	y.wrote("seen", "33 91")
	y.terminal(ref, "send-keys", "C-z")
	y.wrote("seen", "woken")

	assert.True(t, errs.Is(y.Send(t.Context(), ref, " \x1b\n"), "invalid_input"))
	assert.True(t, errs.Is(y.Send(t.Context(), ref, strings.Repeat("x", 65<<10)), "too_large"))
	testkit.Eventually(t, "it takes a message", func() bool { return y.Send(t.Context(), ref, "one; #{pid}\x03\x04\u009b\r\nbye") == nil })
	status, report := y.await(ref, worker.Ended), y.report(o)
	assert.Contains(t, y.file("seen"), "heard one; #{pid}\nheard bye\n")
	assert.True(t, status.Interactive && status.Quit && report.Finished)
	assert.Contains(t, report.LastMessage, "Goodbye")
	assert.True(t, errs.Is(y.Send(t.Context(), ref, "Too late"), "not_ready"))
}

func TestEveryEndOfATerminalIsToldApartAndLeavesNothingAlive(t *testing.T) {
	t.Parallel()
	for name, story := range map[string]func(*yard, worker.Ref) bool{
		"stop": func(y *yard, ref worker.Ref) bool {
			return y.Stop(y.t.Context(), ref) == nil && y.status(ref).Stopped
		},
		"session killed": func(y *yard, ref worker.Ref) bool {
			y.terminal(ref, "kill-session")
			return y.await(ref, worker.Ended).Signalled
		},
		"supervisor killed": func(y *yard, ref worker.Ref) bool {
			y.signalSupervisor(ref, syscall.SIGKILL)
			y.await(ref, worker.Vanished)
			return y.Stop(y.t.Context(), ref) == nil
		},
		"verdict": func(y *yard, ref worker.Ref) bool {
			require.NoError(y.t, worker.WriteVerdict(y.Dir(ref), worker.Verdict{Kind: worker.HandedOff}))
			status := y.await(ref, worker.Ended)
			return status.ExitCode == 0 && !status.Signalled && !status.Stopped
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			y := newYard(t, true)
			ref := y.start(y.interactive(y.script(`trap '' HUP; (sleep 600 & echo $! >> pids); echo $$ >> pids; cat; exit 0`)))
			pids := y.pids(2)
			assert.True(t, story(y, ref))
			assert.False(t, y.status(ref).Quit)
			assert.Empty(t, living(pids))
		})
	}
}

func TestAProgramThatDiesAtOnceLeavesItsScreen(t *testing.T) {
	t.Parallel()
	y := newYard(t, true)
	status, report := y.finish(y.interactive(y.script(`printf '\033[31mno licence\033[0m\n' >&2; exit 3`)))
	assert.Equal(t, 3, status.ExitCode)
	assert.Equal(t, "no licence", report.Output)
}

func TestWhatHasNoTerminalSaysSo(t *testing.T) {
	t.Parallel()
	y := newYard(t, false)
	_, err := y.try(y.interactive(y.script("touch ran")))
	require.ErrorContains(t, err, "needs tmux")
	assert.NoFileExists(t, y.dir+"/ran")

	_, err = agent.Agent{Harness: agent.Claude, Command: []string{"/bin/sh"}, Args: []string{"--settings", "mine.json"}}.
		Invoke(agent.Turn{Interactive: true, WorkerDir: y.dir})
	assert.True(t, errs.Is(err, "interactive_unsupported"))

	ref := y.start(y.script(untilGo))
	assert.True(t, errs.Is(y.Send(t.Context(), ref, "Hello"), "not_ready"))
	activity, err := y.Activity(ref, agent.Command)
	require.NoError(t, err)
	assert.Empty(t, activity.Awaiting)
	assert.False(t, activity.LastAt.IsZero(), "a silent worker has at least begun")
}
