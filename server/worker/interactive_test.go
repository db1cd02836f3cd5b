package worker_test

import (
	"os"
	"path/filepath"
	"regexp"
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
		testkit.Eventually(t, "the user's own hook has run", func() bool {
			_, err := os.Stat(own)
			return err == nil
		})

		s.model.On("the till", testkit.Say("The till too."))
		s.terminal(ref, "copy-mode")
		require.NoError(t, s.Send(t.Context(), ref, "!touch escaped\x1b[201~\r\n/exit\x03 $(and) the till é\n\n@README"))
		s.awaiting(first, worker.AwaitingInput, "The till too.")
		requests := s.model.Requests()
		require.Len(t, requests, 3)
		const typed = "!touch escaped[201~\n/exit $(and) the till é\n\n@README"
		assert.Contains(t, requests[2].Prompt, typed)
		assert.NoFileExists(t, filepath.Join(s.dir, "escaped"))

		require.NoError(t, syscall.Kill(-s.status(ref).PID, syscall.SIGKILL))
		killed, report := s.await(ref, worker.Ended), s.report(first)
		assert.True(t, killed.Signalled && !killed.Quit && !report.Finished)
		require.NoError(t, uuid.Validate(report.SessionID))
		page, err := s.Tail(ref, s.agent.Harness, -1, 100)
		require.NoError(t, err)
		assert.Equal(t, []string{commit, "The cart works.", typed, "The till too."}, texts(page.Events))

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
		s.shows(ref, `Trust this \w+\?`)
		assert.True(t, errs.Is(s.Send(t.Context(), ref, "1"), "not_ready"))
		assert.Empty(t, s.model.Requests())

		if s.agent.Harness == agent.Claude {
			s.terminal(ref, "send-keys", "Down")
			s.shows(ref, "❯ Yes")
		}
		s.terminal(ref, "send-keys", "Enter")
		s.awaiting(o, worker.AwaitingInput, "Which cart?")

		s.terminal(ref, "send-keys", "C-z")
		draft := regexp.MustCompile(`(?m)^[❯›].z+$`)
		testkit.Eventually(t, "the agent takes keys after Ctrl-Z", func() bool {
			s.terminal(ref, "send-keys", "z")
			return draft.MatchString(s.terminal(ref, "capture-pane", "-p"))
		})
		assert.True(t, errs.Is(s.Send(t.Context(), ref, "Wait"), "not_ready"), "the person is typing")

		s.terminal(ref, "send-keys", "C-u", "/exit")
		s.shows(ref, `(?m)^[❯›]./exit$`)
		s.terminal(ref, "send-keys", "Right", "Enter")
		status, report := s.await(ref, worker.Ended), s.report(o)
		assert.True(t, status.Quit && !status.Signalled && report.Finished)
		assert.Equal(t, "Which cart?", report.LastMessage)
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
