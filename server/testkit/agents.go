package testkit

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const codexConfig = `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false

[analytics]
enabled = false

[features]
apps = false
plugins = false

[model_providers.scripted]
name = "Scripted"
base_url = "%s/v1"
env_key = "SCRIPTED_API_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
`

// AgentEnv is a whole environment, built from nothing, in which the real Claude Code and Codex talk to model alone.
// They do not retry a failed call.
func AgentEnv(t testing.TB, model *Model) []string {
	t.Helper()
	userHome, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	WriteFile(t, filepath.Join(userHome, ".codex", "config.toml"), fmt.Sprintf(codexConfig, model.URL))
	return append([]string{
		"HOME=" + userHome,
		"PATH=" + agentPath(t),
		"SHELL=/bin/bash",
		"ANTHROPIC_BASE_URL=" + model.URL,
		"ANTHROPIC_API_KEY=made-up-key-for-the-scripted-model",
		"SCRIPTED_API_KEY=made-up-key-for-the-scripted-model",
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1",
		"CLAUDE_CODE_MAX_RETRIES=0",
		"DISABLE_AUTOUPDATER=1",
	}, GitEnv...)
}

func agentPath(t testing.TB) string {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	tools := filepath.Join(filepath.Dir(source), "..", "..", ".tools", "agents", "node_modules", ".bin")
	for _, cli := range []string{"claude", "codex"} {
		require.FileExists(t, filepath.Join(tools, cli), "the agent CLIs are not installed: run make test")
	}
	dirs := []string{tools}
	for _, program := range []string{"node", "git", "tmux"} {
		path, err := exec.LookPath(program)
		require.NoError(t, err, "the tests need %s", program)
		dirs = append(dirs, filepath.Dir(path))
	}
	return strings.Join(append(dirs, "/usr/bin", "/bin", "/usr/sbin", "/sbin"), string(filepath.ListSeparator))
}
