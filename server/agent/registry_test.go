package agent_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/agent"
	"switchyard/server/errs"
	"switchyard/server/testkit"
)

func registry(t *testing.T) (r *agent.Registry, save func(string)) {
	h := testkit.Home(t)
	return agent.NewRegistry(h), func(text string) { testkit.WriteFile(t, h.Path("agents.json"), text) }
}

func ids(agents []agent.Agent) (all []string) {
	for _, a := range agents {
		all = append(all, a.ID)
	}
	return all
}

func TestTheFileAddsAndOverridesAgents(t *testing.T) {
	t.Parallel()
	r, save := registry(t)
	agents, err := r.List()
	require.NoError(t, err)
	assert.Equal(t, []string{"claude", "codex"}, ids(agents))

	save("\uFEFF{\"agents\": [\r\n" + `{"id": "claude", "model": "opus"}, {"id": " fast ", "harness": "Codex"}]}`)
	agents, err = r.List()
	require.NoError(t, err)
	assert.Equal(t, []agent.Agent{{ID: "claude", Harness: "claude", Model: "opus"}, {ID: "codex", Harness: "codex"}, {ID: "fast", Harness: "codex"}}, agents)
	fast, err := r.Get("Fast")
	require.NoError(t, err)
	assert.Equal(t, "fast", fast.ID)

	for text, cause := range map[string]string{"{\n\"agents\": [,": "line 2", `[]`: "must have the form", `{"agent": []}`: `unknown key "agent"`} {
		save(text)
		kept, err := r.List()
		require.ErrorContains(t, err, cause)
		assert.Equal(t, agents, kept)
	}

	save("")
	_, err = r.Get("fast")
	assert.Equal(t, errs.Refusal("agent_unknown", errs.Args{"Agent": "fast", "Detail": ""}), err)
}

func TestABadEntryIsNamedAndSparesTheRest(t *testing.T) {
	t.Parallel()
	r, save := registry(t)
	for entry, cause := range map[string]string{
		`{"id": "bad", "harness": "claude", "modle": "x"}`:        `unknown field "modle"`,
		`{"id": "bad", "harness": "cursor"}`:                      `"cursor" is not one of claude, codex, command`,
		`{"id": "bad", "harness": "command"}`:                     `needs a "command"`,
		`{"id": "bad", "harness": "command", "command": "a b"}`:   `command needs a list`,
		`{"id": "bad", "harness": "command", "command": ["./a"]}`: `absolute path`,
		`{"id": "bad", "harness": "claude", "env": {"A": 1}}`:     `needs text in quotes`,
		`{"id": "bad", "harness": "claude", "env": {"A=B": ""}}`:  `name of a variable`,
		`{"id": "good", "harness": "claude"}`:                     `same id`,
		`{"harness": "claude"}`:                                   `needs an "id"`,
		`"bad"`:                                                   `needs an object`,
	} {
		save(`{"agents": [{"id": "good", "harness": "codex"}, ` + entry + `]}`)
		agents, err := r.List()
		require.ErrorContains(t, err, "agents.json, entry 2")
		assert.Equal(t, []string{"claude", "codex", "good"}, ids(agents))
		_, err = r.Get("bad")
		assert.Contains(t, errs.From(err).Args["Detail"], cause)
	}
}

func TestTheDefaultIsTheFirstInstalled(t *testing.T) {
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	t.Setenv("SHELL", "")
	r, _ := registry(t)
	assert.Equal(t, "claude", r.Default())
	_, err := agent.Agent{ID: "fast", Harness: agent.Codex}.Invoke(agent.Turn{})
	assert.Equal(t, errs.Refusal("agent_missing", errs.Args{"Agent": "fast", "Program": "codex", "Install": "npm install -g @openai/codex"}), err)

	testkit.WriteFile(t, filepath.Join(bin, "codex"), "#!/bin/sh\n")
	assert.Equal(t, "codex", r.Default())
}

func TestCodexNeverFallsBackToNoSandbox(t *testing.T) {
	program := filepath.Join(t.TempDir(), "codex")
	testkit.WriteFile(t, program, "#!/bin/sh\necho 'bwrap: no permission to create a namespace' >&2; exit 1\n")
	t.Setenv("SHELL", "")
	a := agent.Agent{ID: "codex", Harness: agent.Codex, Command: []string{program}}
	_, err := a.Invoke(agent.Turn{})
	assert.True(t, errs.Is(err, "sandbox_unavailable"))
	require.ErrorContains(t, err, "create a namespace")

	call, err := a.Invoke(agent.Turn{Full: true})
	require.NoError(t, err)
	assert.False(t, call.Sandboxed)
}

func TestATranscriptIsFoundByItsIdAlone(t *testing.T) {
	const id = "7b0c7c2e-5d0e-4f6b-9a52-0d3f5a1c9e11"
	folder := filepath.Join(t.TempDir(), "[work]")
	t.Setenv("CLAUDE_CONFIG_DIR", folder)
	want := filepath.Join(folder, "projects", "-shop", id+".jsonl")
	testkit.WriteFile(t, want, "{}")
	path, _, _ := agent.Agent{Harness: agent.Claude}.Transcript(id)
	assert.Equal(t, want, path)
	_, _, ok := agent.Agent{Harness: agent.Claude}.Transcript("*")
	assert.False(t, ok)
}
