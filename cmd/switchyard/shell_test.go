package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

// shell is a person at a terminal, in some folder.
type shell struct {
	t *testing.T
	testkit.Call
}

func (s shell) in(dir string) shell {
	s.Dir = dir
	return s
}

func (s shell) fed(stdin string) shell {
	s.Stdin = stdin
	return s
}

func (s shell) with(variables ...string) shell {
	s.Env = append(s.Env[:len(s.Env):len(s.Env)], variables...)
	return s
}

func (s shell) run(args ...string) string {
	s.t.Helper()
	result := testkit.Run(s.t, s.Call, args...)
	require.Zero(s.t, result.Code, "switchyard %q:\n%s", args, result.Stderr)
	return result.Stdout
}

func (s shell) json(args ...string) (answer testkit.JSON) {
	s.t.Helper()
	require.NoError(s.t, json.Unmarshal([]byte(s.run(append(args, "--json")...)), &answer))
	return answer
}

// refused expects an exit code, these words on stderr and nothing on stdout.
func (s shell) refused(code int, words string, args ...string) {
	s.t.Helper()
	result := testkit.Run(s.t, s.Call, args...)
	assert.Equal(s.t, code, result.Code, "switchyard %q: %s", args, result.Stderr)
	assert.Contains(s.t, result.Stderr, words, "switchyard %q", args)
	assert.Empty(s.t, result.Stdout, "switchyard %q", args)
}

// desk is a server with one project, and a shell in it.
type desk struct {
	shell
	server  *testkit.Server
	repo    *testkit.Repo
	project string
	// gate is a file, which scripts know as $GATE and can wait for.
	gate string
}

const awaitGate = `until [ -e "$GATE" ]; do sleep 0.1; done`

// newDesk makes script the project's agent.
func newDesk(t *testing.T, script string) desk {
	t.Helper()
	d := desk{repo: testkit.NewRepo(t), gate: filepath.Join(t.TempDir(), "gate")}
	d.server = testkit.StartServer(t, append(testkit.PlainEnv(t), "GATE="+d.gate))
	d.server.Agent("script", script)
	d.shell = shell{t, testkit.Call{Env: d.server.Env, Dir: d.repo.Dir}}
	d.project = "/projects/" + d.json("add", ".").Text("id")
	d.server.Patch(d.project+"/settings", testkit.JSON{"default_agent": "script"})
	return d
}

func (d desk) openGate() { testkit.WriteFile(d.t, d.gate, "") }

func (d desk) await(slug, state string) testkit.JSON {
	d.t.Helper()
	return d.server.Await("/tickets/"+slug, "state", state)
}

func awaitOutput(t *testing.T, process *testkit.Process, words string) {
	t.Helper()
	testkit.Eventually(t, "it prints "+words, func() bool { return process.Ended() || strings.Contains(process.Output(), words) })
	require.Contains(t, process.Output(), words)
}

// exitOf waits for a process to end by itself.
func exitOf(t *testing.T, process *testkit.Process) int {
	t.Helper()
	testkit.Eventually(t, "the command ends", process.Ended)
	return process.End(0)
}
