package agent

import (
	"cmp"
	"encoding/json"
	"strings"
)

type appTokens struct{ InputTokens, OutputTokens int64 }

type appError struct{ Message, AdditionalDetails string }

type appNotice struct {
	ThreadID, Message, Summary string

	Item       appItem
	Error      appError
	WillRetry  bool
	TokenUsage struct{ Total appTokens }
	Turn       struct {
		Status string
		Error  appError
	}
}

type appItem struct {
	Type, Status, Text, Command, AggregatedOutput, Query, Server, Tool string

	Arguments object
	Error     appError
	Changes   []struct {
		Path string `json:"path"`
	}
}

// appItemTypes names the items that a timeline shows as `codex exec` does.
var appItemTypes = map[string]string{
	"agentMessage": "agent_message", "commandExecution": "command_execution", "mcpToolCall": "mcp_tool_call",
	"fileChange": "file_change", "webSearch": "web_search",
}

func (c *appClient) notified(method string, params []byte) {
	var notice appNotice
	_ = json.Unmarshal(params, &notice) // A field of another shape is left empty, and the rest still counts.
	// A subagent's thread reports here too, and its end is not the turn's.
	if notice.ThreadID != "" && notice.ThreadID != cmp.Or(c.thread, c.Resume, notice.ThreadID) {
		return
	}
	switch method {
	case "item/started", "item/completed":
		if item := notice.Item; appItemTypes[item.Type] != "" {
			c.out.json(object{"type": strings.ReplaceAll(method, "/", "."), "item": item.asExec()})
		}
	case "warning", "configWarning":
		c.out.json(object{"type": "item.completed", "item": object{"type": "error", "message": cmp.Or(notice.Message, notice.Summary)}})
	case "error":
		if notice.WillRetry {
			c.out.json(object{"type": "error", "message": notice.Error.text()})
		}
	case "thread/tokenUsage/updated":
		c.used = notice.TokenUsage.Total
	case "turn/completed":
		if notice.Turn.Status != "completed" {
			c.fail(cmp.Or(notice.Turn.Error.text(), "The turn ended as "+notice.Turn.Status+"."))
			return
		}
		c.finish(object{"type": "turn.completed", "usage": object{"input_tokens": c.used.InputTokens, "output_tokens": c.used.OutputTokens}})
	}
}

func (item *appItem) asExec() object {
	exec := object{"type": appItemTypes[item.Type]}
	for key, text := range map[string]string{
		"status": item.Status, "text": item.Text, "command": item.Command, "aggregated_output": clip(item.AggregatedOutput, messageLimit),
		"query": item.Query, "server": item.Server, "tool": item.Tool,
	} {
		if text != "" {
			exec[key] = text
		}
	}
	if item.Arguments != nil {
		exec["arguments"] = item.Arguments
	}
	if item.Changes != nil {
		exec["changes"] = item.Changes
	}
	if item.Error.Message != "" {
		exec["error"] = object{"message": item.Error.Message}
	}
	return exec
}

func (e appError) text() string {
	if e.AdditionalDetails == "" {
		return e.Message
	}
	return e.Message + " (" + e.AdditionalDetails + ")"
}
