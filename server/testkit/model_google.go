package testkit

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"
)

func readContents(body []byte) (ModelRequest, bool, error) {
	var call struct {
		Tools    []struct{ FunctionDeclarations []struct{ Name string } }
		Contents []struct {
			Role  string
			Parts []struct {
				Text             string
				FunctionResponse *struct {
					Response struct{ Output, Error string }
				}
			}
		}
	}
	err := json.Unmarshal(body, &call)
	var request ModelRequest
	for _, group := range call.Tools {
		for _, tool := range group.FunctionDeclarations {
			request.Tools = append(request.Tools, tool.Name)
		}
	}
	for _, message := range call.Contents {
		for _, part := range message.Parts {
			switch {
			case part.FunctionResponse != nil:
				request.Results = append(request.Results, part.FunctionResponse.Response.Output+part.FunctionResponse.Response.Error)
			case message.Role == "user" && part.Text != "":
				request.Prompt, request.Results = part.Text, nil
			}
		}
	}
	return request, len(call.Tools) > 0, err
}

// replyContent streams a text word by word, as Gemini CLI passes each piece on.
func replyContent(w io.Writer, _ ModelRequest, step Step) {
	var parts []object
	switch {
	case step.tool != "":
		parts = []object{{"functionCall": object{"name": "mcp_yard_" + step.tool, "args": step.args}}}
	case step.command != "":
		parts = []object{{"functionCall": object{"name": "run_shell_command", "args": object{"command": step.command}}}}
	default:
		for word := range strings.SplitAfterSeq(step.text, " ") {
			parts = append(parts, object{"text": word})
		}
	}
	for i, part := range parts {
		candidate := object{"content": object{"role": "model", "parts": []object{part}}}
		chunk := object{"candidates": []object{candidate}}
		if i == len(parts)-1 {
			candidate["finishReason"] = "STOP"
			chunk["usageMetadata"] = object{
				"promptTokenCount": ReplyInputTokens, "candidatesTokenCount": ReplyOutputTokens, "totalTokenCount": ReplyInputTokens + ReplyOutputTokens,
			}
		}
		_, _ = fmt.Fprintf(w, "data: %s\n\n", encode(chunk)) // The agent may have gone.
	}
}

func googleFailure(step Step) object {
	failure := object{"code": step.status, "message": step.failure["message"]}
	if !step.reset.IsZero() {
		failure["status"] = "RESOURCE_EXHAUSTED"
		failure["details"] = []object{{
			"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": fmt.Sprintf("%.0fs", time.Until(step.reset).Seconds()),
		}}
	}
	return object{"error": failure}
}
