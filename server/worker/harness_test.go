package worker_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/testkit"
	"switchyard/server/worker"
)

// A site is a yard whose agent is a real CLI, at work in a linked worktree.
type site struct {
	*yard
	model    *testkit.Model
	agent    agent.Agent
	repo     *testkit.Repo
	userHome string
}

func bothCLIs(t *testing.T, story func(t *testing.T, s *site)) {
	t.Parallel()
	for _, harness := range []string{agent.Claude, agent.Codex} {
		t.Run(harness, func(t *testing.T) {
			t.Parallel()
			story(t, newSite(t, harness))
		})
	}
}

func newSite(t *testing.T, harness string) *site {
	s := &site{model: testkit.NewModel(t), repo: testkit.NewRepo(t)}
	env := testkit.AgentEnv(t, s.model)
	s.yard = newYard(t, true)
	s.env, s.userHome = env, strings.TrimPrefix(env[0], "HOME=")
	s.agent = agent.Agent{ID: harness, Harness: harness, Env: map[string]string{"HOME": s.userHome}}
	if harness == agent.Codex {
		// A test's folders are all temporary, and Codex would let the agent write to any of those.
		s.agent.Args = []string{"-c", "sandbox_workspace_write.exclude_slash_tmp=true"}
	}
	s.repo.Git("worktree", "add", "--quiet", "-b", "unit", s.dir)
	return s
}

func (s *site) turn(prompt, resume string) order {
	o := s.order(s.agent, prompt)
	o.Turn.Resume, o.Turn.Writable = resume, []string{s.Dir(o.Spec.Ref)}
	o.Turn.GitCommonDir = filepath.Join(s.repo.Dir, ".git")
	o.Turn.GitDir = testkit.RepoAt(s.t, s.dir).Git("rev-parse", "--absolute-git-dir")
	return o
}

func TestAnAgentCommitsClosesAndResumes(t *testing.T) {
	bothCLIs(t, func(t *testing.T, s *site) {
		const commit = "echo cart > cart.txt && git add cart.txt && git commit -qm Cart"
		s.model.On("Fix the cart", testkit.Shell(commit), testkit.Shell("switchyard close Fixed"), testkit.Say("The cart works."))
		s.model.On("And the till", testkit.Shell("exit 7"), testkit.Say("The till does not."))
		for _, profile := range []string{".bashrc", ".bash_profile"} {
			testkit.WriteFile(t, filepath.Join(s.userHome, profile), "export PATH=/usr/bin:/bin\n")
		}
		config := testkit.RepoAt(t, s.userHome).Read(".codex/config.toml")
		s.agent.Model, s.agent.Effort = "claude-sonnet-4-5", "high"

		o := s.turn("Fix the cart", "")
		call, err := s.try(o)
		require.NoError(t, err)
		status, report := s.await(o.Spec.Ref, worker.Ended), s.report(o)
		require.True(t, report.Finished, report.Output)
		assert.Equal(t, &worker.Verdict{Kind: worker.Closed, Outcome: "Fixed"}, status.Verdict, report.Output)
		assert.Equal(t, "cart", s.repo.Git("show", "unit:cart.txt"))
		assert.Empty(t, testkit.RepoAt(t, s.dir).Git("status", "--porcelain"))
		assert.NoFileExists(t, filepath.Join(s.repo.Dir, "cart.txt"))
		assert.Equal(t, config, testkit.RepoAt(t, s.userHome).Read(".codex/config.toml"))
		assert.True(t, call.Sandboxed)
		assert.Equal(t, s.agent.Harness == agent.Claude, report.CostUSD != nil)
		assert.Equal(t, "The cart works.", report.LastMessage)
		assert.EqualValues(t, 3*testkit.ReplyInputTokens, report.InputTokens)
		assert.Equal(t, s.agent.Model, s.model.Requests()[0].Model)
		_, written, ok := s.agent.Transcript(report.SessionID)
		assert.True(t, ok && written.After(status.StartedAt))

		page, err := s.Tail(o.Spec.Ref, o.Spec.Harness, -1, 100)
		require.NoError(t, err)
		assert.Contains(t, texts(page.Events), commit)
		assert.NotContains(t, strings.Join(texts(page.Events), ""), `{"`, "every line is understood")

		again := s.turn("And the till", report.SessionID)
		_, resumed := s.finish(again)
		assert.True(t, resumed.Finished, resumed.Output)
		assert.Equal(t, report.SessionID, resumed.SessionID)
		assert.EqualValues(t, 5*testkit.ReplyOutputTokens, resumed.OutputTokens)
		assert.Contains(t, s.model.Requests()[3].Body, "The cart works.")
	})
}

func TestARefusedResumeIsRecognised(t *testing.T) {
	bothCLIs(t, func(t *testing.T, s *site) {
		_, report := s.finish(s.turn("Go on", uuid.NewString()))
		assert.True(t, report.ResumeRefused, report.Output)
		assert.False(t, report.Finished || report.Limited)
		assert.Empty(t, s.model.Requests())

		s.model.On("Go on", testkit.Say("From the start, then."))
		_, report = s.finish(s.turn("Go on", "--typed by hand"))
		assert.True(t, report.Finished, report.Output)
	})
}

func TestAFailureIsToldFromALimit(t *testing.T) {
	bothCLIs(t, func(t *testing.T, s *site) {
		reset := time.Now().Add(72 * time.Hour)
		s.model.On("Fail", testkit.HTTPError(http.StatusUnauthorized))
		s.model.On("Run out", testkit.UsageLimit(reset))

		status, failed := s.finish(s.turn("Fail", ""))
		assert.NotZero(t, status.ExitCode)
		assert.Contains(t, failed.Error, "401")
		assert.False(t, failed.Finished || failed.Limited || failed.ResumeRefused)

		_, limited := s.finish(s.turn("Run out", ""))
		assert.True(t, limited.Limited && !limited.Finished, limited.Output)
		if s.agent.Harness == agent.Codex { // Claude Code gives the time only to a subscription.
			assert.WithinRange(t, limited.ResetAt, reset.Truncate(time.Second), reset.Add(time.Minute))
		}

		dropping := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
		defer dropping.Close()
		s.agent.Env["ANTHROPIC_BASE_URL"] = dropping.URL
		if s.agent.Harness == agent.Codex {
			s.agent.Args = []string{"-c", "model_providers.scripted.base_url=" + dropping.URL}
		}
		_, offline := s.finish(s.turn("Go offline", ""))
		assert.True(t, offline.Limited && offline.ResetAt.IsZero(), offline.Output)
	})
}

func TestStopEndsARealAgentsCommand(t *testing.T) {
	bothCLIs(t, func(t *testing.T, s *site) {
		const command = "echo $$ >> pids; sleep 600"
		s.model.On("Wait", testkit.Shell(command), testkit.Gate(make(chan struct{})))
		o := s.turn("Wait", "")
		o.Turn.Full = true // In a sandbox the pid would be its own namespace's.
		ref := s.start(o)
		pids := s.pids(1)
		testkit.Eventually(t, "the command shows", func() bool {
			activity, err := s.Activity(ref, o.Spec.Harness)
			return err == nil && activity.Last.Text == command
		})
		require.NoError(t, s.Stop(t.Context(), ref))
		assert.Empty(t, living(pids))
		assert.True(t, s.status(ref).Stopped)
		assert.NotEmpty(t, s.report(o).SessionID)
	})
}

func TestTheCodexSandboxKeepsTheCheckoutSafe(t *testing.T) {
	t.Parallel()
	s := newSite(t, agent.Codex)
	stray, hook := filepath.Join(s.repo.Dir, "stray"), filepath.Join(s.repo.Dir, ".git", "hooks", "stray")
	s.model.On("Stray", testkit.Shell("touch "+stray+" "+hook+" inside"), testkit.Say("Tried."))
	s.finish(s.turn("Stray", ""))
	assert.FileExists(t, filepath.Join(s.dir, "inside"))
	assert.NoFileExists(t, stray)
	assert.NoFileExists(t, hook)
}

func TestCodexCommitsFromASubfolderAndInASharedCheckout(t *testing.T) {
	t.Parallel()
	s := newSite(t, agent.Codex)
	held := make(chan struct{})
	s.model.On("Commit", testkit.Gate(held), testkit.Shell("touch new && git add new && git commit -qm New"), testkit.Say("Done."))
	nested, shared := s.turn("Commit", ""), s.turn("Commit", "")
	nested.Turn.Dir = filepath.Join(s.dir, "web")
	require.NoError(t, os.Mkdir(nested.Turn.Dir, 0o750))
	shared.Turn.Dir, shared.Turn.GitDir = s.repo.Dir, shared.Turn.GitCommonDir
	for _, o := range []order{nested, shared} {
		o.Spec.Dir = o.Turn.Dir
		s.start(o)
	}
	testkit.Eventually(t, "both agents wait for the model", func() bool { return len(s.model.Requests()) == 2 })
	close(held)
	s.await(nested.Spec.Ref, worker.Ended)
	s.await(shared.Spec.Ref, worker.Ended)
	s.repo.Git("show", "unit:web/new", "main:new")
}

func TestTheCodexSandboxFollowsTheNetworkSwitch(t *testing.T) {
	t.Parallel()
	s := newSite(t, agent.Codex)
	service := httptest.NewServer(http.NotFoundHandler())
	defer service.Close()
	s.model.On("Fetch", testkit.Shell(`node -e 'fetch("`+service.URL+`").then(r => console.log("got", r.status))'`), testkit.Say("Tried."))
	for _, network := range []bool{false, true} {
		o := s.turn("Fetch", "")
		o.Turn.Network = network
		_, report := s.finish(o)
		assert.Equal(t, network, strings.Contains(report.Output, "got 404"), report.Output)
	}
}

func TestClaudeReportsADeniedTool(t *testing.T) {
	t.Parallel()
	s := newSite(t, agent.Claude)
	s.agent.Args = []string{"--disallowedTools", "Bash(rm *)"}
	s.model.On("Tidy", testkit.Shell("rm README.md"), testkit.Say("May I?"))
	_, report := s.finish(s.turn("Tidy", ""))
	assert.Equal(t, []string{"Bash: rm README.md"}, report.Denied)
	_, err := os.Stat(filepath.Join(s.dir, "README.md"))
	assert.NoError(t, err)
}
