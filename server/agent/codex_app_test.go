package agent

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
)

type serverInput struct {
	bytes.Buffer
	closed bool
}

func (s *serverInput) Close() error {
	s.closed = true
	return nil
}

func relayApp(lines ...string) (events []Event, report Report, sent *serverInput) {
	sent = &serverInput{}
	events, report = relayLines(Codex, func(out printer) filter {
		return &appClient{out: out, server: sent, appSettings: appSettings{Writable: []string{"/ticket"}}}
	}, lines...)
	return events, report, sent
}

const threadStarted = `{"id":"thread/start","result":{"thread":{"id":"main"},"sandbox":{"type":"workspaceWrite","writableRoots":["/cache"]}}}`

func TestAnAppThreadNeverWaitsForAnAnswer(t *testing.T) {
	t.Parallel()
	events, report, sent := relayApp(threadStarted,
		`{"id":0,"method":"item/commandExecution/requestApproval","params":{}}`,
		`{"id":"x","method":"item/tool/requestUserInput","params":{}}`,
		`{"method":"item/completed","params":{"threadId":"main","item":{"type":"commandExecution","command":"/bin/sh -c 'rm a'","status":"declined"}}}`,
		`{"method":"item/completed","params":{"threadId":"main","item":{"type":"fileChange","changes":[{"path":"a.go","kind":{}}]}}}`,
		`{"method":"turn/completed","params":{"threadId":"main","turn":{"status":"completed","error":null}}}`,
	)
	assert.Contains(t, sent.String(), `{"id":0,"result":{"decision":"decline"}}`)
	assert.Regexp(t, `{"error":{"code":-32601,.*"id":"x"}`, sent.String())
	assert.Contains(t, sent.String(), `"writableRoots":["/cache","/ticket"]`, "the user's own folders stay")
	assert.True(t, sent.closed)
	assert.Contains(t, events, Event{Kind: ToolCall, Tool: "Edit", Text: "a.go"})
	assert.Equal(t, Report{SessionID: "main", Finished: true, Denied: []string{"Shell: rm a"}}, report)
}

func TestOnlyItsOwnCompletedTurnFinishesAnAppThread(t *testing.T) {
	t.Parallel()
	for line, cause := range map[string]string{
		`{"method":"turn/completed","params":{"threadId":"subagent","turn":{"status":"completed"}}}`: "ended before the turn did",
		`{"method":"turn/completed","params":{"threadId":"main","turn":{"status":"interrupted"}}}`:   "ended as interrupted",
		`{"id":"turn/start","error":{"code":-32600,"message":"too long"}}`:                           "turn/start failed: too long",
		`{"id":"thread/start","result":{"thread":7}}`:                                                "could not be read",
	} {
		_, report, sent := relayApp(threadStarted, line)
		assert.Contains(t, report.Error, cause)
		assert.False(t, report.Finished || report.Limited)
		assert.True(t, sent.closed)
	}
}

func TestOnlyCodexHasTheAppSurface(t *testing.T) {
	t.Parallel()
	for _, harness := range []string{Claude, Gemini, Pi, Command} {
		a := Agent{ID: "mine", Harness: harness}
		require.NoError(t, a.CheckSurface("cli"))
		_, err := a.InvokeOn(AppSurface, Turn{})
		assert.True(t, errs.Is(err, "surface_unavailable"))
		assert.ErrorContains(t, err, "Choose a Codex agent")
	}
}
