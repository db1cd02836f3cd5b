package worker

import (
	"slices"
	"time"

	"switchyard/server/agent"
)

// One page reads at most so much, so a page can be short, even empty, before the log is at its end.
const (
	pageEvents = 1000
	pageBytes  = 4 << 20
)

// Page is the events of the lines between two byte offsets of a log. Older ones remain while Start is above 0.
type Page struct {
	Events []agent.Event `json:"events"`
	Start  int64         `json:"start"`
	End    int64         `json:"end"`
}

// Activity is a glance at a worker's log.
type Activity struct {
	// Last is the latest thing that the agent said or did. Its Kind is empty when there is none yet.
	Last      agent.Event
	Size      int64
	WrittenAt time.Time
	// Awaiting is empty while the agent works, else AwaitingInput or AwaitingDialog. Only an interactive one waits.
	Awaiting string
	// LastAt is the last sign of life, the worker's start included.
	LastAt time.Time
}

// What an interactive agent can wait for.
const (
	AwaitingInput  = "input"  // its turn has ended
	AwaitingDialog = "dialog" // a person must answer in its terminal
)

// Tail returns about limit events that end at an offset, or at the end of the log for -1. A line is never split.
func (s *Supervisors) Tail(ref Ref, harness string, before int64, limit int) (Page, error) {
	return withLog(s.Dir(ref), harness, func(l *logView) (Page, error) { return l.tail(before, limit) })
}

func (l *logView) tail(before int64, limit int) (Page, error) {
	if before < 0 || before > l.size {
		before = l.size
	}
	page := Page{Events: []agent.Event{}}
	err := l.backward(before, func(line []byte, start, end int64) bool {
		events := l.events(line)
		slices.Reverse(events)
		page.Events, page.Start, page.End = append(page.Events, events...), start, max(page.End, end)
		return page.hasRoom(limit)
	})
	slices.Reverse(page.Events)
	return page, err
}

// Follow returns about limit events that start at an offset, which is 0 or the End of an earlier page.
func (s *Supervisors) Follow(ref Ref, harness string, from int64, limit int) (Page, error) {
	return withLog(s.Dir(ref), harness, func(l *logView) (Page, error) {
		from = min(max(from, 0), l.size)
		page := Page{Events: []agent.Event{}, Start: from, End: from}
		err := l.forward(from, func(line []byte, end int64) bool {
			page.Events, page.End = append(page.Events, l.events(line)...), end
			return page.hasRoom(limit)
		})
		return page, err
	})
}

func (p *Page) hasRoom(limit int) bool {
	return len(p.Events) < min(limit, pageEvents) && p.End-p.Start < pageBytes
}

// Activity reads only the end of the log.
func (s *Supervisors) Activity(ref Ref, harness string) (Activity, error) {
	// Read before the log, so that an agent is not seen waiting without its last message. The agent can spoil the
	// file, which must not keep its worker from being watched.
	terminal, _ := readRecord[terminalState](s.Dir(ref), terminalFile)
	return withLog(s.Dir(ref), harness, func(l *logView) (Activity, error) {
		activity := Activity{Size: l.size, WrittenAt: l.written, LastAt: l.written}
		if terminal != nil {
			if activity.Awaiting = terminal.Awaiting; terminal.At.After(l.written) {
				activity.LastAt = terminal.At
			}
		}
		err := l.backward(l.size, func(line []byte, start, _ int64) bool {
			for _, event := range l.events(line) {
				// A tool's call says more about the work than its output does.
				if event.Kind == agent.ToolCall || (event.Kind != agent.ToolResult && event.Kind != agent.Said && event.Text != "") {
					activity.Last = event
				}
			}
			return activity.Last.Kind == "" && l.size-start < pageBytes
		})
		return activity, err
	})
}
