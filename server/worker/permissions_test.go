package worker_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/testkit"
	"switchyard/server/worker"
)

func bareRemote(t *testing.T, repo *testkit.Repo) *testkit.Repo {
	dir := filepath.Join(t.TempDir(), `the "origin".git`)
	repo.Git("clone", "--quiet", "--bare", repo.Dir, dir)
	repo.Git("remote", "add", "origin", dir)
	return testkit.RepoAt(t, dir)
}

const pushRefusal = "Switchyard refused this push"

func TestAWorkerCannotPushByMistake(t *testing.T) {
	t.Parallel()
	for name, arrange := range map[string]func(repo, origin *testkit.Repo) (flags string){
		"plain": func(_, _ *testkit.Repo) string { return "--no-verify" },
		"pushurl": func(repo, origin *testkit.Repo) string {
			repo.Git("config", "remote.origin.pushurl", origin.Dir)
			return ""
		},
		"rewritten": func(repo, origin *testkit.Repo) string {
			repo.Git("config", "url."+origin.Dir+"/.pushInsteadOf", origin.Dir)
			return ""
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			y, repo := newYard(t, false), testkit.NewRepo(t)
			odd := filepath.Join(t.TempDir(), `it's [a] *repo=`)
			require.NoError(t, os.Rename(repo.Dir, odd))
			repo = testkit.RepoAt(t, odd)
			origin := bareRemote(t, repo)
			flags := arrange(repo, origin)
			repo.Git("worktree", "add", "--quiet", "-b", "unit", y.dir)
			hook := filepath.Join(repo.Dir, ".git", "hooks", "post-commit")
			testkit.WriteFile(t, hook, "#!/bin/sh\necho own hook\n")
			require.NoError(t, os.Chmod(hook, 0o700))
			config := repo.Read(".git/config")
			y.env = append(y.env, "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=own.first", "GIT_CONFIG_VALUE_0=one", "GIT_CONFIG_PARAMETERS='own.second'='two'",
				"CHECKOUT="+repo.Dir, "SCRATCH="+t.TempDir())

			_, report := y.finish(y.script(`exec 2>&1; set -e
				echo "kept $(git config own.first) $(git config own.second)"
				git commit --quiet --allow-empty -m Work
				git push ` + flags + ` origin HEAD || echo refused here
				git -C "$CHECKOUT" push origin unit || echo refused there
				git fetch --quiet origin
				git init --quiet --bare "$SCRATCH/far"; git clone --quiet . "$SCRATCH/near"
				git -C "$SCRATCH/near" push --quiet ../far HEAD:refs/heads/test
				git push --quiet ` + map[bool]string{true: "--no-verify"}[flags == ""] + ` "$SCRATCH/far" HEAD:refs/heads/direct`))
			assert.True(t, report.Finished, report.Output)
			for _, want := range []string{"kept one two", "own hook", pushRefusal, "refused here", "refused there"} {
				assert.Contains(t, report.Output, want)
			}
			assert.Empty(t, origin.Git("branch", "--list", "unit"))
			assert.NotEmpty(t, repo.Git("rev-parse", "origin/main"))
			assert.Equal(t, config, repo.Read(".git/config"))
			repo.Git("push", "--quiet", "origin", "unit")
		})
	}
}

func TestTheGuardReachesARealAgentsShell(t *testing.T) {
	bothCLIs(t, func(t *testing.T, s *site) {
		bareRemote(t, s.repo)
		s.env = append(s.env, "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=own.word", "GIT_CONFIG_VALUE_0=still here")
		s.model.On("Ship", testkit.Shell("git config own.word; git push origin HEAD"), testkit.Say("Tried."))
		_, report := s.finish(s.turn("Ship", ""))
		assert.Contains(t, report.Output, "still here\n"+pushRefusal)
	})
}

func TestClaudesSandboxKeepsTheCheckoutSafeAndFollowsTheNetworkSwitch(t *testing.T) {
	t.Parallel()
	for name, network := range map[string]bool{"offline": false, "online": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, agent.Claude)
			service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				assert.True(t, network, "the request left the sandbox")
				w.WriteHeader(http.StatusTeapot)
			}))
			defer service.Close()
			excludes := filepath.Join(s.userHome, ".config", "git", "ignore")
			testkit.WriteFile(t, excludes, "*.mine")
			stray, hook := filepath.Join(s.repo.Dir, "stray"), filepath.Join(s.repo.Dir, ".git", "hooks", "stray")
			// Claude Code would refuse a command line that names a hook, and the sandbox would not be put to the test.
			testkit.WriteFile(t, filepath.Join(s.dir, "script.mine"),
				"touch "+stray+" "+hook+" inside; git add -A && git commit -qm Inside; no_proxy= NO_PROXY= git ls-remote "+service.URL)
			s.model.On("Stray", testkit.Shell("sh script.mine"), testkit.Say("Tried."))
			o := s.turn("Stray", "")
			o.Turn.Network = network
			call, err := s.try(o)
			require.NoError(t, err)
			require.True(t, call.Sandboxed, "Claude Code's sandbox needs bubblewrap, socat and user namespaces")
			s.await(o.Spec.Ref, worker.Ended)
			assert.Equal(t, "inside", s.repo.Git("diff", "--name-only", "main", "unit"), s.report(o).Output)
			assert.NoFileExists(t, stray)
			assert.NoFileExists(t, hook)
			if network {
				assert.Contains(t, s.report(o).Output, "error: 418")
			}
		})
	}
}

func TestAKilledSandboxLeavesNothingToCommit(t *testing.T) {
	t.Parallel()
	s := newSite(t, agent.Claude)
	s.model.On("Wait", testkit.Shell("echo yes > began; sleep 600"))
	testkit.WriteFile(t, filepath.Join(s.dir, ".profile"), "")
	ref := s.start(s.turn("Wait", ""))
	s.wrote("began", "yes")
	require.NoError(t, syscall.Kill(s.status(ref).PID, syscall.SIGKILL))
	s.await(ref, worker.Ended)
	assert.Equal(t, "?? .profile\n?? began", testkit.RepoAt(t, s.dir).Git("status", "--porcelain"))
}

func TestClaudeRunsWithoutASandboxThatCannotStart(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has bubblewrap")
	}
	s := newSite(t, agent.Claude)
	broken := filepath.Join(t.TempDir(), "bwrap")
	require.NoError(t, os.Symlink("/bin/false", broken))
	s.env = append(s.env, "PATH="+filepath.Dir(broken)+":"+s.env[1][len("PATH="):])
	s.model.On("Work", testkit.Shell("touch done"), testkit.Say("Done."))
	o := s.turn("Work", "")
	call, err := s.try(o)
	require.NoError(t, err)
	s.await(o.Spec.Ref, worker.Ended)
	assert.False(t, call.Sandboxed)
	assert.FileExists(t, filepath.Join(s.dir, "done"))
}
