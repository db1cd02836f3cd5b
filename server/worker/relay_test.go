package worker_test

import (
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/worker"
)

func TestARelayEndsAsItsAgentDid(t *testing.T) {
	t.Parallel()
	const halfSaid = `echo '{"type":"message","role":"assistant","content":"Half a"}'; `
	y := newYard(t, false)
	standIn := func(script string) order {
		return y.order(agent.Agent{ID: "stand-in", Harness: agent.Gemini, Command: []string{"/bin/sh", "-c", halfSaid + script, "gemini"}}, "")
	}
	for script, code := range map[string]int{"exit 41": 41, "kill -KILL $$": 137} {
		status, report := y.finish(standIn(script))
		assert.Equal(t, code, status.ExitCode)
		assert.Equal(t, code == 137, status.Signalled)
		assert.Equal(t, "Half a", report.LastMessage)
	}

	o := standIn(`trap 'exit 0' TERM; echo $$ >> pids; ` + untilGo)
	ref := y.start(o)
	pids := y.pids(1)
	require.NoError(t, syscall.Kill(y.status(ref).PID, syscall.SIGTERM))
	assert.True(t, y.await(ref, worker.Ended).Signalled, "though the agent exits with 0")
	assert.Equal(t, "Half a", y.report(o).LastMessage)
	assert.Empty(t, living(pids))
}
