package agent

import (
	"cmp"
	"encoding/json"
	"time"
)

// A meterEntry is what one line of a transcript says about usage: one call to the model, the session's running total,
// or nothing. A line of another shape leaves fields empty, so decoding errors are ignored here.
type meterEntry struct {
	at    time.Time
	id    string
	call  Used
	total *Used
}

// meterClaude finds a total only where a process ended in good order. The next one goes on from that total, so the
// calls of one that was killed are in none.
func meterClaude(text []byte) meterEntry {
	var line struct {
		Type      string
		Timestamp time.Time
		Message   struct {
			ID    string
			Usage struct {
				Input   int64 `json:"input_tokens"`
				Read    int64 `json:"cache_read_input_tokens"`
				Written int64 `json:"cache_creation_input_tokens"`
				Output  int64 `json:"output_tokens"`
			}
		}
		TotalCostUSD *float64
		ModelUsage   claudeModels
	}
	_ = json.Unmarshal(text, &line)
	usage := line.Message.Usage
	entry := meterEntry{at: line.Timestamp, id: line.Message.ID, call: Used{Input: usage.Input + usage.Read + usage.Written, Output: usage.Output}}
	if line.Type == "cost-state" {
		input, output := line.ModelUsage.tokens()
		entry.total = &Used{input, output, line.TotalCostUSD}
	}
	return entry
}

type codexTokens struct {
	Input  int64 `json:"input_tokens"`
	Output int64 `json:"output_tokens"`
}

// meterCodex finds a call at once, and the total only when the call's tools have run.
func meterCodex(text []byte) meterEntry {
	var line struct {
		Type      string
		Timestamp time.Time
		Payload   struct {
			Usage codexTokens
			Info  struct {
				Total *codexTokens `json:"total_token_usage"`
			}
		}
	}
	_ = json.Unmarshal(text, &line)
	entry := meterEntry{at: line.Timestamp, id: line.Timestamp.String()}
	if total := line.Payload.Info.Total; total != nil {
		entry.total = &Used{Input: total.Input, Output: total.Output}
	} else if line.Type == "token_usage_record" {
		entry.call = Used{Input: line.Payload.Usage.Input, Output: line.Payload.Usage.Output}
	}
	return entry
}

func meterGemini(text []byte) meterEntry {
	var line struct {
		ID        string
		Timestamp time.Time
		Tokens    struct{ Input, Output int64 }
	}
	_ = json.Unmarshal(text, &line)
	return meterEntry{at: line.Timestamp, id: line.ID, call: Used{Input: line.Tokens.Input, Output: line.Tokens.Output}}
}

func meterPi(text []byte) meterEntry {
	var line struct {
		ID        string
		Timestamp time.Time
		Message   struct{ Usage piUsage }
	}
	_ = json.Unmarshal(text, &line)
	return meterEntry{at: line.Timestamp, id: cmp.Or(line.ID, line.Timestamp.String()), call: line.Message.Usage.used()}
}
