package agent

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

var logWritten = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

// relayLines sends a CLI's lines through a filter, a few bytes at a time, and reads the log that results.
func relayLines(harness string, newFilter func(out printer) filter, lines ...string) (events []Event, report Report) {
	var log bytes.Buffer
	splitter := &lineSplitter{filter: newFilter(printer{&log})}
	for text := []byte(strings.Join(lines, "\n")); len(text) > 0; text = text[min(7, len(text)):] {
		_, _ = splitter.Write(text[:min(7, len(text))])
	}
	splitter.close()
	reader := NewReader(harness, logWritten)
	for line := range bytes.Lines(log.Bytes()) {
		events = append(events, reader.Stdout(line)...)
	}
	return events, reader.Report
}

func relayGemini(lines ...string) ([]Event, Report) {
	return relayLines(Gemini, func(out printer) filter { return &geminiFilter{out: out} }, lines...)
}

func relayPi(lines ...string) ([]Event, Report) {
	return relayLines(Pi, func(out printer) filter { return &piFilter{out: out} }, lines...)
}

func TestGeminisPiecesBecomeWholeMessages(t *testing.T) {
	t.Parallel()
	piece := func(text string) string {
		return `{"type":"message","role":"assistant","delta":true,"content":"` + text + `"}`
	}
	events, report := relayGemini(
		`{"type":"message","role":"user","content":"Tidy"}`, piece("I will"), piece(" "), piece(`look.\n`),
		`{"type":"tool_use","tool_name":"read_file","tool_id":"1","parameters":{"file_path":"/elsewhere"}}`,
		`{"type":"tool_result","tool_id":"1","status":"error","error":{"type":"path_not_in_workspace","message":"Outside"}}`,
		"not JSON", piece("Cut "), piece("off"),
	)
	assert.Equal(t, []Event{
		{Kind: Text, Text: "I will look."},
		{Kind: ToolCall, Tool: "read_file", Text: "/elsewhere"},
		{Kind: ToolResult, Text: "Outside", Failed: true},
		{Kind: Text, Text: "not JSON"},
		{Kind: Text, Text: "Cut off"},
	}, events)
	assert.Equal(t, Report{LastMessage: "Cut off", Denied: []string{"read_file: /elsewhere"}}, report)
	assert.Empty(t, NewReader(Gemini, logWritten).Stderr([]byte("YOLO mode is enabled. All tool calls will be automatically approved.")))
}

func TestGeminiGivingUpIsNoSuccess(t *testing.T) {
	t.Parallel()
	const loop, success = `{"type":"error","severity":"warning","message":"Loop detected"}`, `{"type":"result","status":"success"}`
	_, report := relayGemini(loop, success)
	assert.Equal(t, Report{Error: "Loop detected"}, report)
	_, report = relayGemini(loop, `{"type":"message","role":"assistant","content":"Got out."}`, success)
	assert.Equal(t, Report{Finished: true, LastMessage: "Got out."}, report)
}

func TestALimitIsToldFromAnErrorByItsWords(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		harness, cause string
		limited        bool
		reset          time.Duration
	}{
		{Gemini, "[API Error: exception TypeError: fetch failed sending request]", true, 0},
		{Gemini, "[API Error: You have exhausted your daily quota on this model.]", true, 0},
		{Gemini, "[API Error: You have exhausted your capacity on this model. Your quota will reset after 2h5m3s.]", true, 2*time.Hour + 303*time.Second},
		{Gemini, "[API Error: This API requires a quota project, which is not set.]", false, 0},
		{Pi, "Connection error.", true, 0},
		{Pi, "429 Slow down", true, 0},
		{Pi, "You have hit your ChatGPT usage limit (plus plan). Try again in ~90 min.", true, 91 * time.Minute},
		{Pi, "400 The prompt has 204290 tokens", false, 0},
	} {
		_, report := relayGemini(`{"type":"result","status":"error","error":{"message":"` + c.cause + `"}}`)
		if c.harness == Pi {
			_, report = relayPi(`{"type":"message_end","message":{"role":"assistant","stopReason":"error","errorMessage":"`+c.cause+`"}}`, `{"type":"agent_end"}`)
		}
		want := Report{Error: c.cause, Limited: c.limited}
		if c.reset != 0 {
			want.ResetAt = logWritten.Add(c.reset)
		}
		assert.Equal(t, want, report)
	}
}

func TestOnlyPisLastStopCounts(t *testing.T) {
	t.Parallel()
	retry := []string{
		`{"type":"message_end","message":{"role":"assistant","stopReason":"error","errorMessage":"529"}}`, `{"type":"agent_end"}`,
		`{"type":"auto_retry_start","errorMessage":"529"}`, `{"type":"agent_start"}`,
		`{"type":"message_update","message":{"role":"assistant","content":[{"type":"text","text":"Do"}]}}`,
	}
	answer := func(stop string) string {
		return `{"type":"message_end","message":{"role":"assistant","content":[{"type":"thinking"},{"type":"text","text":"Done"}],` +
			`"stopReason":"` + stop + `","usage":{"input":1,"cacheRead":2,"cacheWrite":4,"output":8,"cost":{"total":0}}}}`
	}
	events, report := relayPi(append(retry, answer("stop"), `{"type":"agent_end"}`)...)
	assert.Equal(t, Report{Finished: true, LastMessage: "Done", InputTokens: 7, OutputTokens: 8}, report)
	assert.Equal(t, []Event{
		{Kind: Error, Text: "The call to the model failed (529); trying again"},
		{Kind: Text, Text: "Done"},
		{Kind: Usage, InputTokens: 7, OutputTokens: 8},
		{Kind: Result},
	}, events)

	_, report = relayPi(append(retry, answer("toolUse"))...)
	assert.Equal(t, Report{LastMessage: "Done"}, report, "it was cut off")
	_, report = relayPi(answer("length"), `{"type":"agent_end"}`)
	assert.False(t, report.Finished)
	assert.Contains(t, report.Error, `"length"`)

	reader := NewReader(Pi, logWritten)
	reader.Stderr([]byte("Session found in different project: /elsewhere"))
	assert.True(t, reader.ResumeRefused)
}
