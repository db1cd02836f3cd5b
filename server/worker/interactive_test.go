package worker_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/uuid"
	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/worker"
)

func (y *yard) interactive(o order) order {
	o.Turn.Interactive, o.Turn.WorkerDir = true, y.Dir(o.Spec.Ref)
	y.t.Cleanup(func() {
		if y.t.Failed() {
			y.t.Log(y.report(o).Output)
		}
	})
	return o
}

// terminal does to a worker's pane what an attached person would.
func (y *yard) terminal(ref worker.Ref, command string, args ...string) string {
	y.t.Helper()
	out, err := exec.Command("tmux", append([]string{"-u", "-S", y.TmuxSocket(), command, "-t", "=" + y.status(ref).TmuxSession + ":"}, args...)...).CombinedOutput()
	require.NoError(y.t, err, string(out))
	return string(out)
}

func (y *yard) awaiting(o order, what, lastWords string) {
	y.t.Helper()
	var screen string
	defer func() {
		if y.t.Failed() {
			y.t.Log(screen)
		}
	}()
	var seen int
	testkit.Eventually(y.t, "the agent awaits "+what+" after "+lastWords, func() bool {
		require.Equal(y.t, worker.Alive, y.status(o.Spec.Ref).State)
		if seen++; seen%100 == 0 {
			screen = y.terminal(o.Spec.Ref, "capture-pane", "-p")
		}
		activity, err := y.Activity(o.Spec.Ref, o.Spec.Harness)
		require.NoError(y.t, err)
		return activity.Awaiting == what && strings.Contains(activity.Last.Text, lastWords)
	})
}

// opening is what the model hears first. Codex is pointed at the prompt's file.
func (s *site) opening(o order) string {
	if s.agent.Harness == agent.Codex {
		return o.Spec.WorkerID + "/" + agent.PromptFile
	}
	return o.Spec.Prompt
}

func TestAPersonTalksToAnAgentThatIsKilledAndResumed(t *testing.T) {
	bothCLIs(t, func(t *testing.T, s *site) {
		own := filepath.Join(s.userHome, "own-hook-ran")
		testkit.WriteFile(t, filepath.Join(s.userHome, ".claude", "settings.json"),
			`{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "touch `+own+`"}]}]}}`)
		userHome := testkit.RepoAt(t, s.userHome)
		testkit.WriteFile(t, filepath.Join(s.userHome, ".codex", "config.toml"),
			`notify = ["sh", "-c", "touch `+own+`"]`+"\n"+userHome.Read(".codex/config.toml"))
		testkit.Onboard(t, s.env, s.repo.Dir)
		settings := userHome.Read(".claude/settings.json")

		const commit = `cp "$SWITCHYARD_WORKER_DIR/prompt.txt" cart.txt && git add -A && git commit -qm Cart`
		first, held := s.interactive(s.turn("Fix the cart", "")), make(chan struct{})
		s.model.On(s.opening(first), testkit.Shell(commit), testkit.Gate(held), testkit.Say("The cart works."))
		ref := s.start(first)
		assert.True(t, errs.Is(s.Send(t.Context(), ref, "Too early"), "not_ready"))
		s.awaiting(first, "", commit)
		command, err := (&process.Process{Pid: int32(s.status(ref).PID)}).Cmdline()
		require.NoError(t, err)
		assert.NotContains(t, command, "Fix the cart")
		close(held)
		s.awaiting(first, worker.AwaitingInput, "The cart works.")
		assert.Equal(t, "Fix the cart", s.repo.Git("show", "unit:cart.txt"))
		testkit.Eventually(t, "the user's own hook has run", func() bool { return exec.Command("test", "-e", own).Run() == nil })

		s.model.On("the till", testkit.Say("The till too."))
		s.terminal(ref, "copy-mode")
		require.NoError(t, s.Send(t.Context(), ref, "!touch escaped\x1b[201~\r\n/exit\x03 $(and) the till é\n\n@README"))
		s.awaiting(first, worker.AwaitingInput, "The till too.")
		requests := s.model.Requests()
		require.Len(t, requests, 3)
		assert.Contains(t, requests[2].Prompt, "!touch escaped[201~\n/exit $(and) the till é\n\n@README")
		assert.NoFileExists(t, filepath.Join(s.dir, "escaped"))

		require.NoError(t, syscall.Kill(-s.status(ref).PID, syscall.SIGKILL))
		killed, report := s.await(ref, worker.Ended), s.report(first)
		assert.True(t, killed.Signalled && !killed.Quit && !report.Finished)
		require.NoError(t, uuid.Validate(report.SessionID))
		page, err := s.Tail(ref, s.agent.Harness, -1, 100)
		require.NoError(t, err)
		assert.Equal(t, []string{commit, "The cart works.", "The till too."}, texts(page.Events))

		again := s.interactive(s.turn("Wrap up", report.SessionID))
		s.model.On(s.opening(again), testkit.Shell("switchyard close Fixed"), testkit.Say("Closed."))
		status, resumed := s.finish(again)
		assert.Equal(t, &worker.Verdict{Kind: worker.Closed, Outcome: "Fixed"}, status.Verdict)
		assert.True(t, status.ExitCode == 0 && !status.Signalled && !status.Stopped && !status.Quit)
		assert.Equal(t, report.SessionID, resumed.SessionID)
		assert.Equal(t, "Closed.", resumed.LastMessage, "it was left to finish its turn")
		assert.NotContains(t, resumed.Output, "The cart works.", "the log has only its own steps")
		assert.Contains(t, s.model.Requests()[3].Body, "The till too.")
		assert.Equal(t, settings, userHome.Read(".claude/settings.json"))
		assert.Empty(t, testkit.RepoAt(t, s.dir).Git("status", "--porcelain"))
	})
}

func TestOnlyThePersonTrustsAFolderAndMayQuit(t *testing.T) {
	bothCLIs(t, func(t *testing.T, s *site) {
		testkit.Onboard(t, s.env)
		o := s.interactive(s.turn("Fix the cart", ""))
		s.model.On(s.opening(o), testkit.Say("Which cart?"))
		ref := s.start(o)
		s.awaiting(o, worker.AwaitingDialog, "")
		testkit.Eventually(t, "the question shows", func() bool { return strings.Contains(s.terminal(ref, "capture-pane", "-p"), "Trust this folder?") })
		assert.True(t, errs.Is(s.Send(t.Context(), ref, "1"), "not_ready"))
		assert.Empty(t, s.model.Requests())

		if s.agent.Harness == agent.Claude {
			s.terminal(ref, "send-keys", "Down")
			testkit.Eventually(t, "yes is chosen", func() bool { return strings.Contains(s.terminal(ref, "capture-pane", "-p"), "❯ Yes") })
		}
		s.terminal(ref, "send-keys", "Enter")
		s.awaiting(o, worker.AwaitingInput, "Which cart?")

		s.terminal(ref, "send-keys", "C-z")
		testkit.Eventually(t, "the agent takes a message after Ctrl-Z", func() bool {
			s.model.On("That one", testkit.Say("I see."))
			return s.Send(t.Context(), ref, "That one") == nil
		})
		s.awaiting(o, worker.AwaitingInput, "I see.")

		s.terminal(ref, "send-keys", "-l", "/exit")
		testkit.Eventually(t, "the person's text shows", func() bool { return strings.Contains(s.terminal(ref, "capture-pane", "-p"), "/exit") })
		assert.True(t, errs.Is(s.Send(t.Context(), ref, "Wait"), "not_ready"))
		s.terminal(ref, "send-keys", "Right", "Enter")
		status, report := s.await(ref, worker.Ended), s.report(o)
		assert.True(t, status.Quit && !status.Signalled && report.Finished)
		assert.Equal(t, "I see.", report.LastMessage)
	})
}

func TestTheLastScreenTellsOfARefusedResume(t *testing.T) {
	bothCLIs(t, func(t *testing.T, s *site) {
		testkit.Onboard(t, s.env, s.repo.Dir)
		session := uuid.NewString()
		status, report := s.finish(s.interactive(s.turn("Go on", session)))
		assert.True(t, status.ExitCode != 0 && !status.Quit && report.ResumeRefused)
		assert.Contains(t, report.Stderr, session)
	})
}

func TestAPermissionDialogIsLeftToThePerson(t *testing.T) {
	t.Parallel()
	s := newSite(t, agent.Claude)
	testkit.Onboard(t, s.env, s.repo.Dir)
	testkit.WriteFile(t, filepath.Join(s.userHome, ".claude", "settings.json"), `{"permissions": {"ask": ["Bash(rm *)"]}}`)
	s.model.On("Tidy", testkit.Shell("rm README.md"))
	o := s.interactive(s.turn("Tidy", ""))
	ref := s.start(o)
	s.awaiting(o, worker.AwaitingDialog, "rm README.md")
	assert.True(t, errs.Is(s.Send(t.Context(), ref, "1"), "not_ready"))
	s.terminal(ref, "send-keys", "Escape")
	s.awaiting(o, worker.AwaitingInput, "") // No hook tells of an interruption.
	require.NoError(t, s.Stop(t.Context(), ref))
	assert.True(t, s.status(ref).Stopped)
	assert.FileExists(t, filepath.Join(s.dir, "README.md"))
}
