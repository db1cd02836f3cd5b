package web_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSchedulesPinnedTicketsAndCaptureFromTheComposer(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	w := d.window()
	w.Click("#composer", "More")

	w.Choose("#composer [name=kind]", "On a schedule")
	w.Fill("#composer [name=schedule]", "0 9 29 2 *")
	w.Shoot("composer-schedule")
	audit := d.compose(w, "Save paused", "Audit the modules", "echo ok > audit.txt")
	w.See("#strip", "Paused")
	w.Click("#strip", "Audit the modules")
	w.Click("#panel", "Run now and unpause")
	w.Click("#panel", "Discard")
	w.See("#dialog", "goes back on its schedule")
	w.Click("#dialog", "Discard")
	w.See("#strip "+audit, "Feb 2")
	w.Click("#panel-head", "Close")

	w.Choose("#composer [name=kind]", "When I start it")
	w.Choose("#composer [name=how]", "Unattended")
	w.Choose("#composer [name=isolation]", "The project's folder")
	support := d.start(w, "Support desk", `grep -q "Order 7" "$PROMPT" || exec switchyard close --blocked "Which order?"
[ -e reply.txt ] || { touch reply.txt; exec switchyard close --failed "The mail is down."; }`)
	w.See(support, "Which order?")
	w.Fill(support+" textarea", "Order 7")
	w.Click(support, "Answer")
	w.See(support, "The mail is down.")
	assert.FileExists(t, filepath.Join(d.repo.Dir, "reply.txt"))

	note := d.compose(w, "Have an agent write it up", "Something about <b>tax</b>", "echo Reading.; "+d.waitFor("read"))
	w.See(note+" .line", "Reading.")
	logs, err := filepath.Glob(d.server.Home.Path("runs", "*", "*", "output.log"))
	require.NoError(t, err)
	for _, log := range logs {
		require.NoError(t, os.Chtimes(log, time.Time{}, time.Now().Add(-time.Hour)))
	}
	w.See(note, "may be stuck")
	d.allow("read")
	w.See(note+" .typed", "Something about <b>tax</b>")
	w.Resize(390, 780)
	w.Shoot("kinds-phone")

	w.Click(support, "More")
	w.Click(support, "New session") // It is told the earlier answer, so it does not ask again.
	w.Click(support, "Mark this run done")
	w.See("#strip "+support, "Pinned")
}
