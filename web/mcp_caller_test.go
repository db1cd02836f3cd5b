package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

const capabilityHeader = "X-Switchyard-Agent-Capability"

// caller calls MCP tools over HTTP with fixed headers.
type caller struct {
	*shop
	headers map[string]string
}

func (s *shop) mcpToken() string {
	s.t.Helper()
	token, err := os.ReadFile(s.Home.MCPToken())
	require.NoError(s.t, err)
	return strings.TrimSpace(string(token))
}

// outsider turns these tiers on, and calls with the MCP token.
func (s *shop) outsider(tiers ...string) caller {
	s.t.Helper()
	if tiers != nil {
		s.Patch("/settings", fields{"mcp_tiers": tiers})
	}
	return caller{s, map[string]string{"Authorization": "Bearer " + s.mcpToken()}}
}

func (s *shop) trustedOutsider() caller { return s.outsider("read", "write", "spawn", "destructive") }

func (c caller) request(tool string, args fields) *http.Request {
	c.t.Helper()
	body, err := json.Marshal(fields{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": fields{"name": tool, "arguments": args}})
	require.NoError(c.t, err)
	request, err := http.NewRequestWithContext(c.t.Context(), http.MethodPost, c.URL+"/mcp", strings.NewReader(string(body)))
	require.NoError(c.t, err)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	for name, value := range c.headers {
		request.Header.Set(name, value)
	}
	return request
}

func (c caller) try(tool string, args fields) testkit.Reply {
	c.t.Helper()
	reply, err := testkit.Send(c.request(tool, args))
	require.NoError(c.t, err)
	return reply
}

// call fails the test unless the tool succeeds.
func (c caller) call(tool string, args fields) fields {
	c.t.Helper()
	reply := c.try(tool, args)
	answer, ok := reply.At("result.structuredContent").(map[string]any)
	require.True(c.t, ok && reply.At("result.isError") == nil, "%s: %d %.600s", tool, reply.Status, reply.Body)
	return answer
}

// denied checks that a tool fails with these words.
func (c caller) denied(words, tool string, args fields) {
	c.t.Helper()
	reply := c.try(tool, args)
	if reply.Text("result.isError") != "true" || !strings.Contains(reply.Text("result.content.0.text"), words) {
		assert.Fail(c.t, fmt.Sprintf("wanted %s to fail with %q, got %d %.400s", tool, words, reply.Status, reply.Body))
	}
}
