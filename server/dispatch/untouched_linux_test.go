package dispatch_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"switchyard/server/board"
	"switchyard/server/testkit"
)

// The kernel stamps a symbolic link whenever a path goes through it, so even a stat by any process shows.
func TestATickTouchesNoFolderOfAParkedClosedOrCoolingTicket(t *testing.T) {
	y := story(t)
	link := filepath.Join(y.Repo.Dir, "tripwire")
	require.NoError(t, os.Symlink(t.TempDir(), link))
	touched := func() bool {
		var info unix.Stat_t
		require.NoError(t, unix.Lstat(link, &info))
		return info.Atim.Sec != 0
	}
	write := func(slug string, edits ...string) {
		y.Write(slug, strings.NewReplacer(append(edits, y.Repo.Dir, link+"/gone")...).Replace(y.Armed(work)))
	}
	write("cooling")
	y.Held("cooling", "project_dir_missing")
	require.NoError(t, unix.Lutimes(link, make([]unix.Timeval, 2)))

	write("parked", "status: active", "status: open")
	write("closed", "status: active", "status: closed")
	write("waiting", "shuttle:", "depends_on: parked\nshuttle:")
	write("scheduled", "shuttle:", "shuttle:\n  kind: standing\n  schedule: {tz: UTC, expr: '"+hourly(y).Schedule.Expr+"'}")
	y.Advance(4 * time.Minute)
	y.Tick()
	_, err := y.Board.View(t.Context(), board.Filter{}, nil)
	require.NoError(t, err)
	assert.False(t, touched())

	y.Advance(2 * time.Minute)
	testkit.Eventually(t, "the cooldown's end trips the wire", touched)
}

func TestAStoreThatCannotBeListedKeepsItsCardsAndLaunchesNothing(t *testing.T) {
	y := story(t)
	parked, due := y.Add("Parked", work), file(t, y, work, true, hourly(y))
	store := filepath.Join(y.Project.Store, ".felt")
	require.NoError(t, os.Rename(store, store+".away"))
	require.NoError(t, y.Tickets.Scan(t.Context()))
	y.Advance(time.Hour)
	y.Held(due, "store_unreadable")
	assert.True(t, y.Card(parked).Ticket.Stale)
	assert.NoDirExists(t, y.Home.Path("runs"))

	require.NoError(t, os.Rename(store+".away", store))
	require.NoError(t, y.Tickets.Scan(t.Context()))
	noted(t, y, due, 1)
}
