package agent

import (
	"encoding/json"
	"regexp"
	"strings"
	"time"
)

type codexLine struct {
	Type, Message string
	ThreadID      string `json:"thread_id"`
	Error         struct{ Message string }
	Item          codexItem
	Usage         codexTokens
}

type codexItem struct {
	ID, Type, Status, Text, Message, Command, Query, Server, Tool string

	Output    string `json:"aggregated_output"`
	Arguments map[string]any
	Error     struct{ Message string }
	Result    struct{ Content claudeContent }
	Changes   []struct{ Path string }
}

var (
	codexLimited = regexp.MustCompile(`(?i)usage limit|rate limit|status:? 429|error sending request|stream disconnected|connection failed`)
	codexReset   = regexp.MustCompile(`(?i)try again at (?:(\w{3} \d+)\w\w(, \d{4}) )?(\d+:\d\d [AP]M)`)
	codexShell   = regexp.MustCompile(`(?s)^\S*sh -l?c (?:'([^']*)'|"([^"\\]*)"|(.*))$`)
)

func readCodex(r *Reader, text []byte) ([]Event, bool) {
	var line codexLine
	if json.Unmarshal(text, &line) != nil {
		return nil, false
	}
	switch line.Type {
	case "thread.started":
		r.SessionID = line.ThreadID
		return nil, true
	case "turn.started", "item.updated":
		return nil, true
	case "item.started":
		return line.Item.started(), true
	case "item.completed":
		return line.Item.completed(r)
	case "error": // Only turn.failed is final; this one may be followed by a retry.
		return []Event{{Kind: Error, Text: line.Message}}, true
	case "turn.completed":
		r.InputTokens, r.OutputTokens = line.Usage.Input, line.Usage.Output
		return r.finish(), true
	case "turn.failed":
		r.ResetAt = codexResetAt(line.Error.Message, r.written)
		return r.fail(line.Error.Message, codexLimited.MatchString(line.Error.Message)), true
	}
	return nil, false
}

func (item *codexItem) started() []Event {
	switch item.Type {
	case "command_execution":
		return []Event{{Kind: ToolCall, Tool: "Shell", Text: codexShell.ReplaceAllString(item.Command, "$1$2$3")}}
	case "mcp_tool_call":
		return []Event{{Kind: ToolCall, Tool: item.Server + "." + item.Tool, Text: summarize(item.Arguments), Call: item.ID}}
	}
	return nil
}

func (item *codexItem) completed(r *Reader) ([]Event, bool) {
	failed := item.Status == "failed" || item.Status == "declined"
	switch item.Type {
	case "agent_message":
		r.LastMessage = item.Text
		return []Event{{Kind: Text, Text: item.Text}}, true
	case "command_execution", "mcp_tool_call":
		if call := item.started()[0]; item.Status == "declined" {
			r.deny(call.Tool, call.Text)
		}
		return []Event{{Kind: ToolResult, Text: item.Output + item.Result.Content.text() + item.Error.Message, Failed: failed, Call: item.ID}}, true
	case "file_change":
		var paths []string
		for _, change := range item.Changes {
			paths = append(paths, change.Path)
		}
		return []Event{{Kind: ToolCall, Tool: "Edit", Text: strings.Join(paths, ", "), Failed: failed}}, true
	case "web_search":
		return []Event{{Kind: ToolCall, Tool: "WebSearch", Text: item.Query}}, true
	case "error": // As an item it is a mere warning.
		if r.chat {
			return nil, true
		}
		return []Event{{Kind: Text, Text: item.Message}}, true
	case "reasoning", "todo_list":
		return nil, true
	}
	return nil, false
}

// codexResetAt reads a local clock time, which has no date when it falls on the day that it was written.
func codexResetAt(message string, written time.Time) time.Time {
	found := codexReset.FindStringSubmatch(message)
	if found == nil {
		return time.Time{}
	}
	day := found[1] + found[2]
	if day == "" {
		day = written.Format("Jan 2, 2006")
	}
	reset, err := time.ParseInLocation("Jan 2, 2006 3:04 PM", day+" "+found[3], written.Location())
	if err != nil {
		return time.Time{}
	}
	return reset.Add(time.Minute) // Codex drops the seconds.
}
