package agent

import (
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"
)

// EventKind says what a step of an agent was.
type EventKind string

// The kinds of event.
const (
	Text       EventKind = "text"
	Piece      EventKind = "piece" // of a text that is still being written, in a chat
	ToolCall   EventKind = "tool_call"
	ToolResult EventKind = "tool_result"
	Result     EventKind = "result" // the turn ended, well or Failed
	Said       EventKind = "said"   // by the person, into a live terminal
	Usage      EventKind = "usage"
	Error      EventKind = "error" // a fault that the harness may yet get over
)

// Event is one step of an agent, in the same shape for every harness.
type Event struct {
	Kind EventKind `json:"kind"`
	// Text is cut to a few kilobytes. For a tool call it is one line: the command or the path.
	Text   string `json:"text,omitempty"`
	Tool   string `json:"tool,omitempty"`
	Failed bool   `json:"failed,omitempty"`
	Stderr bool   `json:"stderr,omitempty"`
	// Call pairs a tool's result with its call, in a chat.
	Call string `json:"-"`

	InputTokens  int64    `json:"input_tokens,omitempty"`
	OutputTokens int64    `json:"output_tokens,omitempty"`
	CostUSD      *float64 `json:"cost_usd,omitempty"`
}

// Limits in bytes.
const (
	summaryLimit = 300
	eventLimit   = 8 << 10
	messageLimit = 64 << 10
)

func (e Event) bounded() Event {
	e.Tool, e.Text, e.Call = oneLine(e.Tool), clip(e.Text, eventLimit), ""
	if e.Kind == ToolCall {
		e.Text = oneLine(e.Text)
	}
	return e
}

// clip makes text fit to store and show, and marks a cut. It keeps the indentation.
func clip(text string, limit int) string {
	if len(text) > limit {
		for limit > 0 && !utf8.RuneStart(text[limit]) {
			limit--
		}
		text = text[:limit] + "…"
	}
	return strings.TrimRightFunc(strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", ""), unicode.IsSpace)
}

func oneLine(text string) string {
	return clip(strings.Join(strings.Fields(text), " "), summaryLimit)
}

// summarize picks the argument that says most about a tool call.
func summarize(input map[string]any) string {
	for _, key := range []string{"command", "file_path", "notebook_path", "pattern", "path", "dir_path", "url", "query", "description", "name", "ticket"} {
		if value, ok := input[key].(string); ok {
			return value
		}
	}
	if len(input) == 0 {
		return ""
	}
	all, _ := json.Marshal(input) // It was decoded from JSON.
	return string(all)
}
