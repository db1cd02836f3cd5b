package agent

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const meteredSession = "3a797465-b64f-42bc-a36b-d5100d3689af"

func TestWithNoTranscriptOnlyTheGainOfTheReportedTotalCounts(t *testing.T) {
	meter := Agent{Harness: Codex, Env: map[string]string{"CODEX_HOME": t.TempDir()}}.Meter(meteredSession, time.Now())
	earlier := &Used{Input: 200, Output: 40}
	assert.Nil(t, meter.Read(Used{}, earlier))
	assert.Nil(t, meter.Read(Used{Input: 300, Output: 60}, nil))
	assert.Equal(t, &Used{Input: 100, Output: 20}, meter.Read(Used{Input: 300, Output: 60}, earlier))
	assert.Equal(t, &Used{Input: 50, Output: 5}, meter.Read(Used{Input: 50, Output: 5}, earlier), "the total began again")
}

func TestAMeterCountsEachNewCallOnceAndWaitsForAWholeLine(t *testing.T) {
	home, start := t.TempDir(), time.Now()
	call := func(id string, after time.Duration) string {
		return fmt.Sprintf(`{"timestamp": %q, "message": {"id": %q, "usage": {"input_tokens": 1, "cache_read_input_tokens": 9, "output_tokens": 2}}}`,
			start.Add(after).Format(time.RFC3339Nano), id)
	}
	write := func(name, text string) {
		path := filepath.Join(home, "projects", "shop", meteredSession+name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
	meter := Agent{Harness: Claude, Env: map[string]string{"CLAUDE_CONFIG_DIR": home}}.Meter(meteredSession, start)
	text := call("old", -time.Hour) + "\nnot JSON\n" + call("a", 0) + "\n" + call("a", 0) + "\n" + call("b", time.Second)
	write(".jsonl", text)
	assert.Equal(t, &Used{Input: 10, Output: 2}, meter.Read(Used{}, &Used{}))
	write(".jsonl", text+"\n")
	write("/subagents/agent-1.jsonl", call("c", time.Second)+"\n")
	assert.Equal(t, &Used{Input: 30, Output: 6}, meter.Read(Used{}, &Used{}))
}
