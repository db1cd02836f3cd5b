package agent

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"time"
)

type piLine struct {
	Type, ID, ToolName, ErrorMessage string

	Message piMessage
	Args    map[string]any
	Result  struct{ Content claudeContent }
	IsError bool
}

type piMessage struct {
	Role         string        `json:"role"`
	Content      claudeContent `json:"content,omitempty"`
	StopReason   string        `json:"stopReason"`
	ErrorMessage string        `json:"errorMessage,omitempty"`
	Usage        piUsage       `json:"usage"`
}

type piUsage struct {
	Input      int64 `json:"input"`
	Output     int64 `json:"output"`
	CacheRead  int64 `json:"cacheRead"`
	CacheWrite int64 `json:"cacheWrite"`
	Cost       struct {
		Total float64 `json:"total"`
	} `json:"cost"`
}

func (u piUsage) used() Used {
	used := Used{Input: u.Input + u.CacheRead + u.CacheWrite, Output: u.Output}
	// pi also says 0 for a model whose price it does not know.
	if u.Cost.Total > 0 {
		used.CostUSD = &u.Cost.Total
	}
	return used
}

// pi passes on the words of whichever provider it called.
var (
	piLimited = regexp.MustCompile(`(?i)^429|"code": ?429|usage.?limit|rate.?limit|too many requests|RESOURCE_EXHAUSTED|` +
		`connection.?(error|refused|lost)|network.?error|fetch failed|socket hang up|other side closed|timed out|^terminated`)
	piReset = regexp.MustCompile(`Try again in ~(\d{1,6}) min`)
)

func readPi(r *Reader, text []byte) ([]Event, bool) {
	var line piLine
	if json.Unmarshal(text, &line) != nil {
		return nil, false
	}
	switch line.Type {
	case "session":
		r.SessionID = line.ID
		return nil, true
	case "message_end":
		var events []Event
		for _, block := range line.Message.Content {
			if block.Type == "text" && block.Text != "" && line.Message.Role == "assistant" {
				events, r.LastMessage = append(events, Event{Kind: Text, Text: block.Text}), block.Text
			}
		}
		return events, true
	case "tool_execution_start":
		return []Event{{Kind: ToolCall, Tool: line.ToolName, Text: summarize(line.Args)}}, true
	case "tool_execution_end":
		return []Event{{Kind: ToolResult, Text: line.Result.Content.text(), Failed: line.IsError}}, true
	case "auto_retry_start":
		return []Event{{Kind: Error, Text: "The call to the model failed (" + line.ErrorMessage + "); trying again"}}, true
	case piResult:
		return line.Message.readResult(r), true
	}
	return nil, false
}

// readResult goes by the reason for the last stop, because pi exits with 0 after a failed call too.
func (m *piMessage) readResult(r *Reader) []Event {
	used := m.Usage.used()
	r.InputTokens, r.OutputTokens, r.CostUSD = used.Input, used.Output, used.CostUSD
	if m.StopReason == "stop" || m.StopReason == "toolUse" {
		return r.finish()
	}
	cause := cmp.Or(m.ErrorMessage, "pi stopped before the end of its answer, for the reason "+strconv.Quote(m.StopReason))
	if found := piReset.FindStringSubmatch(cause); found != nil {
		minutes, _ := strconv.Atoi(found[1])                              // The pattern admits only a small number.
		r.ResetAt = r.written.Add(time.Duration(minutes+1) * time.Minute) // pi rounds.
	}
	return r.fail(cause, piLimited.MatchString(cause))
}
