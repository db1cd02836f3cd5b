package agent

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
	"time"
)

type claudeLine struct {
	Type, Subtype string
	SessionID     string `json:"session_id"`
	// Parent is set on the messages of a subagent.
	Parent  string `json:"parent_tool_use_id"`
	Message json.RawMessage
	Event   struct{ Delta struct{ Text string } }
	Servers []struct{ Status string } `json:"mcp_servers"`
	// Error is the class of a failed call to the model.
	Error     string
	RateLimit struct {
		Status   string
		ResetsAt int64
	} `json:"rate_limit_info"`

	Result  string
	IsError bool `json:"is_error"`
	Errors  []string
	Status  int      `json:"api_error_status"`
	Cost    *float64 `json:"total_cost_usd"`
	Origin  struct{ Kind string }
	Denials []struct {
		Tool  string         `json:"tool_name"`
		Input map[string]any `json:"tool_input"`
	} `json:"permission_denials"`
	ModelUsage claudeModels
}

type claudeModels map[string]struct{ InputTokens, CacheReadInputTokens, CacheCreationInputTokens, OutputTokens int64 }

func (models claudeModels) tokens() (input, output int64) {
	for _, used := range models {
		input += used.InputTokens + used.CacheReadInputTokens + used.CacheCreationInputTokens
		output += used.OutputTokens
	}
	return input, output
}

// claudeContent is written as a string or as a list of blocks.
type claudeContent []struct {
	Type, Text, Name, ID string
	Answers              string `json:"tool_use_id"`
	Input                map[string]any
	Content              claudeContent
	IsError              bool `json:"is_error"`
}

var claudeOffline = regexp.MustCompile(`(?i)^API Error.*(connect|timed out|network|ENOTFOUND|EAI_AGAIN)|^Request timed out`)

func readClaude(r *Reader, text []byte) ([]Event, bool) {
	var line claudeLine
	if json.Unmarshal(text, &line) != nil {
		return nil, false
	}
	r.SessionID = cmp.Or(line.SessionID, r.SessionID)
	switch line.Type {
	case "assistant", "user":
		return line.readMessage(r)
	case "result":
		return line.readResult(r), true
	case "rate_limit_event":
		if line.RateLimit.Status == "rejected" && line.RateLimit.ResetsAt > 0 {
			r.ResetAt = time.Unix(line.RateLimit.ResetsAt, 0)
		}
		return nil, true
	case "system":
		if line.Subtype == "api_retry" {
			return []Event{{Kind: Error, Text: "The call to the model failed (" + line.Error + "); trying again"}}, true
		}
		if r.chat && line.Subtype == "init" && (len(line.Servers) == 0 || line.Servers[0].Status == "failed") {
			return []Event{{Kind: Error, Text: "Claude Code could not load Switchyard's tools"}}, true
		}
		return nil, true
	case "stream_event":
		return r.piece(line.Event.Delta.Text), true
	case "tool_progress":
		return nil, true
	}
	return nil, false
}

func (line *claudeLine) readMessage(r *Reader) (events []Event, known bool) {
	var message struct{ Content claudeContent }
	if json.Unmarshal(line.Message, &message) != nil {
		return nil, false
	}
	for _, block := range message.Content {
		switch {
		case block.Type == "tool_use":
			events = append(events, Event{Kind: ToolCall, Tool: block.Name, Text: summarize(block.Input), Call: block.ID})
		case block.Type == "tool_result":
			events = append(events, Event{Kind: ToolResult, Text: block.Content.text(), Failed: block.IsError, Call: block.Answers})
		// The result repeats the text of a failed call.
		case block.Type == "text" && line.Type == "assistant" && line.Error == "":
			events = append(events, Event{Kind: Text, Text: block.Text})
			if line.Parent == "" {
				r.LastMessage = block.Text
			}
		}
	}
	return events, true
}

// readResult trusts is_error, because the subtype says "success" after a failed call too.
func (line *claudeLine) readResult(r *Reader) []Event {
	r.CostUSD = line.Cost
	r.InputTokens, r.OutputTokens = line.ModelUsage.tokens()
	for _, denial := range line.Denials {
		r.deny(denial.Tool, summarize(denial.Input))
	}
	if line.IsError {
		cause := cmp.Or(line.Result, strings.Join(line.Errors, "\n"), line.Subtype)
		return r.fail(cause, line.Status == 429 || (line.Status == 0 && claudeOffline.MatchString(cause)))
	}
	// A background task that reports in is not the end of the turn.
	if line.Origin.Kind == "task-notification" {
		return nil
	}
	r.LastMessage = cmp.Or(line.Result, r.LastMessage)
	return r.finish()
}

func (c *claudeContent) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		*c = claudeContent{{Type: "text"}}
		return json.Unmarshal(data, &(*c)[0].Text)
	}
	type blocks claudeContent
	return json.Unmarshal(data, (*blocks)(c))
}

func (c claudeContent) text() string {
	var parts []string
	for _, block := range c {
		parts = append(parts, block.Text)
	}
	return strings.Join(parts, "\n")
}
