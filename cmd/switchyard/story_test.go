package main

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/client"
	"switchyard/server/testkit"
)

const baker = `case "$(cat)" in
*"and cream"*) echo cream >> desserts.txt; switchyard close --outcome "Pie and cream are on the menu." ;;
*"apple pie"*) echo pie > desserts.txt; echo "Wrote the menu"; switchyard close --outcome "Pie is on the menu." ;;
*) switchyard close --blocked "Which dessert?" ;;
esac`

func TestFromAddToMerged(t *testing.T) {
	t.Parallel()
	d := newDesk(t, baker)
	assert.Contains(t, d.run("add", d.repo.Dir), "shop is a project")
	assert.Contains(t, d.run("ls"), "There is no ticket yet")
	d.repo.Commit("docs/menu.md", "# Menu\n")
	base := d.repo.Head()

	filed := d.in(filepath.Join(d.repo.Dir, "docs")).fed("\uFEFFOne dessert,\r\n$(not a command)\r\n").
		json("new", "Add desserts", "--body", "-", "--tags", "menu,sweet")
	assert.Equal(t, "backlog", filed.Text("state"))
	assert.Equal(t, []any{"menu", "sweet"}, filed.At("tags"))
	assert.Contains(t, d.json("show", filed.Text("id")).Text("body"), "One dessert,\n$(not a command)")
	assert.Contains(t, d.in("/").run("new", "Print it", "--project", "shop", "--depends-on", "add-desserts", "--start"), "Starts when “Add desserts” is done.")
	assert.Contains(t, d.run("stop", "print-it"), "is in the backlog")

	d.run("start", "add-desserts")
	asked := testkit.Run(t, d.Call, "logs", "--follow", "add-desserts")
	assert.Contains(t, asked.Stderr, "The agent asks: Which dessert?\nTo answer: switchyard message add-desserts TEXT")
	assert.Equal(t, "question", d.json("status").Text("blocked.0.reason"))
	assert.Equal(t, "Waiting\n  add-desserts  Add desserts\n    ↳ The agent asks: Which dessert?\n\nBacklog\n  print-it      Print it\n", d.run("ls"))

	d.fed("apple pie").run("message", "add-desserts", "-")
	log := d.run("logs", "-f", "add-desserts")
	assert.Contains(t, log, "You: apple pie\nWrote the menu\n")
	card := d.run("show", "add-desserts")
	for _, words := range []string{"Pie is on the menu.", "Ready for review, and not in main yet.", "desserts.txt  +1 −0", "merge-local"} {
		assert.Contains(t, card, words)
	}
	assert.NotContains(t, card, "on_review")
	d.refused(1, "`switchyard show TICKET` lists", "accept", "add-desserts")
	d.refused(1, "Choose one of these:\n  create-pr", "decide", "add-desserts", "publish")

	assert.Contains(t, d.run("decide", "add-desserts", "revise", "-m", "and cream"), "Sent back.")
	d.await("add-desserts", "review")
	var steps []string
	for line := range strings.Lines(d.run("logs", "add-desserts", "--json")) {
		var step testkit.JSON
		require.NoError(t, json.Unmarshal([]byte(line), &step))
		steps = append(steps, step.Text("kind"))
	}
	assert.Equal(t, []string{"worker", "text", "worker", "text", "text", "worker", "text"}, steps)
	assert.NotContains(t, d.run("logs", "add-desserts", "--tail", "1"), "Wrote the menu")
	assert.Contains(t, d.run("__complete", "decide", "add-desserts", ""), "merge-local\nrevise\n")

	d.repo.Write("README.md", "# My edit\n")
	d.refused(1, "add --keep-local-edits", "decide", "add-desserts", "merge-local")
	assert.Equal(t, base, d.repo.Head())
	assert.Contains(t, d.run("decide", "add-desserts", "merge-local", "--keep-local-edits"), "“Add desserts” is done.")
	assert.Equal(t, "pie\ncream", d.repo.Git("show", "main:desserts.txt"))
	assert.Equal(t, "M README.md", d.repo.Git("status", "--porcelain"))

	assert.Equal(t, "done", d.json("accept", "print-it").Text("state"))
	assert.Equal(t, "backlog", d.json("reopen", "print-it").Text("state"))
	done := d.json("ls", "--state", "done")
	assert.Equal(t, []string{"1", "add-desserts"}, []string{done.Text("total"), done.Text("tickets.0.slug")})
	assert.Equal(t, "Backlog\n  print-it  Print it\n", d.run("ls", "print"))
}

func TestOthersTextCannotDriveTheTerminal(t *testing.T) {
	t.Parallel()
	const steering = "\x1b\x07\r\x08\u009b\u202e"
	d := newDesk(t, `printf 'a\033]0;title\007\033[31mred\033[0m\r\010\302\233 \342\200\256z\n' | tee "$(printf 'f\033[2J')"`)
	testkit.WriteFile(t, d.repo.Dir+"/.felt/$(odd)/$(odd).md", "---\nname: \"Tea\\e[2J\\nDone\\u009b\\u202e\"\ntags: [\"\\e[1mbold\"]\n---\nBody\x1b[H\x07\n")
	id := d.server.Await(d.project+"/tickets", "total", "1").Text("tickets.0.id")
	assert.Equal(t, "Backlog\n  "+id+"  Tea Done\n", d.run("ls"), "a slug that a shell would run is not offered for pasting")
	d.run("start", "$(odd)")
	log := d.run("logs", "-f", "$(odd)")
	assert.Contains(t, log, "red z")

	for _, output := range []string{log, d.run("show", "$(odd)"), d.run("show", "$(odd)", "--json"), d.run("status"), d.run("__complete", "show", "")} {
		assert.False(t, strings.ContainsAny(output, steering), "%q", output)
	}
	assert.Contains(t, d.json("show", "$(odd)").Text("body"), "\x1b[H", "JSON keeps the text, escaped")
}

func TestListsAndLogsAreReadToTheirEnd(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "seq 2500")
	d.run("new", "Count", "--start")
	log := d.run("logs", "-f", "count")
	assert.Equal(t, 1+2500, strings.Count(log, "\n"))
	assert.True(t, strings.HasSuffix(log, "\n2499\n2500\n"))

	d.run("new", "Second")
	d.run("new", "Third")
	tickets, err := client.List[client.Ticket](t.Context(), client.Client{Home: d.server.Home}, "/tickets", "tickets", url.Values{"limit": {"2"}})
	require.NoError(t, err)
	require.Len(t, tickets, 3)
	assert.Equal(t, "Third", tickets[2].Name)
}
