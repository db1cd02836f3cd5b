package web_test

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
)

func TestCodexTakesATicketToTheBaseBranch(t *testing.T) {
	t.Parallel()
	model := testkit.NewModel(t)
	running, card := agentStory(t, model, testkit.AgentEnv(t, model), "codex")
	assert.Regexp(t, `^add-a-cart-\w{26}-switchyard$`, running.Text("running.0.tmux_session"))
	assert.Equal(t, true, card.At("units.0.result.sandboxed"))
}

func TestClaudeCodeTakesATicketToTheBaseBranchWithNoTmux(t *testing.T) {
	t.Parallel()
	model, bin := testkit.NewModel(t), testkit.PathOf(t, "git", "node", "bash", "sh", "env", "cat")
	env := testkit.AgentEnv(t, model)
	agents := filepath.SplitList(strings.TrimPrefix(env[1], "PATH="))[0]
	// A program that is not on the PATH is looked for on the login shell's.
	path := "PATH=" + agents + ":" + bin
	testkit.WriteFile(t, filepath.Join(strings.TrimPrefix(env[0], "HOME="), ".bash_profile"), "export "+path+"\n")

	running, card := agentStory(t, model, append(env, path), "claude")
	assert.Nil(t, running.At("running.0.tmux_session"))
	assert.Equal(t, false, card.At("units.0.result.sandboxed"))
	assert.Contains(t, model.Requests()[1].Results[0], "no tmux here")
}

// agentStory gives the server's state while the agent worked, and the card that it left.
func agentStory(t *testing.T, model *testkit.Model, env []string, agent string) (running, card fields) {
	t.Helper()
	const commit = "command -v tmux || echo no tmux here; echo cart > cart.txt && git add cart.txt && git commit -qm 'Add the cart'"
	held := make(chan struct{})
	model.On("add-a-cart", testkit.Shell(commit), testkit.Gate(held), testkit.Shell("echo till > till.txt"),
		testkit.Shell("switchyard close --outcome 'The cart works.'"), testkit.Say("Done."))
	s := shopAt(t, testkit.NewRepo(t), env)
	base := s.repo.Head()

	ticket := s.Post(s.project+"/tickets", fields{"name": "Add a cart", "body": "People need one.", "agent": agent, "start": true}).Text("id")
	running = s.Await("/state", "running.0.ticket_id", ticket)
	assert.True(t, stillRuns(t, running.Text("running.0.pid")))
	refused(t, s.Do(http.MethodPost, "/dispatch", fields{"ticket_id": ticket, "force": true}), 409, "already_running", "")
	testkit.Eventually(t, "the log shows the command while the agent works", func() bool {
		return strings.Contains(strings.Join(column(s.Get("/tickets/"+ticket+"/log"), "entries", "text"), "\n"), commit)
	})
	close(held)

	card = s.reach(s.Get("/tickets/"+ticket).Text("delivery_id"), "on_review")
	delivery := "/deliveries/" + card.Text("id")
	assert.Equal(t, "The cart works.", s.Await("/tickets/"+ticket, "state", "review").Text("outcome"))
	assert.Equal(t, "ready_for_review", card.Text("status_code"))
	assert.Equal(t, []string{"cart.txt", "till.txt"}, s.pages(delivery+"/diff?limit=1", "files", "path"))
	assert.Equal(t, []string{"@@ -0,0 +1 @@", "cart"}, s.pages(delivery+"/patch?path=cart.txt&limit=1", "lines", "text"))
	assert.Equal(t, base, s.repo.Head())
	assert.NoFileExists(t, filepath.Join(s.repo.Dir, "cart.txt"))

	s.land(card)
	assert.Contains(t, s.repo.Git("log", "--format=%s", "main"), "Add the cart")
	assert.Equal(t, "README.md\ncart.txt\ntill.txt", s.repo.Git("ls-files"))
	assert.Equal(t, "cart\n", s.repo.Read("cart.txt"))
	return running, card
}

func TestAFailedTicketAndAStoppedOneGoOnFromTheirWork(t *testing.T) {
	s := openShop(t)
	const work = "if [ -e loose.txt ]; then echo last > last.txt; exit; fi\n" +
		"echo first > first.txt; git add first.txt; git commit -qm First; echo loose > loose.txt\n"
	failed, stopped := s.file("Fail", work+"echo out of luck >&2; exit 3"), s.file("Stop", work+s.pause("work"))
	cards := map[string]string{failed: s.dispatch(failed), stopped: s.dispatch(stopped)}
	agent := s.paused("work")[0]
	assert.Equal(t, "backlog", s.Post("/stop", fields{"ticket_id": stopped}).Text("ticket.state"))
	assert.False(t, stillRuns(t, agent))

	for ticket, cause := range map[string]string{failed: "agent_failed", stopped: "stopped"} {
		first := s.reach(cards[ticket], "implementation_failed")
		assert.Equal(t, cause, first.Text("units.0.failure_code"))
		assert.NotContains(t, first.At("actions"), "merge-local")

		card := s.reach(s.dispatch(ticket), "on_review")
		assert.Equal(t, first.Text("id"), card.Text("supersedes_delivery_id"))
		assert.Equal(t, first.Text("units.0.worktree"), card.Text("units.0.worktree"))
		assert.Equal(t, []string{"first.txt", "last.txt", "loose.txt"}, s.pages("/deliveries/"+card.Text("id")+"/diff?", "files", "path"))
		assert.Equal(t, []string{"on_review", "superseded"}, s.pages("/tickets/"+ticket+"/deliveries?limit=1", "deliveries", "decision"))
	}
	s.land(s.Get(s.project + "/rails").At("deliveries.0").(map[string]any))
	assert.Equal(t, "README.md\nfirst.txt\nlast.txt\nloose.txt", s.repo.Git("ls-files"))
}

func TestARevisionThatAddsNothingStillOffersTheEarlierCommits(t *testing.T) {
	s := openShop(t)
	ticket, first := s.reviewed("Cart", `echo cart > cart.txt; echo "$prompt"`)
	request := choice(first, "revise")
	request["message"] = "Is it `really` $DONE?"
	card := s.reach(s.Post(s.project+"/rails/pr-decision", request).Text("snapshot.id"), "on_review")
	assert.NotEqual(t, first.Text("id"), card.Text("id"))
	assert.Equal(t, first.Text("units.0.final_sha"), card.Text("units.0.final_sha"))
	assert.Equal(t, true, card.At("units.0.changed"))
	assert.Contains(t, s.Do(http.MethodGet, "/tickets/"+ticket+"/log?before=end", nil).Body, request["message"])

	late := s.decide(first, "merge-local")
	refused(t, late, 409, "stale_decision", "")
	assert.Equal(t, "superseded", late.Text("snapshot.decision"))
	s.land(card)
	assert.Equal(t, "cart\n", s.repo.Read("cart.txt"))
}

func TestAQuestionIsAnsweredWithAMessage(t *testing.T) {
	s := openShop(t)
	ticket := s.file("Paint", `case $prompt in *Teal*) echo teal > paint.txt;; *) switchyard close --blocked "Which colour?";; esac`)
	delivery := s.dispatch(ticket)
	assert.Contains(t, s.Await("/state", "blocked.0.reason", "question").Text("blocked.0.message"), "Which colour?")
	assert.Equal(t, "waiting", s.Get("/tickets/"+ticket).Text("state"))
	s.Post("/message", fields{"ticket_id": "paint", "text": "Teal"})
	assert.Equal(t, "paint.txt", s.reach(delivery, "on_review").Text("units.0.evidence.largest.0.path"))
}
