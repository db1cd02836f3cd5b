package dispatch_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/dispatch"
	"switchyard/server/testkit"
)

func lines(log dispatch.Log) (texts []string) {
	for _, entry := range log.Entries {
		texts = append(append(texts, entry.Text), entry.Messages...)
	}
	return texts
}

func TestTheLogPagesBothWaysAcrossWorkersAndGenerations(t *testing.T) {
	y := story(t)
	id := y.Add("Soup", `case $turn in 1) seq 1 5; await go; seq 6 7; exit 1;; 2) kill -9 $$;; 3) seq 8 10;; esac`)
	empty, err := y.LogBefore(t.Context(), id, "", 10)
	require.NoError(t, err)
	assert.Empty(t, empty.Entries)
	y.Press(id)
	var live dispatch.Log
	testkit.Eventually(t, "the log has five lines", func() bool {
		live, err = y.LogBefore(t.Context(), id, "", 2)
		return assert.NoError(t, err) && slices.Equal(lines(live), []string{"4", "5"})
	})
	y.Signal("go")
	y.Settled(id, db.ImplementationFailed)
	require.NoError(t, y.Message(t.Context(), id, "Again"))
	y.Settled(id, db.NoChanges)

	whole := []string{"script", "1", "2", "3", "4", "5", "6", "7", "script", "Again", "script", "8", "9", "10"}
	rest, err := y.LogAfter(t.Context(), id, live.Later, 100)
	require.NoError(t, err)
	assert.Equal(t, whole[6:], lines(rest))
	for _, limit := range []int{1, 2, 3, 7, 100} {
		var forward, backward []string
		for page := (dispatch.Log{}); len(forward) <= len(whole); forward = append(forward, lines(page)...) {
			page, err = y.LogAfter(t.Context(), id, page.Later, limit)
			require.NoError(t, err)
			if assert.LessOrEqual(t, len(page.Entries), limit); len(page.Entries) == 0 {
				break
			}
		}
		for page := (dispatch.Log{}); len(backward) <= len(whole); {
			page, err = y.LogBefore(t.Context(), id, page.Earlier, limit)
			require.NoError(t, err)
			if backward = append(lines(page), backward...); page.Earlier == "" {
				break
			}
		}
		assert.Equal(t, whole, forward, limit)
		assert.Equal(t, whole, backward, limit)
	}
	for _, cursor := range []string{"x", "../..:0", y.Workers(id)[0].ID + ":x"} {
		_, err = y.LogAfter(t.Context(), id, cursor, 10)
		assert.Equal(t, "invalid_input", code(err))
	}
}
