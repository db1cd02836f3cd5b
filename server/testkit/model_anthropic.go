package testkit

import (
	"crypto/rand"
	"encoding/json"
	"io"
	"strings"
)

func readMessages(body []byte) (ModelRequest, bool, error) {
	var call struct {
		Model    string
		Tools    []struct{ Name string }
		Messages []struct {
			Role    string
			Content content
		}
	}
	err := json.Unmarshal(body, &call)
	request := ModelRequest{Model: call.Model, shell: "Bash"}
	for _, tool := range call.Tools {
		request.Tools = append(request.Tools, tool.Name)
		if strings.EqualFold(tool.Name, request.shell) {
			request.shell = tool.Name
		}
	}
	for _, message := range call.Messages {
		for _, block := range message.Content {
			switch {
			case block.Type == "tool_result":
				request.Results = append(request.Results, block.Content.text())
			// Claude Code adds notes of its own to the user's messages.
			case message.Role == "user" && block.Type == "text" && !strings.HasPrefix(block.Text, "<system-reminder>"):
				request.Prompt, request.Results = block.Text, nil
			}
		}
	}
	return request, len(call.Tools) > 0, err
}

func replyMessage(w io.Writer, request ModelRequest, step Step) {
	block, delta, stop := object{"type": "text", "text": ""}, object{"type": "text_delta", "text": step.text}, "end_turn"
	name, args := request.shell, object{"command": step.command}
	if step.tool != "" {
		name, args = "mcp__yard__"+step.tool, step.args
	}
	if step.command+step.tool != "" {
		block = object{"type": "tool_use", "id": "toolu_" + rand.Text(), "name": name, "input": object{}}
		delta = object{"type": "input_json_delta", "partial_json": encode(args)}
		stop = "tool_use"
	}
	sendEvent(w, "message_start", object{"message": object{
		"id": "msg_" + rand.Text(), "type": "message", "role": "assistant", "model": "claude-sonnet-4-5", "content": []object{},
		"usage": object{"input_tokens": ReplyInputTokens, "output_tokens": 0},
	}})
	sendEvent(w, "content_block_start", object{"index": 0, "content_block": block})
	if step.midway != nil {
		first, rest, _ := strings.Cut(step.text, " ")
		sendEvent(w, "content_block_delta", object{"index": 0, "delta": object{"type": "text_delta", "text": first + " "}})
		request.pause()
		delta["text"] = rest
	}
	sendEvent(w, "content_block_delta", object{"index": 0, "delta": delta})
	sendEvent(w, "content_block_stop", object{"index": 0})
	sendEvent(w, "message_delta", object{"delta": object{"stop_reason": stop}, "usage": object{"output_tokens": ReplyOutputTokens}})
	sendEvent(w, "message_stop", object{})
}
