package worker_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/home"
	"switchyard/server/testkit"
	"switchyard/server/worker"
)

func TestAWorkerGetsItsPromptAndGivesAVerdict(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		testkit.WriteFile(t, filepath.Join(strings.TrimPrefix(y.env[1], "HOME="), ".tmux.conf"), "set -g remain-on-exit on\nset -g destroy-unattached on\n")
		o := y.script(`cat > prompt; printf '%s\n' "$PWD" "$SWITCHYARD_TICKET" "$SWITCHYARD_TICKET_PATH" "$SWITCHYARD_HOME" "$OWN"; ` + untilGo + `switchyard close "It's done"`)
		o.Spec.Prompt, o.Agent.Env = "--help $(touch no) `x`\n"+strings.Repeat("é", 200_000), map[string]string{"OWN": "a b"}
		assert.Equal(t, worker.NotStarted, y.status(o.Spec.Ref).State)

		alive := y.status(y.start(o))
		assert.Equal(t, worker.Alive, alive.State)
		assert.Len(t, living([]int{alive.PID}), 1)
		inTmux := func() bool {
			return exec.Command("tmux", "-S", y.TmuxSocket(), "has-session", "-t", "="+alive.TmuxSession).Run() == nil
		}
		assert.Equal(t, y.tmux, inTmux())

		y.touch("go")
		ended := y.await(o.Spec.Ref, worker.Ended)
		assert.Equal(t, &worker.Verdict{Kind: worker.Closed, Outcome: "It's done"}, ended.Verdict)
		assert.False(t, ended.Stopped || ended.Signalled || ended.EndedAt.Before(ended.StartedAt))
		assert.Equal(t, o.Spec.Prompt, y.file("prompt"))
		report := y.report(o)
		assert.True(t, report.Finished)
		assert.Equal(t, strings.Join([]string{y.dir, o.Spec.TicketID, o.Spec.TicketPath, string(y.home), "a b"}, "\n"), report.LastMessage)
		testkit.Eventually(t, "the session has gone", func() bool { return !inTmux() })
	})
}

func TestTheEnvironmentIsTheCurrentServersAndStaysPrivate(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		base, secret := y.env, "secret-"+y.home.ID()
		y.env = slices.Concat(base, []string{"OLD=stale", "LANG=C"})
		y.start(y.script(untilGo))
		y.env = slices.Concat(base, []string{"KEY=" + secret, "RAW=\xff"})
		ref := y.start(y.script(`printf '%s\n' "$OLD$LANG$TMUX|$KEY|$RAW" > seen; ` + untilGo))
		testkit.Eventually(t, "the agent has looked", func() bool { return y.file("seen") != "" })
		assert.Equal(t, "|"+secret+"|\xff\n", y.file("seen"))

		require.NoError(t, filepath.WalkDir(y.Dir(ref), func(path string, _ fs.DirEntry, err error) error {
			content, _ := os.ReadFile(path)
			assert.NotContains(t, string(content), secret, path)
			return err
		}))
		parent, err := (&process.Process{Pid: int32(y.status(ref).PID)}).Parent()
		require.NoError(t, err)
		line, err := parent.Cmdline()
		require.NoError(t, err)
		assert.NotContains(t, line, secret)
	})
}

func TestAWorkerOutlivesItsServer(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		var orders []order
		for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGINT} {
			o := y.script(untilGo + "echo carried on")
			server := y.linger(o)
			require.NoError(t, syscall.Kill(-server.Process.Pid, signal))
			require.Error(t, server.Wait())
			orders = append(orders, o)
		}
		y.touch("go")
		for _, o := range orders {
			y.await(o.Spec.Ref, worker.Ended)
			assert.Equal(t, "carried on", y.report(o).LastMessage)
		}
	})
}

func TestAnAgentStartsOnceWheneverTheServerDies(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		const crashes = 8
		for i := range crashes {
			o := y.script("echo x >> starts")
			server := y.server(o)
			require.NoError(t, server.Start())
			testkit.Eventually(t, "the start has begun", func() bool { _, err := os.Stat(y.Dir(o.Spec.Ref)); return err == nil })
			crash := time.AfterFunc(time.Duration(i*i)*time.Millisecond, func() { _ = server.Process.Kill() })
			_ = server.Wait()
			crash.Stop()
			y.start(o)
			status, _ := y.finish(o)
			assert.Zero(t, status.ExitCode)
		}
		assert.Equal(t, strings.Repeat("x\n", crashes), y.file("starts"))
	})
}

func TestRacingStartsAndProbesDisturbNothing(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		o := y.script("echo x >> starts")
		var all sync.WaitGroup
		for range 2 {
			server := y.server(o)
			all.Go(func() { assert.NoError(t, server.Run()) })
			all.Go(func() {
				for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
					status, err := y.Status(o.Spec.Ref)
					if !assert.NoError(t, err) || !assert.NotEqual(t, worker.Vanished, status.State) || status.State == worker.Ended {
						return
					}
				}
			})
		}
		all.Wait()
		assert.Equal(t, "x\n", y.file("starts"))
	})
}

func TestARunHasOneAgentAtATime(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		first, second, third := y.script("exec sleep 600"), y.script("echo second"), y.script("echo third")
		for _, o := range []*order{&second, &third} {
			o.Spec.RunID, o.Spec.TicketID = first.Spec.RunID, first.Spec.TicketID
		}
		pid := y.status(y.start(first)).PID
		_, err := y.try(second)
		require.ErrorContains(t, err, "still alive")
		assert.Equal(t, worker.NotStarted, y.status(second.Spec.Ref).State)

		y.signalSupervisor(first.Spec.Ref, syscall.SIGKILL)
		y.await(first.Spec.Ref, worker.Vanished)
		y.finish(second)
		assert.Empty(t, living([]int{pid}), "the orphan must go before its successor starts")
		_, report := y.finish(third)
		assert.Equal(t, "third", report.LastMessage)
	})
}

func TestWorkersKeepTheirProgramThroughAnUpgrade(t *testing.T) {
	t.Parallel()
	y := newYard(t, false)
	content, err := os.ReadFile(y.self)
	require.NoError(t, err)
	old := y.script(untilGo + "switchyard close old")
	old.Binary = filepath.Join(t.TempDir(), "main")
	// A child writes it, so that no fork of this process can hold it open for writing.
	install := exec.Command("/bin/sh", "-c", `cat > "$0" && chmod +x "$0"`, old.Binary)
	install.Stdin = strings.NewReader(string(content))
	require.NoError(t, install.Run())
	y.start(old)
	require.NoError(t, os.Remove(old.Binary))

	y.finish(y.script("true"))
	y.touch("go")
	assert.NotNil(t, y.await(old.Spec.Ref, worker.Ended).Verdict)
	testkit.Eventually(t, "the unused build has gone", func() bool {
		y.finish(y.script("true"))
		builds, err := os.ReadDir(y.home.Path("builds"))
		return err == nil && len(builds) == 1
	})
}

func TestAFailedStartSaysWhy(t *testing.T) {
	bothWays(t, func(t *testing.T, y *yard) {
		o := y.script("echo 'no licence' >&2; exit 3")
		status, report := y.finish(o)
		assert.Equal(t, 3, status.ExitCode)
		assert.Equal(t, worker.Report{Stderr: "no licence", Output: "no licence"}, report)

		o = y.script("true")
		o.Spec.Dir = filepath.Join(y.dir, "gone")
		status, report = y.finish(o)
		assert.Equal(t, -1, status.ExitCode)
		assert.Contains(t, report.Stderr, o.Spec.Dir)

		o = y.order(agent.Agent{Harness: agent.Command, Command: []string{"true"}}, "")
		o.Binary = filepath.Join(y.dir, "broken")
		testkit.WriteFile(t, o.Binary, "#!/bin/sh\nexit 1\n")
		_, err := y.try(o)
		require.ErrorContains(t, err, "the supervisor ended before")
		assert.NoFileExists(t, filepath.Join(y.Dir(o.Spec.Ref), "launch.gob"))
	})
}

func TestSessionNames(t *testing.T) {
	t.Parallel()
	const id = "01JF8Z6W1X2Y3Z4A5B6C7D8E9F"
	for leaf, want := range map[string]string{"fix-the-cart": "fix-the-cart", "-v1.2:#{x};": "v1_2_x_", "": ""} {
		gotLeaf, gotID, ok := worker.ParseSessionName(worker.SessionName(leaf, id))
		assert.Equal(t, []any{want, id, true}, []any{gotLeaf, gotID, ok})
	}
	_, _, ok := worker.ParseSessionName("my-own-session")
	assert.False(t, ok)
}

func TestALongHomeStillHasATmuxSocket(t *testing.T) {
	t.Parallel()
	y := newYard(t, true)
	var err error
	y.home, err = home.Open(filepath.Join(t.TempDir(), strings.Repeat("long", 40)))
	require.NoError(t, err)
	y.Supervisors = worker.New(y.home, y.self)
	status, report := y.finish(y.script("true"))
	assert.NotEmpty(t, status.TmuxSession)
	assert.True(t, report.Finished)
}

func TestVerdicts(t *testing.T) {
	t.Parallel()
	y := newYard(t, false)
	require.ErrorContains(t, worker.WriteVerdict("", worker.Verdict{Kind: worker.Closed}), worker.EnvDir)
	require.Error(t, worker.WriteVerdict(y.dir, worker.Verdict{Kind: "done"}))
	require.ErrorContains(t, worker.WriteVerdict(y.dir, worker.Verdict{Kind: worker.Failed, Text: strings.Repeat("x", 1<<20)}), "at most")

	status, _ := y.finish(y.script(`switchyard close first; switchyard close second`))
	assert.Equal(t, "second", status.Verdict.Outcome)
	status, _ = y.finish(y.script(`echo done > "$SWITCHYARD_WORKER_DIR/verdict.json"`))
	assert.Equal(t, worker.Failed, status.Verdict.Kind)
}
