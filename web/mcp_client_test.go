package web_test

import (
	"bytes"
	"encoding/json"
	"html"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/home"
	"switchyard/server/testkit"
)

// viaSDK lists the tools and makes the calls with the TypeScript SDK.
func viaSDK(t *testing.T, transport fields, calls ...fields) (answer fields, stderr string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs the MCP client that make test installs")
	}
	script, err := os.ReadFile("testdata/mcp-client.mjs")
	require.NoError(t, err)
	transport["calls"] = calls
	input, err := json.Marshal(transport)
	require.NoError(t, err)
	var complaints strings.Builder
	node := exec.CommandContext(t.Context(), "node", "--input-type=module", "--eval", string(script))
	node.Dir, node.Env = testkit.AgentPackages(), []string{"HOME=" + t.TempDir(), "GORACE=atexit_sleep_ms=0"}
	node.Stdin, node.Stderr = bytes.NewReader(input), &complaints
	output, err := node.Output()
	require.NoError(t, err, complaints.String())
	require.NoError(t, json.Unmarshal(output, &answer))
	return answer, complaints.String()
}

func bridgeTo(t *testing.T, h home.Home) fields {
	return fields{"command": testkit.Binary(t), "args": []string{"mcp", "--home", string(h)}}
}

func use(tool string, args fields) fields { return fields{"name": tool, "arguments": args} }

func TestAnOutsideClientListsAndCallsTools(t *testing.T) {
	s := openShop(t)
	ticket, card := s.reviewed("Soup", "echo soup > soup.txt")
	s.outsider("read", "write")
	var lists []any
	for name, transport := range map[string]fields{"http": {"url": s.URL + "/mcp", "token": s.mcpToken()}, "bridge": bridgeTo(t, s.Home)} {
		got, _ := viaSDK(t, transport,
			use("create_ticket", fields{"name": "Über " + name, "tags": []string{"mcp"}}),
			use("dispatch", fields{"ticket": "uber-" + name}),
			use("get_ticket", fields{"ticket": ticket}),
			use("get_delivery", fields{"delivery": card.Text("id")}),
			use("get_diff", fields{"delivery": card.Text("id")}),
			use("get_board", nil), use("list_projects", nil), use("list_tickets", nil), use("list_deliveries", nil),
			use("get_log", fields{"ticket": ticket}),
			use("list_tickets", fields{"state": "asleep"}),
		)
		assert.Equal(t, "Über "+name, s.Get("/tickets/"+got.Text("results.0.structuredContent.id")).Text("name"))
		assert.Equal(t, "tier_required: dispatch needs the spawn tier. Turn it on in Switchyard's Settings, under MCP.", got.Text("results.1.content.0.text"))
		assert.Contains(t, got.Text("results.2.structuredContent.body"), "echo soup")
		assert.Equal(t, "on_review", got.Text("results.3.structuredContent.decision"))
		assert.Equal(t, "soup.txt", got.Text("results.4.structuredContent.files.0.path"))
		assert.Equal(t, []string{"", "true", "", "", "", "", "", "", "", "", "true"}, column(got, "results", "isError"))

		names := column(got, "tools", "name")
		assert.NotContains(t, names, "background_start")
		for tool, hints := range map[string][2]string{"get_ticket": {"true", "false"}, "create_ticket": {"false", "false"}, "decide": {"false", "true"}} {
			at := slices.Index(names, tool)
			assert.Equal(t, hints[0] == "true", column(got, "tools", "annotations.readOnlyHint")[at] == "true", tool)
			assert.Equal(t, hints[1], column(got, "tools", "annotations.destructiveHint")[at], tool)
		}
		assert.NotContains(t, column(got, "tools", "outputSchema.type"), "")
		lists = append(lists, got.At("tools"))
	}
	assert.Equal(t, lists[0], lists[1])
}

func TestTheBridgeSaysWhenNoServerRuns(t *testing.T) {
	t.Parallel()
	got, stderr := viaSDK(t, bridgeTo(t, testkit.Home(t)), use("get_board", nil))
	assert.Contains(t, column(got, "tools", "name"), "get_board")
	assert.Equal(t, "true", got.Text("results.0.isError"))
	for _, text := range []string{stderr, got.Text("results.0.content.0.text")} {
		assert.Regexp(t, "No server is running .* Start one with `switchyard`", text)
	}
}

func TestReplacingTheTokenShutsOutTheOldOne(t *testing.T) {
	s := openShop(t)
	old := s.outsider()
	old.call("list_projects", nil)
	s.Post("/mcp-token", nil)
	refused(t, old.try("list_projects", nil), http.StatusUnauthorized, "unauthorized", "mcp.token")

	s.Restart()
	refused(t, old.try("list_projects", nil), http.StatusUnauthorized, "unauthorized", "mcp.token")
	assert.Equal(t, "shop", s.outsider().call("list_projects", nil).Text("projects.0.name"))
	info, err := os.Stat(s.Home.MCPToken())
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}

func TestTheLinesInSettingsConnectEachAgent(t *testing.T) {
	s := openTalk(t)
	testkit.Onboard(t, s.Env, s.repo.Dir)
	settings := html.UnescapeString(s.page(http.MethodGet, "/settings", nil).Body)
	assert.NotContains(t, settings, s.mcpToken())
	for client, connected := range map[string]string{"claude": `switchyard: .* Connected`, "codex": `switchyard .* mcp --home .* enabled`, "gemini": `switchyard: .* Connected`} {
		line := regexp.MustCompile(`>(` + client + ` mcp add [^<]+)<`).FindStringSubmatch(settings)
		require.NotNil(t, line, client)
		paste := exec.CommandContext(t.Context(), "/bin/sh", "-ec", line[1]+"; "+client+" mcp list")
		paste.Dir, paste.Env = s.repo.Dir, append(slices.Clone(s.Env), "GEMINI_CLI_TRUST_WORKSPACE=true")
		output, err := paste.CombinedOutput()
		require.NoError(t, err, "%s", output)
		assert.Regexp(t, connected, string(output))
	}
}
