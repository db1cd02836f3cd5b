package worker

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"switchyard/server/agent"
	"switchyard/server/home"
)

const (
	lookEvery, lookIdleEvery = 200 * time.Millisecond, time.Second
	// dialogAfter lets a screen with no message box be one that is still being drawn.
	dialogAfter = 1500 * time.Millisecond
	// quietAfter ends a turn that nothing reported the end of, such as an interrupted one. A working screen keeps moving.
	quietAfter = 5 * time.Second
	// stuckAfter is how long a start may show nothing new before the person is called.
	stuckAfter = 30 * time.Second
	// restAfterVerdict gives a queued message, and the user's own hooks, time to begin.
	restAfterVerdict = time.Second
	verdictPatience  = time.Minute
)

// terminalState is what a supervisor last saw of its interactive agent.
type terminalState struct {
	// Started means that the agent has taken its prompt.
	Started  bool      `json:"started,omitempty"`
	Awaiting string    `json:"awaiting,omitempty"`
	At       time.Time `json:"at"`
}

// A watcher keeps an eye on an interactive agent's terminal.
type watcher struct {
	dir    string
	pane   pane
	kind   agent.Terminal
	output *output
	// rollout is nil unless the agent is Codex.
	rollout *agent.Rollout

	state terminalState
	shown string
	// Each is the last time that it was so.
	lookedAt, changedAt, noDialogAt, busyAt, noVerdictAt time.Time
}

func (s *supervisor) newWatcher(output *output) *watcher {
	now := time.Now()
	w := &watcher{
		dir: s.dir, pane: pane{tmux{s.launch.Tmux, s.launch.TmuxSocket}, s.claimed.Pane}, kind: agent.TerminalOf(s.launch.Harness), output: output,
		changedAt: now, noDialogAt: now, busyAt: now, noVerdictAt: now,
	}
	if s.launch.Harness == agent.Codex {
		w.rollout = agent.NewRollout(s.launch.Env, s.claimed.At)
	}
	return w
}

// done looks at the terminal when that is due, and reports whether a verdict's turn is over.
func (w *watcher) done(ctx context.Context) bool {
	now := time.Now()
	if !exists(filepath.Join(w.dir, verdictFile)) {
		w.noVerdictAt = now
	}
	pause := lookEvery
	if now.Sub(w.changedAt) > quietAfter {
		pause = lookIdleEvery
	}
	if now.Sub(w.lookedAt) >= pause {
		if screen, err := w.pane.screen(ctx); err == nil {
			w.see(screen, now)
		}
		w.lookedAt = now
	}
	judged := w.lookedAt.Sub(w.noVerdictAt)
	return judged > verdictPatience || min(judged, w.lookedAt.Sub(w.busyAt)) > restAfterVerdict
}

func (w *watcher) see(screen agent.Screen, now time.Time) {
	shown := strings.TrimSpace(strings.Join(screen.Lines, "\n"))
	changed := shown != w.shown
	if changed {
		w.shown, w.changedAt = shown, now
	}
	next := terminalState{Started: true, At: w.state.At}
	busy := changed
	if w.kind.Look != nil {
		look := w.kind.Look(screen)
		w.follow(look.Session)
		phase := readPhase(w.dir)
		next.Awaiting = w.awaiting(look, phase, now)
		next.Started = w.state.Started || phase != "" || next.Awaiting == AwaitingInput
		busy = next.Awaiting != AwaitingInput
		// A spinner turns for a command that hangs, too.
		changed = changed && next.Awaiting != ""
	}
	if busy {
		w.busyAt = now
	}
	if next != w.state || (changed && now.Sub(w.state.At) >= time.Second) {
		next.At = now
		if home.WriteJSON(filepath.Join(w.dir, terminalFile), next) == nil { // The next look tries again.
			w.state = next
		}
	}
}

func (w *watcher) awaiting(look agent.Look, phase agent.Phase, now time.Time) string {
	still := now.Sub(w.changedAt)
	starting := !w.state.Started && phase == ""
	if look.Box || (starting && (look.Starting || w.shown == "") && still < stuckAfter) {
		w.noDialogAt = now
	}
	switch {
	case now.Sub(w.noDialogAt) >= dialogAfter:
		return AwaitingDialog
	case !look.Box:
		return w.state.Awaiting
	case look.Busy || (starting && still < stuckAfter):
		return ""
	case phase == agent.TurnOver || still >= quietAfter:
		return AwaitingInput
	}
	return ""
}

func (w *watcher) follow(session string) {
	if w.rollout == nil {
		return
	}
	for _, note := range w.rollout.Next(session) {
		if err := addNote(w.dir, note); err != nil {
			w.output.note(err)
		}
	}
}

// finish logs what the agent left behind, and reports whether its terminal is still there.
func (w *watcher) finish(ctx context.Context, ended exit) (open bool) {
	w.follow("")
	// tmux has read all that the agent wrote once it has read this title.
	title := fmt.Sprintf("ended %d", time.Now().UnixNano())
	go func() { _, _ = fmt.Fprintf(os.Stdout, "\x1b]2;%s\a", title) }() // Ctrl-S can hold it up.
	flushed, cancel := context.WithTimeout(ctx, termGrace)
	defer cancel()
	_ = await(flushed, func() (bool, error) { // The screen as it stands is the next best thing.
		screen, err := w.pane.screen(flushed)
		return screen.Title == title, err
	})
	text, err := w.pane.lastScreen(ctx)
	if err != nil {
		return false
	}
	to := w.output.stdout
	if w.kind.Look != nil {
		// The notes tell the story, unless the agent failed or never began.
		if ended.Stopped || (w.state.Started && (ended.Code == 0 || ended.Signalled)) {
			return true
		}
		to = w.output.stderr
	}
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \n"); line != "" {
			_, _ = fmt.Fprintln(to, line) // The log's writer never fails.
		}
	}
	return true
}
