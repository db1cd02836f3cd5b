package testkit

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"io"
)

func readResponses(body []byte) (ModelRequest, bool, error) {
	var call struct {
		Model string
		Tools []struct{ Type, Name string }
		Input []struct {
			Type, Role      string
			Content, Output content
		}
	}
	err := json.Unmarshal(body, &call)
	request := ModelRequest{Model: call.Model}
	for _, tool := range call.Tools {
		request.Tools = append(request.Tools, cmp.Or(tool.Name, tool.Type))
	}
	for _, item := range call.Input {
		switch {
		case item.Type == "function_call_output":
			request.Results = append(request.Results, item.Output.text())
		case item.Role == "user":
			request.Prompt, request.Results = item.Content.text(), nil
		}
	}
	return request, len(call.Tools) > 0, err
}

func replyResponse(w io.Writer, _ ModelRequest, step Step) {
	item := object{
		"type": "message", "role": "assistant", "id": "msg_" + rand.Text(),
		"content": []object{{"type": "output_text", "text": step.text}},
	}
	if step.command != "" {
		item = object{
			"type": "function_call", "name": "exec_command", "call_id": "call_" + rand.Text(),
			// Codex leaves a command in the background once this time is up; 30 s is the most that it grants.
			"arguments": encode(object{"cmd": step.command, "yield_time_ms": 30_000}),
		}
	}
	if step.tool != "" {
		item = object{"type": "function_call", "namespace": "mcp__yard", "name": step.tool, "call_id": "call_" + rand.Text(), "arguments": encode(step.args)}
	}
	id := "resp_" + rand.Text()
	sendEvent(w, "response.created", object{"response": object{"id": id}})
	sendEvent(w, "response.output_item.done", object{"item": item})
	sendEvent(w, "response.completed", object{"response": object{"id": id, "usage": object{
		"input_tokens": ReplyInputTokens, "output_tokens": ReplyOutputTokens, "total_tokens": ReplyInputTokens + ReplyOutputTokens,
	}}})
}
