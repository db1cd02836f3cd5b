package agent

import (
	"cmp"
	"encoding/json"
	"strings"
)

// geminiFilter joins the pieces of a streamed message into one line, and completes the result.
type geminiFilter struct {
	out     printer
	session string
	said    strings.Builder
	// fault is set while the latest line is an error.
	fault string
}

func (f *geminiFilter) line(text []byte) {
	var line geminiLine
	if json.Unmarshal(text, &line) != nil {
		line = geminiLine{}
	}
	fault := f.fault
	f.fault = ""
	if line.Type == "message" && line.Role == "assistant" {
		if f.said.WriteString(line.Content); f.said.Len() >= messageLimit {
			f.end()
		}
		return
	}
	f.end()
	switch line.Type {
	case "init":
		f.session = line.SessionID
	case "error":
		f.fault = line.Message
	case "result":
		f.printResult(&line, fault)
		return
	}
	f.out.text(text)
}

// printResult takes an error just before it as the cause: Gemini says "success" when it gives up on a loop or runs
// out of turns, and gives no cause for an empty or blocked answer.
func (f *geminiFilter) printResult(line *geminiLine, fault string) {
	result := object{"type": line.Type, "timestamp": line.Timestamp, "status": line.Status, "stats": line.Stats}
	if cause := cmp.Or(line.Error.Message, fault); cause != "" {
		result["status"], result["error"] = "error", object{"message": cause}
	}
	// Only the transcript knows what the earlier turns used.
	if whole := geminiSessionUsage(f.session); whole.Output > line.Stats.Output {
		result["stats"] = whole
	}
	f.out.json(result)
}

func (f *geminiFilter) end() {
	if f.said.Len() > 0 {
		f.out.json(object{"type": "message", "role": "assistant", "content": f.said.String()})
		f.said.Reset()
	}
}

func geminiSessionUsage(sessionID string) (used geminiStats) {
	// A message is written again each time that it changes.
	counted := map[string]bool{}
	eachRecord(Gemini, sessionID, func(text []byte) {
		var message struct {
			ID     string
			Tokens *struct{ Input, Output int64 }
		}
		if json.Unmarshal(text, &message) == nil && message.Tokens != nil && !counted[message.ID] {
			counted[message.ID] = true
			used.Input += message.Tokens.Input
			used.Output += message.Tokens.Output
		}
	})
	return used
}
