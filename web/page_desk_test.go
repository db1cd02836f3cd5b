package web_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"switchyard/server/testkit"
	"switchyard/server/testkit/browser"
	"switchyard/server/testkit/fakehub"
)

// obedient is an agent that runs its ticket's text as a shell script, with $PROMPT naming the prompt's file.
const obedient = `export PROMPT=$(mktemp); cat > "$PROMPT"
eval "$(sed -e '1,/^---$/d' -e '/^## Status/,$d' "$SWITCHYARD_TICKET_PATH")"`

// desk is a person's whole set-up: a server, a repository on a fake GitHub, and a browser.
type desk struct {
	t              *testing.T
	server         *testkit.Server
	repo           *testkit.Repo
	hub            *fakehub.Hub
	chromium       *browser.Browser
	dir, projectID string
}

func newDesk(t *testing.T) *desk {
	t.Helper()
	d := &desk{t: t, chromium: browser.New(t), repo: testkit.NewRepo(t), dir: t.TempDir()}
	d.hub = fakehub.New(t, d.repo)
	d.pickInDialog("")
	path := filepath.Join(d.dir, "bin") + ":" + testkit.PathOf(t, "git", "tmux", "gh") + ":/usr/bin:/bin"
	d.server = testkit.StartServer(t, append(append(d.hub.Vars(), "HOME="+d.dir, "TMPDIR="+d.dir, "PATH="+path, "DISPLAY=stand-in"), testkit.GitEnv...))
	d.server.Agent("script", obedient)
	d.projectID = d.server.Post("/projects", testkit.JSON{"path": d.repo.Dir}).Text("id")
	d.set("default_agent", "script")
	d.set("lands_by", "local")
	return d
}

func (d *desk) set(key string, value any) {
	d.t.Helper()
	d.server.Patch("/projects/"+d.projectID+"/settings", testkit.JSON{key: value})
}

// pickInDialog stands in for the person at the system's folder dialog.
func (d *desk) pickInDialog(path string) {
	d.t.Helper()
	for _, program := range []string{"zenity", "osascript"} {
		testkit.WriteFile(d.t, filepath.Join(d.dir, "bin", program), fmt.Sprintf("#!/bin/sh\necho %q\n", path))
	}
}

// window opens the project's board.
func (d *desk) window() *browser.Window {
	d.t.Helper()
	w := d.chromium.Open(d.server.SignInLink())
	w.See("header", "Switchyard")
	w.Go(d.server.URL + "/projects/" + d.projectID)
	w.See("#column-needs", "Needs you")
	return w
}

// waitFor is a shell command that waits until allow is called with the same name.
func (d *desk) waitFor(name string) string {
	return fmt.Sprintf("until [ -e %q ]; do sleep 0.05; done", filepath.Join(d.dir, name))
}

func (d *desk) allow(name string) {
	d.t.Helper()
	testkit.WriteFile(d.t, filepath.Join(d.dir, name), "")
}

// start writes a ticket and starts it, and returns the selector of its card.
func (d *desk) start(w *browser.Window, title, script string) string {
	d.t.Helper()
	return d.compose(w, "Start", title, script)
}

func (d *desk) save(w *browser.Window, title, script string) {
	d.t.Helper()
	d.compose(w, "Save for later", title, script)
}

func (d *desk) compose(w *browser.Window, button, title, script string) string {
	d.t.Helper()
	const card = `[...document.querySelectorAll("#board .card")].find((card) => card.querySelector("h3").innerText === args[0])`
	w.Fill("#wish", title+"\n\n"+script)
	w.Click("#composer", button)
	w.Until(card+` && !document.querySelector("#wish").value`, title)
	return "#" + w.Eval(card+".id", title)
}
