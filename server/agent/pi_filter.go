package agent

import (
	"encoding/json"
)

// piResult is the type of the line that piFilter adds.
const piResult = "result"

// piFilter drops the lines that repeat others: pi prints a whole message again for each word of it. It also adds the
// result that pi lacks, whose agent_end may be followed by a retry.
type piFilter struct {
	out     printer
	session string
	last    piMessage
	used    piUsage
	ended   bool
}

func (f *piFilter) line(text []byte) {
	var line piLine
	_ = json.Unmarshal(text, &line) // A line that is not pi's has no type, and passes.
	switch line.Type {
	case "session":
		f.session = line.ID
	case "agent_start", "agent_end":
		f.ended = line.Type == "agent_end"
		return
	case "message_end":
		if line.Message.Role != "assistant" {
			return
		}
		f.last = line.Message
		f.used.add(line.Message.Usage)
	case "turn_start", "turn_end", "message_start", "message_update", "tool_execution_update", "queue_update",
		"auto_retry_end", "compaction_start", "compaction_end", "thinking_level_changed", "session_info_changed":
		return
	}
	f.out.text(text)
}

func (f *piFilter) end() {
	if !f.ended {
		return
	}
	f.last.Content, f.last.Usage = nil, f.used
	// Only the transcript knows what the earlier turns used.
	if whole := piSessionUsage(f.session); whole.Output > f.used.Output {
		f.last.Usage = whole
	}
	f.out.json(object{"type": piResult, "message": f.last})
}

func piSessionUsage(sessionID string) (used piUsage) {
	eachRecord(Pi, sessionID, func(text []byte) {
		var entry piLine
		if json.Unmarshal(text, &entry) == nil && entry.Message.Role == "assistant" {
			used.add(entry.Message.Usage)
		}
	})
	return used
}

func (u *piUsage) add(more piUsage) {
	u.Input += more.Input
	u.Output += more.Output
	u.CacheRead += more.CacheRead
	u.CacheWrite += more.CacheWrite
	u.Cost.Total += more.Cost.Total
}
