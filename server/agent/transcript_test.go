package agent_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/agent"
	"switchyard/server/testkit"
)

func TestATranscriptIsFoundInAMovedFolder(t *testing.T) {
	t.Parallel()
	const id = "7b0c7c2e-5d0e-4f6b-9a52-0d3f5a1c9e11"
	for _, c := range []struct{ harness, variable, file string }{
		{agent.Gemini, "GEMINI_CLI_HOME", ".gemini/tmp/shop/chats/session-2026-03-02T12-00-7b0c7c2e.jsonl"},
		{agent.Pi, "PI_CODING_AGENT_DIR", "sessions/--shop--/2026-03-02_" + id + ".jsonl"},
		{agent.Pi, "PI_CODING_AGENT_SESSION_DIR", "2026-03-02_" + id + ".jsonl"},
	} {
		folder := t.TempDir()
		testkit.WriteFile(t, filepath.Join(folder, c.file), "{}")
		path, _, _ := agent.Agent{Harness: c.harness, Env: map[string]string{c.variable: folder}}.Transcript(id)
		assert.Equal(t, filepath.Join(folder, c.file), path)
	}
}
