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

const geminiSettings = `{
  "model": {"name": "gemini-2.5-pro"},
  "security": {"auth": {"selectedType": "gemini-api-key"}},
  "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false, "maxAttempts": 1},
  "privacy": {"usageStatisticsEnabled": false}
}`

const (
	piSettings = `{"defaultProvider": "scripted", "defaultModel": "scripted", "retry": {"enabled": false, "provider": {"maxRetries": 0}}}`
	piModels   = `{"providers": {"scripted": {"baseUrl": %q, "api": "anthropic-messages", "apiKey": "SCRIPTED_API_KEY", "models": [
  {"id": "scripted"},
  {"id": "thinker", "reasoning": true, "cost": {"input": 1000, "output": 0, "cacheRead": 0, "cacheWrite": 0}}
]}}}`
)

// AgentEnv is a whole environment, built from nothing, in which the real agent CLIs talk to model alone.
// They do not retry a failed call.
func AgentEnv(t testing.TB, model *Model) []string {
	t.Helper()
	userHome, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	WriteFile(t, filepath.Join(userHome, ".codex", "config.toml"), fmt.Sprintf(codexConfig, model.URL))
	WriteFile(t, filepath.Join(userHome, ".gemini", "settings.json"), geminiSettings)
	WriteFile(t, filepath.Join(userHome, ".pi", "agent", "settings.json"), piSettings)
	WriteFile(t, filepath.Join(userHome, ".pi", "agent", "models.json"), fmt.Sprintf(piModels, model.URL))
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
		"GOOGLE_GEMINI_BASE_URL=" + model.URL,
		"GEMINI_API_KEY=made-up-key-for-the-scripted-model",
		"PI_OFFLINE=1",
	}, GitEnv...)
}

// AgentPackages is the folder in which make test installs the agent CLIs and the MCP client.
func AgentPackages() string {
	_, source, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(source), "..", "..", ".tools", "agents")
}

func agentPath(t testing.TB) string {
	t.Helper()
	tools := filepath.Join(AgentPackages(), "node_modules", ".bin")
	for _, cli := range []string{"claude", "codex", "gemini", "pi"} {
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
