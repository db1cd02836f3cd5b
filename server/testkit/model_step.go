package testkit

import (
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// Step is one move of a script. A script is any number of Shell, Tool and Gate steps, then one that ends the turn.
type Step struct {
	command string
	tool    string
	args    object
	text    string
	// midway holds an Anthropic stream after the first word of text.
	midway  <-chan struct{}
	gate    <-chan struct{}
	status  int
	failure object
	headers map[string]string
	reset   time.Time
}

// Shell has the agent run a command with its shell tool. The next step answers its result.
func Shell(command string) Step { return Step{command: command} }

// Tool has a chat's agent use one of Switchyard's MCP tools. pairs are the names and values of its arguments.
func Tool(tool string, pairs ...any) Step {
	step := Step{tool: tool, args: object{}}
	for ; len(pairs) > 1; pairs = pairs[2:] {
		step.args[fmt.Sprint(pairs[0])] = pairs[1]
	}
	return step
}

// SaySlowly is Say for Claude Code, with all but the first word held back until open is closed.
func SaySlowly(text string, open <-chan struct{}) Step { return Step{text: text, midway: open} }

// Say ends the turn with a message.
func Say(text string) Step { return Step{text: text} }

// Gate holds back the next step until open is closed.
func Gate(open <-chan struct{}) Step { return Step{gate: open} }

// HTTPError ends the turn by answering with that status, retries included.
func HTTPError(status int) Step {
	return Step{status: status, failure: object{"type": "api_error", "message": fmt.Sprintf("scripted failure %d", status)}}
}

// UsageLimit ends the turn as a vendor does when a plan is used up until reset.
func UsageLimit(reset time.Time) Step {
	return Step{
		status:  http.StatusTooManyRequests,
		reset:   reset,
		failure: object{"type": "usage_limit_reached", "message": "scripted usage limit", "resets_at": reset.Unix()},
		headers: map[string]string{
			"Anthropic-Ratelimit-Unified-Status":               "rejected",
			"Anthropic-Ratelimit-Unified-Representative-Claim": "five_hour",
			"Anthropic-Ratelimit-Unified-Reset":                strconv.FormatInt(reset.Unix(), 10),
		},
	}
}

// What the model claims that each of its replies used.
const (
	ReplyInputTokens  = 100
	ReplyOutputTokens = 20
)
