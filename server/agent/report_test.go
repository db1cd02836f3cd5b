package agent_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"switchyard/server/agent"
)

var noon = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.FixedZone("east", 3*3600))

func read(harness string, lines ...string) (events []agent.Event, report agent.Report) {
	reader := agent.NewReader(harness, noon)
	for _, line := range lines {
		events = append(events, reader.Stdout([]byte(line))...)
	}
	return events, reader.Report
}

func TestAnUnknownLineIsKeptAsText(t *testing.T) {
	t.Parallel()
	for _, harness := range []string{agent.Claude, agent.Codex, agent.Gemini, agent.Pi, agent.Command} {
		for _, line := range []string{"  indented", `{"type":"novelty"}`, `{"type":"result","cut`, `{"type":7}`} {
			events, report := read(harness, line, "")
			assert.Equal(t, []agent.Event{{Kind: agent.Text, Text: line}}, events)
			assert.Zero(t, report)
		}
	}
}

func TestToolCallsAreOneShortLine(t *testing.T) {
	t.Parallel()
	events, _ := read(agent.Claude,
		`{"type":"system","subtype":"init"}`,
		`{"type":"assistant","message":{"content":[{"type":"thinking"},{"type":"tool_use","name":"Write","input":{"file_path":"a.go","content":"x"}}]}}`,
		`{"type":"user","message":{"content":[{"type":"tool_result","is_error":true,"content":[{"type":"text","text":"read it first"}]}]}}`,
		`{"type":"assistant","message":{"content":[{"type":"tool_use","name":"Bash","input":{"command":"ls\n`+strings.Repeat("é", 900)+`"}}]}}`,
	)
	assert.Equal(t, []agent.Event{
		{Kind: agent.ToolCall, Tool: "Write", Text: "a.go"},
		{Kind: agent.ToolResult, Text: "read it first", Failed: true},
		{Kind: agent.ToolCall, Tool: "Bash", Text: "ls " + strings.Repeat("é", 148) + "…"},
	}, events)

	events, _ = read(agent.Codex, `{"type":"item.completed","item":{"type":"file_change","changes":[{"path":"a.go"},{"path":"b.go"}]}}`)
	assert.Equal(t, []agent.Event{{Kind: agent.ToolCall, Tool: "Edit", Text: "a.go, b.go"}}, events)
}

func TestOnlyTheTurnsOwnResultFinishesIt(t *testing.T) {
	t.Parallel()
	_, report := read(agent.Claude, `{"type":"result","result":"A task ended","origin":{"kind":"task-notification"}}`)
	assert.Zero(t, report)
	_, report = read(agent.Codex, `{"type":"error","message":"Reconnecting: stream disconnected"}`, `{"type":"turn.completed"}`)
	assert.Equal(t, agent.Report{Finished: true}, report)
}

func TestALimitCarriesItsReset(t *testing.T) {
	t.Parallel()
	_, report := read(agent.Claude,
		`{"type":"rate_limit_event","rate_limit_info":{"status":"rejected","resetsAt":1772460000}}`,
		`{"type":"result","subtype":"success","is_error":true,"api_error_status":429,"result":"Limit reached"}`,
	)
	assert.Equal(t, agent.Report{Error: "Limit reached", Limited: true, ResetAt: time.Unix(1772460000, 0)}, report)

	for when, want := range map[string]time.Time{
		"at 6:27 PM":               noon.Add(6*time.Hour + 28*time.Minute),
		"at Mar 3rd, 2026 1:00 AM": noon.Add(13*time.Hour + time.Minute),
		"later":                    {},
	} {
		_, report = read(agent.Codex, `{"type":"turn.failed","error":{"message":"Over the usage limit. Try again `+when+`."}}`)
		assert.True(t, report.Limited)
		assert.Equal(t, want, report.ResetAt)
	}
}
