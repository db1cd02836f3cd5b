package testkit

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Onboard makes the HOME of an AgentEnv that of a person who has run Claude Code and Codex before, and has trusted these
// repositories in both. Without it their terminal interfaces stop at a dialog.
func Onboard(t testing.TB, env []string, trusted ...string) {
	t.Helper()
	variables := map[string]string{}
	for _, entry := range env {
		name, value, _ := strings.Cut(entry, "=")
		variables[name] = value
	}
	codexFile := filepath.Join(variables["HOME"], ".codex", "config.toml")
	codex, err := os.ReadFile(codexFile)
	require.NoError(t, err)
	projects := object{}
	for _, repo := range trusted {
		projects[repo] = object{"hasTrustDialogAccepted": true}
		codex = fmt.Appendf(codex, "\n[projects.%q]\ntrust_level = \"trusted\"\n", repo)
	}
	WriteFile(t, codexFile, string(codex))
	key := variables["ANTHROPIC_API_KEY"]
	WriteFile(t, filepath.Join(variables["HOME"], ".claude.json"), encode(object{
		"hasCompletedOnboarding": true, "projects": projects, "customApiKeyResponses": object{"approved": []string{key[len(key)-20:]}},
	}))
}
