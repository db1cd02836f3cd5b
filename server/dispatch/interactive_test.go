package dispatch_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/dispatch"
	"switchyard/server/testkit/yard"
	"switchyard/server/ticket"
)

func TestMessagesGoIntoAPinnedTicketsTerminalOnceAndInOrder(t *testing.T) {
	y := yard.New(t) // It changes the environment, so it runs alone.
	t.Setenv("SWITCHYARD_TMUX", "")
	id := file(t, y, `for n in 1 2 3; do read -r line; echo "$line" >> $NOTES/heard; done`, true, dispatch.Manner{Kind: new(ticket.Pinned)})
	assert.True(t, y.Working(id, 1).Live.Interactive)
	long := strings.Repeat("word ", 20_000)
	require.NoError(t, y.Message(t.Context(), id, "one"))
	require.NoError(t, y.Message(t.Context(), id, long))
	noted(t, y, "heard", 6)
	y.Halt()
	y.Boot()
	require.NoError(t, y.Message(t.Context(), id, "three"))

	y.Settled(id, db.NoChanges)
	heard := y.Noted("heard")
	assert.Equal(t, "one Read my message in message-2.txt three", strings.Replace(strings.Join(heard, " "), filepath.Dir(heard[5])+"/", "", 1))
	assert.Equal(t, long, read(t, heard[5]))
	assert.Contains(t, y.Prompt(id, 1), "Headless: false")
}
