package proc_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/proc"
	"switchyard/server/testkit"
)

func sh(dir, script string) proc.Command {
	return proc.Command{Path: "/bin/sh", Args: []string{"-c", script}, Dir: dir}
}

// pidIn waits for a script to write a process id to the file "pid".
func pidIn(t *testing.T, dir string) (pid int) {
	t.Helper()
	testkit.Eventually(t, "the script has started", func() bool {
		text, _ := os.ReadFile(filepath.Join(dir, "pid"))
		pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
		return pid > 0
	})
	return pid
}

func gone(pid int) bool {
	status, err := (&process.Process{Pid: int32(pid)}).Status()
	return err != nil || slices.Contains(status, process.Zombie)
}

func TestAFailureKeepsStdoutAndSaysWhatStderrSaid(t *testing.T) {
	t.Parallel()
	command := sh("", `cat; printf 'no\000 such \377 thing\n' >&2; exit 3`)
	command.Stdin = strings.NewReader("input")
	out, err := proc.Run(t.Context(), command)
	assert.Equal(t, "input", string(out))
	require.EqualError(t, err, "no such \uFFFD thing")
	assert.Equal(t, 3, proc.ExitCode(err))
}

func TestAMissingProgramIsNamed(t *testing.T) {
	t.Parallel()
	_, err := proc.Run(t.Context(), proc.Command{Path: filepath.Join(t.TempDir(), "absent")})
	require.ErrorIs(t, err, os.ErrNotExist)
	require.ErrorContains(t, err, "absent")
	assert.Equal(t, -1, proc.ExitCode(err))
}

func TestANoisyScriptKeepsOnlyTheEndOfItsOutput(t *testing.T) {
	t.Parallel()
	err := proc.Shell(t.Context(), t.TempDir(), `seq 100000; echo "$LAST" >&2; exit 1`, time.Minute, "LAST=the cause")
	require.Error(t, err)
	assert.Less(t, len(err.Error()), 10_000)
	assert.True(t, strings.HasSuffix(err.Error(), "100000\nthe cause"))
}

func TestATimeoutEndsTheWholeGroupEvenIfItIgnoresTerm(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	command := sh(dir, `trap '' TERM; sleep 600 & echo $! >pid; wait`)
	// On a busy machine the timeout can come before the script's first line.
	testkit.Eventually(t, "the script starts within its timeout", func() bool {
		command.Timeout += 300 * time.Millisecond
		_, err := proc.Run(t.Context(), command)
		require.ErrorContains(t, err, "sh took too long")
		text, _ := os.ReadFile(filepath.Join(dir, "pid"))
		return len(text) > 0
	})
	grandchild := pidIn(t, dir)
	testkit.Eventually(t, "the grandchild has ended", func() bool { return gone(grandchild) })
}

func TestCancellingIsNotATimeout(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	ended := background(ctx, sh(dir, `echo $$ >pid; sleep 600`))
	pidIn(t, dir)
	cancel()
	err := <-ended
	require.ErrorIs(t, err, context.Canceled)
	assert.NotContains(t, err.Error(), "too long")
}

func TestAScriptThatLeavesAServerRunningSucceedsAndTakesItAlong(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, proc.Shell(t.Context(), dir, `sleep 600 & echo $! >pid`, time.Minute))
	server := pidIn(t, dir)
	testkit.Eventually(t, "the server has ended", func() bool { return gone(server) })
}

func background(ctx context.Context, command proc.Command) <-chan error {
	ended := make(chan error, 1)
	go func() {
		_, err := proc.Run(ctx, command)
		ended <- err
	}()
	return ended
}
