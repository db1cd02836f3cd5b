package web_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
	"switchyard/server/testkit/browser"
)

func TestATicketGoesToClaudeCodeAndComesBackMerged(t *testing.T) {
	t.Parallel()
	chromium := browser.New(t)
	model, watched := testkit.NewModel(t), make(chan struct{})
	model.On("Switchyard worker",
		testkit.Shell(`printf 'package shop\n\nconst Greeting = "Hello"\n' > greet.go && git add -A && git commit -qm "Add a greeting"`),
		testkit.Gate(watched),
		testkit.Shell(`switchyard close --outcome "Added a greeting." --status "Nothing is left."`),
		testkit.Say("Done."))
	model.On("Say it warmly",
		testkit.Shell(`printf 'package shop\n\nconst Greeting = "Welcome"\n' > greet.go && switchyard close --outcome "It now says Welcome."`),
		testkit.Say("Done again."))
	server := testkit.StartServer(t, testkit.AgentEnv(t, model))
	repo := testkit.NewRepo(t)
	before := repo.Head()

	w := chromium.Open(server.URL)
	w.See("main", "switchyard open")
	w.Shoot("sign-in")
	w.Go(server.SignInLink() + "-used")
	w.See("main", "already used or has expired")
	w.Go(server.SignInLink())
	w.See(".finding", "claude")
	w.Shoot("first-run")

	w.Click("main", "Add a project")
	w.Fill("[name=path]", filepath.Join(repo.Dir, "nowhere"))
	w.Press(input.Enter)
	w.See("#dialog", "not a directory")
	w.Shoot("add-project")
	assert.Equal(t, filepath.Join(repo.Dir, "nowhere"), w.Value("[name=path]"), "the typed path stays")
	w.Fill("[name=path]", repo.Dir)
	w.Click("#dialog", "Add project")
	w.See("#column-needs", "Nothing needs you")
	w.Shoot("empty-board")

	w.Fill("#wish", "Greet the customer\n\nAdd a greeting to the shop.")
	w.Click("#composer", "Start")
	w.See("#column-running", "Working")
	assert.Empty(t, w.Value("#wish"))
	w.Click("#column-running", "Greet the customer")
	w.See("#timeline", "git commit -qm")
	w.Shoot("working")
	assert.NoFileExists(t, filepath.Join(repo.Dir, "greet.go"), "the agent works in a worktree")
	close(watched)
	w.See("#timeline", "switchyard close")
	w.See("#column-needs", "Ready for review")
	w.See("#column-needs", "Added a greeting.")
	w.Until(`document.title.startsWith("(1) shop")`)

	w.Click("#panel", "Changes")
	w.See(".patch .add", `const Greeting = "Hello"`)
	w.Click("#panel", "Send back")
	w.Fill("#dialog textarea", "Say it warmly")
	w.Shoot("send-back")
	w.Press(input.ControlLeft, input.Enter)
	w.See("#panel .card", "It now says Welcome.")
	w.See(".patch .add", `const Greeting = "Welcome"`)
	w.Shoot("review")
	last := model.Requests()[len(model.Requests())-1]
	assert.Contains(t, last.Body, "Add a greeting", "the same session went on")
	assert.Equal(t, before, repo.Head())

	w.Click("#panel", "Merge locally")
	w.See("#dialog", "Moves main in "+repo.Dir+" forward by 3 commits")
	w.Shoot("confirm-merge")
	w.Click("#dialog", "Merge")
	w.See("#column-done", "Merged into main")
	w.Click("#panel", "History")
	w.See("#panel-history", "Round 2")
	w.Shoot("history")

	assert.Contains(t, repo.Read("greet.go"), "Welcome")
	assert.Contains(t, repo.Git("log", "--format=%s", "main"), "Add a greeting")
	assert.Empty(t, repo.Git("status", "--porcelain"))
	file := repo.Read(".felt/greet-the-customer/greet-the-customer.md")
	assert.Contains(t, file, "tempered: true")
	assert.Contains(t, file, "Nothing is left.")
	testkit.Eventually(t, "the worktree and its branch are gone", func() bool {
		return !strings.Contains(repo.Git("worktree", "list"), "\n") && repo.Git("branch", "--format=%(refname:short)") == "main"
	})
}
