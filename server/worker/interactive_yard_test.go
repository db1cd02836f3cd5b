package worker_test

import (
	"os/exec"
	"regexp"
	"strings"

	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/testkit"
	"switchyard/server/worker"
)

func (y *yard) interactive(o order) order {
	o.Turn.Interactive, o.Turn.WorkerDir = true, y.Dir(o.Spec.Ref)
	y.t.Cleanup(func() {
		if y.t.Failed() {
			y.t.Log(y.report(o).Output)
		}
	})
	return o
}

// terminal does to a worker's pane what an attached person would.
func (y *yard) terminal(ref worker.Ref, command string, args ...string) string {
	y.t.Helper()
	out, err := exec.Command("tmux", append([]string{"-u", "-S", y.TmuxSocket(), command, "-t", "=" + y.status(ref).TmuxSession + ":"}, args...)...).CombinedOutput()
	require.NoError(y.t, err, string(out))
	return string(out)
}

func (y *yard) awaiting(o order, what, lastWords string) {
	y.t.Helper()
	var screen string
	defer func() {
		if y.t.Failed() {
			y.t.Log(screen)
		}
	}()
	var seen int
	testkit.Eventually(y.t, "the agent awaits "+what+" after "+lastWords, func() bool {
		require.Equal(y.t, worker.Alive, y.status(o.Spec.Ref).State)
		if seen++; seen%100 == 0 {
			screen = y.terminal(o.Spec.Ref, "capture-pane", "-p")
		}
		activity, err := y.Activity(o.Spec.Ref, o.Spec.Harness)
		require.NoError(y.t, err)
		return activity.Awaiting == what && strings.Contains(activity.Last.Text, lastWords)
	})
}

// opening is what the model hears first. Codex is pointed at the prompt's file.
func (s *site) opening(o order) string {
	if s.agent.Harness == agent.Codex {
		return o.Spec.WorkerID + "/" + agent.PromptFile
	}
	return o.Spec.Prompt
}

func (y *yard) wrote(name, text string) {
	y.t.Helper()
	testkit.Eventually(y.t, name+" holds "+text, func() bool { return strings.Contains(y.file(name), text) })
}

func (y *yard) shows(ref worker.Ref, pattern string) {
	y.t.Helper()
	wanted := regexp.MustCompile(pattern)
	testkit.Eventually(y.t, "the screen shows "+pattern, func() bool { return wanted.MatchString(y.terminal(ref, "capture-pane", "-p")) })
}
