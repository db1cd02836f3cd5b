package web_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
	"switchyard/server/testkit/browser"
	"switchyard/server/worker"
)

const (
	screen        = ".xterm-rows"
	inTerminal    = `document.activeElement.closest("agent-terminal[data-link=open]")`
	terminalIsHad = `performance.getEntriesByType("resource").some((file) => file.name.endsWith("terminal.js"))`
)

// awaitViewers waits until the home's tmux has this many clients.
func awaitViewers(t *testing.T, server *testkit.Server, count int) {
	t.Helper()
	socket := worker.New(server.Home, testkit.Binary(t)).TmuxSocket()
	testkit.Eventually(t, fmt.Sprint("tmux has clients: ", count), func() bool {
		clients, err := exec.Command("tmux", "-S", socket, "list-clients").Output()
		require.NoError(t, err)
		return strings.Count(string(clients), "\n") == count
	})
}

func TestAPersonTrustsTheFolderInTheBrowserAndTalksToClaudeCode(t *testing.T) {
	t.Parallel()
	chromium, model, repo := browser.New(t), testkit.NewModel(t), testkit.NewRepo(t)
	model.On("Switchyard worker", testkit.Shell(`echo soup > menu.txt`), testkit.Say("Hot or cold?"))
	model.On("Make it hot", testkit.Shell(`echo hot soup > menu.txt && switchyard close --outcome "The soup is hot."`), testkit.Say("Closed."))
	env := testkit.AgentEnv(t, model)
	testkit.Onboard(t, env)
	server := testkit.StartServer(t, env)
	project := server.Post("/projects", testkit.JSON{"path": repo.Dir}).Text("id")
	server.CLI("new", "Add a soup", "--project", project, "--agent", "claude", "--interactive", "--start")

	w := chromium.Open(server.SignInLink())
	w.See("header", "Switchyard")
	w.Go(server.URL + "/projects/" + project)
	w.See("#column-needs", "Asks in its terminal")
	w.See("#column-needs .primary", "Open terminal")
	assert.Equal(t, "false", w.Eval(terminalIsHad))
	w.Shoot("terminal-card")

	w.Click("#column-needs", "Add a soup")
	w.See(screen, "❯ No, exit")
	assert.Equal(t, "null", w.Eval(inTerminal), "a key that was meant for the page would answer the dialog")
	w.Press(input.Escape)
	w.Gone("#terminal")
	awaitViewers(t, server, 0)

	w.Click("#column-needs", "Open terminal")
	w.See(screen, "❯ No, exit")
	w.Until(inTerminal)
	w.Shoot("terminal-dialog")
	assert.Empty(t, model.Requests())
	w.Press(input.ArrowDown)
	w.See(screen, "❯ Yes")
	w.Press(input.Enter)
	w.See(screen, "Hot or cold?")
	w.See("#panel-head", "Waits for you")
	w.Shoot("terminal-waiting")
	w.Resize(390, 780)
	w.Until(`document.querySelector(".xterm-screen").offsetWidth < 390`)
	w.See(screen, "Hot or cold?")
	w.Shoot("terminal-phone")
	w.Resize(1440, 860)

	w.Click("#panel-head", "Close")
	w.See("#column-needs", "Hot or cold?")
	w.Shoot("terminal-reply")
	w.Fill("#column-needs .reply textarea", "Make it hot")
	w.Click("#column-needs", "Reply")
	w.See("#column-needs", "Ready for review")
	w.See("#column-needs", "The soup is hot.")
	assert.NotContains(t, w.Text("#board"), "Open terminal")
	w.Click("#column-needs", "Add a soup")
	w.See("#panel-changes", "hot soup")
	assert.NotContains(t, w.Text("#panel-tabs"), "Terminal")
	w.Click("#panel-tabs", "Activity")
	w.See("#timeline .said", "Make it hot")
	assert.NoFileExists(t, repo.Dir+"/menu.txt")
}

func TestATerminalOutlastsAFloodARestartAndAHandoff(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.server.Agent("script", `exec env PS1='ready> ' bash --norc --noprofile -i < /dev/tty`)
	d.server.CLI("new", "Keep a shell", "--project", d.projectID, "--interactive", "--start")
	pid := func() any { return d.server.Get("/state").At("running.0.pid") }
	w := d.window()
	run := func(command string) {
		t.Helper()
		w.Until(inTerminal)
		w.Type(command)
		w.Press(input.Enter)
	}
	w.Click("#column-running", "Open terminal")
	w.See(screen, "ready>")
	first := pid()
	assert.NotContains(t, w.Text(screen), "Ctrl-]", "tmux shows no status line")
	w.Eval(`window.firstDrawn = document.querySelector(".xterm")`)

	run(`stty raw -echo; echo "say$((1+1))"; head -c 9 | od -An -tx1; stty sane`)
	w.See(screen, "say2")
	for _, key := range []input.Key{input.KeyC, input.KeyJ, input.Slash, input.Escape, input.Tab} {
		w.Press(key)
	}
	for _, key := range []input.Key{input.KeyK, input.KeyB} {
		w.Press(input.ControlLeft, key)
	}
	w.Press(input.ShiftLeft, input.Enter)
	w.See(screen, "63 6a 2f 1b 09 0b 02 1b 0d")
	w.Gone("dialog[open]")

	rows := w.Eval(`document.querySelector(".xterm-rows").childElementCount`)
	w.Resize(1100, 640)
	w.Until(`document.querySelector(".xterm-rows").childElementCount < args[0]`, rows)
	rows = w.Eval(`document.querySelector(".xterm-rows").childElementCount`)
	run(`clear; until stty size | grep -q '^` + rows + ` '; do sleep 0.05; done; seq -f 'line %g.' 100`)
	w.See(screen, "line 100.")
	w.Wheel("agent-terminal", -2500)
	w.See(screen, "line 1.")
	w.Press(input.KeyE)
	run(`cho "back$((1+1))"`)
	w.See(screen, "back2")

	run(`yes flood`)
	w.See(screen, "flood\nflood\nflood")
	d.server.CLI("new", "Something else", "--project", d.projectID)
	w.See("#board", "Something else")
	w.Press(input.ControlLeft, input.KeyC)
	w.See(screen, "ready>")

	d.server.Kill()
	w.See("#terminal", "The connection is lost")
	awaitViewers(t, d.server, 0)
	w.Shoot("terminal-lost")
	d.server.Restart()
	run(`clear; echo "again$((1+1))"`)
	w.See(screen, "again2")
	assert.Equal(t, first, pid())
	awaitViewers(t, d.server, 1)

	run(`switchyard handoff --status "Go on."`)
	w.Until(`!document.querySelector(".xterm-rows").innerText.includes("again2")`)
	w.See(screen, "ready>")
	assert.NotEqual(t, first, pid())
	assert.Equal(t, "true", w.Eval(`firstDrawn.isConnected`), "no update has replaced the terminal")

	other := d.chromium.Open(w.Eval(`location.href`))
	other.See(screen, "ready>")
	awaitViewers(t, d.server, 2)
	other.Until(inTerminal)
	other.Press(input.ControlLeft, input.BracketRight)
	other.Until(`document.activeElement.id === "tab-terminal"`)
	other.Go(d.server.URL + "/settings")
	awaitViewers(t, d.server, 1)

	run(`echo soup > menu.txt; switchyard close --outcome "Soup is on."`)
	w.See("#terminal", "The worker has ended")
	w.See("#panel-head", "Ready for review")
	w.Shoot("terminal-ended")
}
