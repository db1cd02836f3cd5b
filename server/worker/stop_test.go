package worker_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
	"switchyard/server/worker"
)

// family starts a child, one with no environment, and a daemon that left its parent and session. Perl does the setsid,
// as macOS has no such program.
const (
	family = `echo $$ >> pids
sleep 600 & echo $! >> pids
env -i /bin/sleep 600 & echo $! >> pids
(perl -MPOSIX -e 'setsid; open F, ">>pids"; print F "$$\n"; close F; sleep 600' &)
`
	familySize = 4
)

func TestStopEndsTheWholeTree(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		o := y.script(`trap 'echo saved > goodbye; exit 0' TERM; ` + family + `sh -c 'trap "" TERM; echo $$ >> pids; exec sleep 600' & wait`)
		ref, bystander := y.start(o), y.start(y.script("exec sleep 600"))
		pids := y.pids(familySize + 1)

		require.NoError(t, y.Stop(t.Context(), ref))
		assert.Empty(t, living(pids))
		assert.Equal(t, "saved\n", y.file("goodbye"), "TERM comes before KILL")
		status := y.status(ref)
		assert.True(t, status.State == worker.Ended && status.Stopped && !status.Signalled)
		assert.False(t, y.report(o).Finished)
		assert.Equal(t, worker.Alive, y.status(bystander).State)
	})
}

func TestNothingOutlivesTheAgent(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		script, size := family, familySize
		if runtime.GOOS == "linux" {
			script, size = script+"(env -i setsid /bin/sh -c 'echo $$ >> pids; exec /bin/sleep 600' &)\n", size+1
		}
		ref := y.start(y.script(script + untilGo))
		pids := y.pids(size)
		y.touch("go")
		ended := y.await(ref, worker.Ended)
		assert.Empty(t, living(pids))

		require.NoError(t, y.Stop(t.Context(), ref))
		assert.Equal(t, ended, y.status(ref))
		assert.False(t, ended.Stopped)
	})
}

func TestStopPreventsALateStart(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		o := y.script("echo x > ran")
		require.NoError(t, y.Stop(t.Context(), o.Spec.Ref))
		status, _ := y.finish(o)
		require.NoError(t, exec.Command(y.self, worker.Verb, y.Dir(o.Spec.Ref)).Run())
		assert.True(t, status.Stopped)
		assert.Empty(t, y.file("ran"))
	})
}

func TestStopEndsTheOrphansOfAKilledSupervisor(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		o := y.script(family + "wait")
		ref := y.start(o)
		pids := y.pids(familySize)
		y.signalSupervisor(ref, syscall.SIGKILL)
		vanished := y.await(ref, worker.Vanished)
		y.start(o)
		assert.Len(t, living(pids), familySize)

		require.NoError(t, y.Stop(t.Context(), ref))
		assert.Empty(t, living(pids))
		assert.Equal(t, vanished, y.status(ref))
		y.pids(familySize)
	})
}

func TestStopSparesAStrangerWithTheAgentsPid(t *testing.T) {
	t.Parallel()
	y := newYard(t, false)
	stranger := exec.Command("sleep", "600")
	stranger.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	require.NoError(t, stranger.Start())
	t.Cleanup(func() { _, _ = stranger.Process.Kill(), stranger.Wait() })
	ref := worker.Ref{RunID: "before", WorkerID: "reboot"}
	testkit.WriteFile(t, filepath.Join(y.Dir(ref), "claim.json"), fmt.Sprintf(`{"pid": %d, "spawned_at": "2025-01-01T00:00:00Z"}`, stranger.Process.Pid))

	assert.Equal(t, worker.Vanished, y.status(ref).State)
	require.NoError(t, y.Stop(t.Context(), ref))
	assert.Len(t, living([]int{stranger.Process.Pid}), 1)
}

func TestAKillFromOutsideIsToldFromACrash(t *testing.T) {
	t.Parallel()
	y := newYard(t, true)
	for how, kill := range map[string]func(worker.Ref){
		"agent":      func(ref worker.Ref) { require.NoError(t, syscall.Kill(y.status(ref).PID, syscall.SIGKILL)) },
		"supervisor": func(ref worker.Ref) { y.signalSupervisor(ref, syscall.SIGTERM) },
		"session": func(ref worker.Ref) {
			require.NoError(t, exec.Command("tmux", "-S", y.TmuxSocket(), "kill-session", "-t", "="+y.status(ref).TmuxSession).Run())
		},
	} {
		ref := y.start(y.script("exec sleep 600"))
		kill(ref)
		status := y.await(ref, worker.Ended)
		assert.True(t, status.Signalled && !status.Stopped, how)
		assert.Empty(t, living([]int{status.PID}), how)
	}
	crashed, _ := y.finish(y.script("ulimit -c 0; kill -SEGV $$"))
	assert.False(t, crashed.Signalled)
	assert.Equal(t, 139, crashed.ExitCode)
}
