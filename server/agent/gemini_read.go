package agent

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
	"time"
)

type geminiLine struct {
	Type, Role, Content, Status, Output, Message string

	SessionID  string `json:"session_id"`
	Timestamp  time.Time
	Tool       string `json:"tool_name"`
	ToolID     string `json:"tool_id"`
	Parameters map[string]any
	Error      struct{ Type, Message string }
	Stats      geminiStats
}

type geminiStats struct {
	Input  int64 `json:"input_tokens"`
	Output int64 `json:"output_tokens"`
}

var (
	geminiLimited  = regexp.MustCompile(`(?i)quota (increase|limit|exceeded)|exhausted your|RESOURCE_EXHAUSTED|fetch failed|ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT`)
	geminiMCPError = regexp.MustCompile(`"content":\[\{"type":"text","text":("(?:[^"\\]|\\.)*")`)
	geminiReset    = regexp.MustCompile(`(?i)(?:retry|reset) (?:in|after) ((?:[\d.]+(?:h|ms|m|s))+)`)
)

func readGemini(r *Reader, text []byte) ([]Event, bool) {
	var line geminiLine
	if json.Unmarshal(text, &line) != nil {
		return nil, false
	}
	switch line.Type {
	case "init":
		r.SessionID = line.SessionID
		return nil, true
	case "message":
		if r.chat && line.Role == "assistant" {
			return r.piece(line.Content), true
		}
		if line.Role != "assistant" || strings.TrimSpace(line.Content) == "" {
			return nil, true
		}
		r.LastMessage = line.Content
		return []Event{{Kind: Text, Text: line.Content}}, true
	case "tool_use":
		r.called(line.ToolID, line.Tool, summarize(line.Parameters))
		return []Event{{Kind: ToolCall, Tool: line.Tool, Text: summarize(line.Parameters), Call: line.ToolID}}, true
	case "tool_result":
		call := r.answered(line.ToolID)
		if call.Tool != "" && (line.Error.Type == "policy_violation" || line.Error.Type == "path_not_in_workspace") {
			r.deny(call.Tool, call.Text)
		}
		return []Event{{Kind: ToolResult, Text: line.toolOutput(), Failed: line.Status != "success", Call: line.ToolID}}, true
	case "error":
		return []Event{{Kind: Error, Text: line.Message}}, true
	case "result":
		return line.readResult(r), true
	}
	return nil, false
}

// toolOutput digs out what a failed MCP tool said, for which Gemini's own output is a fixed sentence.
func (line *geminiLine) toolOutput() string {
	var said string
	if found := geminiMCPError.FindStringSubmatch(line.Error.Message); found != nil {
		_ = json.Unmarshal([]byte(found[1]), &said) // It stays empty, and the fixed sentence stands.
	}
	return cmp.Or(said, line.Output, line.Error.Message)
}

func (line *geminiLine) readResult(r *Reader) []Event {
	r.InputTokens, r.OutputTokens = line.Stats.Input, line.Stats.Output
	if line.Status == "success" {
		return r.finish()
	}
	cause := cmp.Or(line.Error.Message, "Gemini ended its turn with an error")
	if found := geminiReset.FindStringSubmatch(cause); found != nil {
		if delay, err := time.ParseDuration(found[1]); err == nil {
			r.ResetAt = cmp.Or(line.Timestamp, r.written).Add(delay)
		}
	}
	return r.fail(cause, geminiLimited.MatchString(cause))
}
