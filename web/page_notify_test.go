package web_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
	"switchyard/server/testkit/browser"
)

// watchNotifications keeps each real notification, and notes in storage what all tabs have shown and heard.
const watchNotifications = `(() => {
	const note = (name, text) => { localStorage[name] = (localStorage[name] ?? "") + text + ";" }
	window.Notification = class extends Notification {
		constructor(title, options) { super(title, options); window.last = this; note("shown", title + ": " + options.body) }
	}
	window.EventSource = class extends EventSource {
		constructor(url) { super(url); this.addEventListener("needs", async (e) => { await navigator.locks.query(); setTimeout(() => { localStorage.heard = e.data }) }) }
	}
	return true
})()`

func TestOneTabNotifiesOfWhatNewlyNeedsThePerson(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	ask := func(name string) string {
		return d.server.Post("/projects/"+d.projectID+"/tickets", testkit.JSON{"name": name, "body": "switchyard close --blocked Why?", "start": true}).Text("id")
	}
	ask("Old")
	first, second := d.window(), d.window()
	heard := func(w *browser.Window, name string) { w.Until(`localStorage.heard?.includes(args[0])`, name) }
	for _, w := range []*browser.Window{first, second} {
		w.See("#column-needs", "Old")
		w.Until(watchNotifications)
	}
	assert.Equal(t, "default", first.Eval(`Notification.permission`))
	const bell = "Notify me when something needs me"
	d.chromium.AnswerNotifications(false)
	first.Click("header", bell)
	first.See("#toasts", "has not allowed")
	d.chromium.AnswerNotifications(true)
	first.Click("header", bell)
	second.Until(`document.querySelector("#notify").ariaPressed === "true"`)
	heard(first, "Old")
	first.Shoot("notify")

	first.Hide()
	ask("Watched")
	heard(second, "Watched")
	second.Hide()
	id := ask("Missed")
	const missed = "Missed: Has a question · "
	first.Until(`localStorage.shown?.includes(args[0])`, missed)

	first.Until(`delete localStorage.heard`)
	d.server.Stop()
	d.server.Restart()
	heard(first, "Missed")
	assert.Regexp(t, "^"+missed+"[^;]+;$", second.Eval(`localStorage.shown`))
	if first.Eval(`window.last`) == "undefined" { // Either tab may have become the listener.
		first, second = second, first
	}
	assert.Equal(t, "undefined", second.Eval(`window.last`))

	first.Until(`last.dispatchEvent(new Event("click"))`)
	first.Until(`location.pathname === args[0]`, "/tickets/"+id)

	// The first tab has loaded another page, so the second has taken over.
	second.Until(`(await navigator.locks.query()).pending.length === 1`)
	first.Hide()
	ask("Later")
	second.Until(`window.last?.title === "Later"`)
}
