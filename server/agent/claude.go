package agent

import (
	"slices"
	"strings"

	"github.com/google/uuid"
)

var claude = harness{
	program:       "claude",
	install:       "npm install -g @anthropic-ai/claude-code",
	invoke:        invokeClaude,
	read:          readClaude,
	refusedResume: "No conversation found with session ID",
	homeVariable:  "CLAUDE_CONFIG_DIR",
	homeFolder:    ".claude",
	transcripts:   "projects/*/%s.jsonl",
}

// invokeClaude names the allowed tools, because acceptEdits alone denies git commit and root is refused bypass mode.
func invokeClaude(a Agent, t Turn, call Invocation) (Invocation, error) {
	tools := []string{"Bash"}
	if t.Network || t.Full {
		tools = append(tools, "WebFetch", "WebSearch")
	}
	if t.Full {
		tools = append(tools, "Read", "Edit", "Write")
	}
	session := "--resume"
	if call.SessionID = t.Resume; t.Resume == "" {
		session, call.SessionID = "--session-id", uuid.NewString()
	}
	for _, dir := range t.Writable {
		call.Argv = append(call.Argv, option("--add-dir", dir)...)
	}
	call.Argv = slices.Concat(
		call.Argv,
		[]string{"--print", "--verbose", "--output-format=stream-json", "--permission-mode=acceptEdits"},
		option("--allowedTools", strings.Join(tools, ",")),
		option(session, call.SessionID),
		option("--model", a.Model),
		option("--effort", t.Effort),
		a.Args,
	)
	return call, nil
}
