package worker_test

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/testkit"
	"switchyard/server/worker"
)

func relay() error {
	code, err := agent.Relay(os.Args[2:])
	if err == nil {
		syscall.Exit(code)
	}
	return err
}

// A kind is a site whose turns run on one surface.
type kind struct {
	*site
	surface string
}

func eachKind(t *testing.T, names []string, story func(t *testing.T, k kind)) {
	t.Parallel()
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			story(t, newKind(t, name))
		})
	}
}

func newKind(t *testing.T, name string) kind {
	if name == agent.AppSurface {
		return kind{newSite(t, agent.Codex), name}
	}
	k := kind{newSite(t, name), "cli"}
	if name == agent.Gemini {
		k.agent.Env["TMPDIR"] = t.TempDir() // It leaves a report there for each failed call.
	}
	return k
}

func (k kind) turn(prompt, resume string) order {
	o := k.site.turn(prompt, resume)
	o.Surface = k.surface
	return o
}

func (k kind) configuration() (texts []string) {
	for _, name := range []string{".codex/config.toml", ".gemini/settings.json", ".gemini/trustedFolders.json", ".pi/agent/settings.json"} {
		text, _ := os.ReadFile(filepath.Join(k.userHome, name))
		texts = append(texts, string(text))
	}
	return texts
}

var (
	relayedKinds = []string{agent.Gemini, agent.Pi, agent.AppSurface}
	ownModels    = map[string]string{agent.Gemini: "gemini-2.5-flash-lite", agent.Pi: "thinker"}
)

func TestAKilledAgentResumesItsSessionAndFinishesTheTicket(t *testing.T) {
	eachKind(t, append([]string{agent.Claude, agent.Codex}, relayedKinds...), func(t *testing.T, k kind) {
		const (
			commit = `printenv SWITCHYARD_TICKET > cart.txt && git add cart.txt && git commit -qm Cart`
			first  = "Fix the cart for @ada and @/no/such/file: \"quotes\", $HOME and é stay as they are"
		)
		k.model.On(first, testkit.Shell(commit), testkit.Shell("touch busy; sleep 600"))
		k.model.On("Carry on", testkit.Shell("rm busy && switchyard close Fixed; sleep 600 >/dev/null 2>&1 &"), testkit.Say("The cart works now."))
		for _, profile := range []string{".bashrc", ".bash_profile"} {
			testkit.WriteFile(t, filepath.Join(k.userHome, profile), "export PATH=/usr/bin:/bin\n")
		}
		configuration := k.configuration()
		k.agent.Model, k.agent.Effort = cmp.Or(ownModels[k.agent.Harness], "claude-sonnet-4-5"), "high"

		o := k.turn(first, "")
		call, err := k.try(o)
		require.NoError(t, err)
		testkit.Eventually(t, "the agent is in its second command", func() bool {
			_, err := os.Stat(filepath.Join(k.dir, "busy"))
			return err == nil || k.status(o.Spec.Ref).State != worker.Alive
		})
		require.FileExists(t, filepath.Join(k.dir, "busy"), k.report(o).Output)
		require.NoError(t, syscall.Kill(k.status(o.Spec.Ref).PID, syscall.SIGKILL))
		status, killed := k.await(o.Spec.Ref, worker.Ended), k.report(o)
		assert.True(t, status.Signalled && status.Verdict == nil && !killed.Finished, killed.Output)
		assert.Contains(t, killed.Output, commit)
		assert.Equal(t, k.agent.Model, k.model.Requests()[0].Model)
		_, written, found := k.agent.Transcript(killed.SessionID)
		assert.True(t, found && written.After(status.StartedAt))
		if k.agent.Harness == agent.Gemini {
			assert.Contains(t, k.model.Requests()[0].Body, o.Spec.WorkerID, "the worker's folder is in its workspace")
		}
		if k.agent.Harness == agent.Codex || k.agent.Harness == agent.Pi {
			assert.Regexp(t, `"effort":"high"|"budget_tokens"`, k.model.Requests()[0].Body)
		}
		if k.agent.Harness != agent.Claude {
			assert.Equal(t, k.agent.Harness == agent.Codex, call.Sandboxed)
		}

		again := k.turn("Carry on", killed.SessionID)
		status, resumed := k.finish(again)
		require.True(t, resumed.Finished && status.ExitCode == 0, resumed.Output)
		assert.Equal(t, &worker.Verdict{Kind: worker.Closed, Outcome: "Fixed"}, status.Verdict, resumed.Output)
		assert.Equal(t, killed.SessionID, resumed.SessionID)
		assert.Contains(t, k.model.Requests()[2].Body, "commit -qm Cart", "it remembers")
		assert.Equal(t, "The cart works now.", resumed.LastMessage)
		if k.agent.Harness != agent.Claude {
			// Codex notes what a reply used only once its command has ended.
			assert.Contains(t, []int64{3 * testkit.ReplyOutputTokens, 4 * testkit.ReplyOutputTokens}, resumed.OutputTokens, "the killed turn counts")
		}
		if k.agent.Harness == agent.Pi {
			assert.InDelta(t, 0.4, *resumed.CostUSD, 1e-9)
		}

		assert.Equal(t, o.Spec.TicketID, k.repo.Git("show", "unit:cart.txt"))
		assert.Empty(t, testkit.RepoAt(t, k.dir).Git("status", "--porcelain"))
		assert.NoFileExists(t, filepath.Join(k.repo.Dir, "cart.txt"))
		assert.Equal(t, configuration, k.configuration())
		page, err := k.Tail(again.Spec.Ref, again.Spec.Harness, -1, 100)
		require.NoError(t, err)
		assert.Contains(t, texts(page.Events), "The cart works now.", "a message is whole")
		assert.NotContains(t, strings.Join(texts(page.Events), ""), `{"`, "every line is understood")
	})
}

func TestARelayedAgentSaysWhyItFailed(t *testing.T) {
	eachKind(t, relayedKinds, func(t *testing.T, k kind) {
		reset := time.Now().Add(72 * time.Hour)
		k.model.On("Fail", testkit.HTTPError(http.StatusUnauthorized))
		k.model.On("Run out", testkit.UsageLimit(reset))

		_, refused := k.finish(k.turn("Go on", uuid.NewString()))
		assert.True(t, refused.ResumeRefused && !refused.Finished && !refused.Limited, refused.Output)
		assert.Empty(t, k.model.Requests())

		status, failed := k.finish(k.turn("Fail", ""))
		assert.Contains(t, failed.Error, "scripted failure 401")
		assert.False(t, failed.Finished || failed.Limited || failed.ResumeRefused || status.Signalled)

		if k.agent.Harness == agent.Pi {
			return // It is slow to start, and a limit takes the path of any other error.
		}
		_, limited := k.finish(k.turn("Run out", ""))
		assert.True(t, limited.Limited && !limited.Finished, limited.Output)
		assert.WithinRange(t, limited.ResetAt, reset.Add(-time.Second), reset.Add(time.Minute))
	})
}

func TestAnAppThreadHasTheSandboxOfHeadlessCodex(t *testing.T) {
	t.Parallel()
	k := newKind(t, agent.AppSurface)
	service := httptest.NewServer(http.NotFoundHandler())
	defer service.Close()
	stray, hook := filepath.Join(k.repo.Dir, "stray"), filepath.Join(k.repo.Dir, ".git", "hooks", "stray")
	fetch := `node -e 'fetch("` + service.URL + `").then(r => console.log("got", r.status))'`
	k.model.On("Stray", testkit.Shell("touch "+stray+" "+hook+" inside; "+fetch), testkit.Say("Tried."))

	// One thread goes through all three, so it must not keep the permissions of an earlier turn.
	var thread string
	for _, permitted := range []agent.Turn{{Full: true}, {Network: true}, {}} {
		o := k.turn("Stray", thread)
		o.Turn.Full, o.Turn.Network = permitted.Full, permitted.Network
		_, report := k.finish(o)
		thread = report.SessionID
		assert.Equal(t, permitted.Full || permitted.Network, strings.Contains(report.Output, "got 404"), report.Output)
		assert.NoError(t, os.Remove(filepath.Join(k.dir, "inside")))
		assert.Equal(t, permitted.Full, os.Remove(stray) == nil)
		assert.Equal(t, permitted.Full, os.Remove(hook) == nil)
	}
}
