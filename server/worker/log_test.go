package worker_test

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/testkit"
	"switchyard/server/worker"
)

func texts(events []agent.Event) (all []string) {
	for _, event := range events {
		all = append(all, event.Text)
	}
	return all
}

func TestPagesCoverTheLogOnceInBothDirections(t *testing.T) {
	t.Parallel()
	y := newYard(t, false)
	o := y.script("seq 9000; printf 'no newline'")
	empty, err := y.Tail(o.Spec.Ref, agent.Command, -1, 10)
	require.NoError(t, err)
	assert.Equal(t, worker.Page{Events: []agent.Event{}}, empty)
	y.finish(o)
	var want, forward, backward []string
	for i := range 9000 {
		want = append(want, strconv.Itoa(i+1))
	}
	want = append(want, "no newline")

	for page := (worker.Page{Start: -1}); page.Start != 0; backward = append(texts(page.Events), backward...) {
		page, err = y.Tail(o.Spec.Ref, agent.Command, page.Start, 700)
		require.NoError(t, err)
	}
	for page := (worker.Page{Start: -1}); page.Start != page.End; forward = append(forward, texts(page.Events)...) {
		page, err = y.Follow(o.Spec.Ref, agent.Command, page.End, 700)
		require.NoError(t, err)
	}
	assert.Equal(t, want, backward)
	assert.Equal(t, want, forward)
}

func TestStderrJoinsTheTimelineWithoutSplittingALine(t *testing.T) {
	t.Parallel()
	y := newYard(t, false)
	o := y.script(`printf 'first '; echo warning >&2; ` + untilGo + `printf 'half\377\000\n'; head -c 30000000 /dev/zero | tr '\0' x; echo; echo last`)
	ref := y.start(o)
	testkit.Eventually(t, "the warning shows", func() bool {
		activity, err := y.Activity(ref, agent.Command)
		return err == nil && activity.Last == agent.Event{Kind: agent.Text, Text: "warning", Stderr: true}
	})
	y.touch("go")
	y.await(ref, worker.Ended)

	page, err := y.Follow(ref, agent.Command, 0, 10)
	require.NoError(t, err)
	assert.Equal(t, []string{"warning", "first half\uFFFD", strings.Repeat("x", 8<<10) + "…", "last"}, texts(page.Events))
	tail, err := y.Tail(ref, agent.Command, -1, 10)
	require.NoError(t, err)
	assert.Equal(t, page, tail)
	report := y.report(o)
	assert.Equal(t, "warning", report.Stderr)
	assert.True(t, strings.HasSuffix(report.LastMessage, "xx\nlast") && len(report.LastMessage) < 9<<10)
}

func TestOneOfManyFloodingAgentsIsStopped(t *testing.T) {
	t.Parallel()
	y := newYard(t, true)
	var refs []worker.Ref
	for range 3 {
		refs = append(refs, y.start(y.script(`while :; do yes output | head -n 5000; yes error | head -n 5000 >&2; sleep 0.02; done`)))
	}
	testkit.Eventually(t, "the log has grown", func() bool {
		activity, err := y.Activity(refs[0], agent.Command)
		return err == nil && activity.Size > 1<<20
	})
	require.NoError(t, y.Stop(t.Context(), refs[0]))
	assert.True(t, y.status(refs[0]).Stopped)
	assert.Equal(t, worker.Alive, y.status(refs[1]).State)
	page, err := y.Follow(refs[0], agent.Command, 0, 1<<30)
	require.NoError(t, err)
	assert.Len(t, page.Events, 1000)
	assert.Subset(t, []string{"output", "error"}, slices.Compact(texts(page.Events)))
}

// It counts the allocations of the whole process, so it does not run in parallel.
func TestAHugeLogIsReadInFlatMemory(t *testing.T) {
	y := newYard(t, false)
	ref := worker.Ref{RunID: "run", WorkerID: "worker"}
	require.NoError(t, os.MkdirAll(y.Dir(ref), 0o700))
	line := strings.Repeat("x", 999) + "\n"
	log := append(bytes.Repeat([]byte(line), 100_000), "end\nstill being writ"...)
	require.NoError(t, os.WriteFile(filepath.Join(y.Dir(ref), "output.log"), log, 0o600))

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	page, err := y.Tail(ref, agent.Command, -1, 200)
	require.NoError(t, err)
	report, err := y.Report(ref, agent.Command)
	require.NoError(t, err)
	runtime.ReadMemStats(&after)

	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(5<<20))
	assert.Equal(t, "end", page.Events[199].Text)
	assert.EqualValues(t, 100_000_004, page.End)
	assert.True(t, strings.HasSuffix(report.Output, "x\nend"))
}
