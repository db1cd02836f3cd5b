package proc_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/proc"
	"switchyard/server/testkit"
)

func entries(t *testing.T, ledger string) int {
	t.Helper()
	found, err := os.ReadDir(ledger)
	require.NoError(t, err)
	return len(found)
}

// leaveBehind starts a child that stands for one that a crashed server left running.
func leaveBehind(t *testing.T, command proc.Command) (ledger string, ended <-chan error) {
	t.Helper()
	ledger = t.TempDir()
	ended = background(proc.WithLedger(t.Context(), ledger), command)
	testkit.Eventually(t, "the child is in the ledger", func() bool { return entries(t, ledger) == 1 })
	return ledger, ended
}

func TestReapEndsAScriptAtOnceAndAnyChildWhenPatienceRunsOut(t *testing.T) {
	t.Parallel()
	for script, patience := range map[bool]time.Duration{true: time.Hour, false: 0} {
		dir := t.TempDir()
		command := sh(dir, `sleep 600 & echo $! >pid; wait`)
		command.Script = script
		ledger, ended := leaveBehind(t, command)
		grandchild := pidIn(t, dir)

		require.NoError(t, proc.Reap(t.Context(), ledger, patience))
		require.ErrorContains(t, <-ended, "killed")
		testkit.Eventually(t, "the grandchild has ended", func() bool { return gone(grandchild) })
		assert.Zero(t, entries(t, ledger))
	}
}

func TestReapLetsOtherChildrenFinish(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ledger, ended := leaveBehind(t, sh(dir, `until [ -e go ]; do sleep 0.05; done; touch finished`))

	impatient, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	require.ErrorIs(t, proc.Reap(impatient, ledger, time.Hour), context.DeadlineExceeded)

	testkit.WriteFile(t, filepath.Join(dir, "go"), "")
	require.NoError(t, proc.Reap(t.Context(), ledger, time.Hour))
	assert.FileExists(t, filepath.Join(dir, "finished"))
	assert.NoError(t, <-ended)
}

func TestReapSparesAStrangerWhoHasSinceGotThePid(t *testing.T) {
	t.Parallel()
	dir, ledger := t.TempDir(), t.TempDir()
	ctx, stop := context.WithCancel(t.Context())
	ended := background(ctx, sh(dir, `echo $$ >pid; exec sleep 600`))
	stranger := pidIn(t, dir)
	testkit.WriteFile(t, filepath.Join(ledger, fmt.Sprintf("%d-%d-true", stranger, time.Now().Add(-time.Hour).UnixMilli())), "")

	require.NoError(t, proc.Reap(t.Context(), ledger, 0))
	assert.False(t, gone(stranger))
	assert.Zero(t, entries(t, ledger))
	stop()
	assert.ErrorIs(t, <-ended, context.Canceled)
}

func TestAChildThatEndedLeavesNothingToReap(t *testing.T) {
	t.Parallel()
	ledger := filepath.Join(t.TempDir(), "children")
	require.NoError(t, proc.Reap(t.Context(), ledger, 0))
	_, err := proc.Run(proc.WithLedger(t.Context(), ledger), sh("", "true"))
	require.NoError(t, err)
	assert.Zero(t, entries(t, ledger))
}

func TestAChildIsInTheLedgerBeforeItActs(t *testing.T) {
	t.Parallel()
	ledger := filepath.Join(t.TempDir(), "children")
	ctx := proc.WithLedger(t.Context(), ledger)
	_, err := proc.Run(ctx, sh("", `test -e "`+ledger+`"/$$-*`))
	require.NoError(t, err)
	_, err = proc.Run(ctx, proc.Command{Path: filepath.Join(ledger, "absent")})
	assert.ErrorIs(t, err, os.ErrNotExist)
}
