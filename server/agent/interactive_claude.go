package agent

import (
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// HookVerb is the hidden verb that Claude Code's hooks run.
const HookVerb = "hook"

// claudeHooks join the user's own: Claude Code runs those of every settings source.
func claudeHooks() map[string]any {
	// A hook's failure could block a tool or a prompt, and nothing that it tells is worth that.
	command := `"$` + EnvProgram + `" ` + HookVerb + ` || true`
	hooks := map[string]any{}
	for _, event := range []string{"SessionStart", "UserPromptSubmit", "PreToolUse", "Stop", "StopFailure"} {
		hooks[event] = []any{map[string]any{"hooks": []any{map[string]string{"type": "command", "command": command}}}}
	}
	return hooks
}

var ruleSyntax = regexp.MustCompile(`[\\\[\]*?()]`)

// claudeFileRules grant less than --add-dir, which also loads a folder's skills and so asks for trust in every session.
func claudeFileRules(dirs []string) map[string]any {
	rules := []string{}
	for _, dir := range dirs {
		if filepath.IsAbs(dir) {
			pattern := "/" + ruleSyntax.ReplaceAllString(dir, `\$0`) + "/**"
			rules = append(rules, "Read("+pattern+")", "Edit("+pattern+")")
		}
	}
	return map[string]any{"allow": rules}
}

// EnvProgram gives hooks this program's path, since the user's settings can replace PATH.
const EnvProgram = "SWITCHYARD_PROGRAM"

// ReadHook turns what Claude Code gives a hook into a note.
func ReadHook(input io.Reader) (Note, error) {
	var hook struct {
		Session  string         `json:"session_id"`
		Event    string         `json:"hook_event_name"`
		Subagent string         `json:"agent_id"`
		Tool     string         `json:"tool_name"`
		Input    map[string]any `json:"tool_input"`
		Message  string         `json:"last_assistant_message"`
		Error    string
	}
	if err := json.NewDecoder(input).Decode(&hook); err != nil {
		return Note{}, fmt.Errorf("read the hook's input: %w", err)
	}
	note := Note{Session: hook.Session}
	switch hook.Event {
	case "UserPromptSubmit":
		note.Phase = Working
	case "PreToolUse":
		note.Event = Event{Kind: ToolCall, Tool: hook.Tool, Text: summarize(hook.Input)}
		if hook.Subagent == "" { // One in the background goes on after the turn.
			note.Phase = Working
		}
	case "Stop":
		note.Phase, note.Message = TurnOver, hook.Message
	case "StopFailure":
		note.Phase, note.Failure = TurnOver, strings.TrimSpace(hook.Message+" ("+hook.Error+")")
		note.Limited = hook.Error == "rate_limit" || claudeOffline.MatchString(hook.Message)
	}
	return note, nil
}

// lookAtClaude wants the box between two rules, because menus and past messages have the same marker.
func lookAtClaude(s Screen) Look {
	first, draft, found := s.box("❯")
	if !found || !s.isRule(first-1) {
		return Look{}
	}
	for line := s.Y + 1; line < len(s.Lines); line++ {
		if s.isRule(line) {
			busy := slices.ContainsFunc(s.Lines[line:], func(footer string) bool { return strings.Contains(footer, "esc to interrupt") })
			return Look{Box: true, Draft: draft, Busy: busy}
		}
	}
	return Look{}
}
