package dispatch

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/errs"
)

// WorkerBegan is the kind of the entry that opens each worker's part of a log.
const WorkerBegan agent.EventKind = "worker"

// fullPage is the bytes of log after which a page ends early, so that long lines cannot make it huge.
const fullPage = 1 << 20

// Entry is one step in a ticket's log. For WorkerBegan, Text names the agent.
type Entry struct {
	agent.Event
	At      time.Time `json:"at,omitzero"`
	Resumed bool      `json:"resumed,omitempty"`
	// Messages is what the person said that this worker was the first to get.
	Messages []string `json:"messages,omitempty"`
}

// Log is a page of the steps of all of a ticket's workers, across its generations.
type Log struct {
	Entries []Entry `json:"entries"`
	// Earlier is the cursor for LogBefore, and is empty at the start. Later is the one for LogAfter.
	Earlier string `json:"previous_cursor,omitempty"`
	Later   string `json:"next_cursor"`
}

// LogBefore gives the steps before a cursor. The empty cursor is the end of the log.
func (d *Dispatcher) LogBefore(ctx context.Context, ticketID, cursor string, limit int) (Log, error) {
	log := Log{Entries: []Entry{}}
	workers, at, offset, err := d.seek(ctx, ticketID, cursor)
	if err != nil || len(workers) == 0 {
		return log, err
	}
	if cursor == "" {
		at, offset = len(workers)-1, -1
	}
	for ; at >= 0; at, offset = at-1, -1 {
		w := workers[at]
		if len(log.Entries) >= limit {
			log.Earlier = cursorAt(w, -1)
			break
		}
		page, err := d.Supervisors.Tail(refOf(w), w.Harness, offset, limit-len(log.Entries))
		if err != nil {
			return log, err
		}
		if log.Entries = append(entries(page.Events), log.Entries...); log.Later == "" {
			log.Later = cursorAt(w, page.End)
		}
		if page.Start > 0 {
			log.Earlier = cursorAt(w, page.Start)
			break
		}
		opening, err := d.opening(ctx, workers, at)
		if err != nil {
			return log, err
		}
		log.Entries = slices.Insert(log.Entries, 0, opening)
	}
	return log, nil
}

// LogAfter gives the steps after a cursor. The empty cursor is the start of the log.
func (d *Dispatcher) LogAfter(ctx context.Context, ticketID, cursor string, limit int) (Log, error) {
	log := Log{Entries: []Entry{}, Later: cursor}
	workers, at, offset, err := d.seek(ctx, ticketID, cursor)
	for err == nil && at < len(workers) && len(log.Entries) < limit {
		w := workers[at]
		if offset < 0 {
			opening, err := d.opening(ctx, workers, at)
			if err != nil {
				return log, err
			}
			log.Entries, log.Later, offset = append(log.Entries, opening), cursorAt(w, 0), 0
			continue
		}
		page, err := d.Supervisors.Follow(refOf(w), w.Harness, offset, limit-len(log.Entries))
		if err != nil {
			return log, err
		}
		log.Entries, log.Later = append(log.Entries, entries(page.Events)...), cursorAt(w, page.End)
		switch {
		case page.End <= offset:
			at, offset = at+1, -1
		case page.End-offset >= fullPage && len(log.Entries) > 0:
			return log, nil
		default:
			offset = page.End
		}
	}
	return log, err
}

// seek lists a ticket's workers, oldest first, and finds the cursor among them.
func (d *Dispatcher) seek(ctx context.Context, ticketID, cursor string) (workers []*db.Worker, at int, offset int64, err error) {
	if workers, err = d.DB.WorkersFor(ctx, ticketID); err != nil || cursor == "" {
		return workers, 0, -1, err
	}
	id, position, _ := strings.Cut(cursor, ":")
	offset, err = strconv.ParseInt(position, 10, 64)
	if at = slices.IndexFunc(workers, func(w *db.Worker) bool { return w.ID == id }); at < 0 || err != nil {
		return nil, 0, 0, errs.Invalidf("%q is not a cursor of this log. Start again without one.", cursor)
	}
	return workers, at, offset, nil
}

func (d *Dispatcher) opening(ctx context.Context, workers []*db.Worker, at int) (Entry, error) {
	w := workers[at]
	run, err := d.DB.Run(ctx, w.RunID)
	if err != nil {
		return Entry{}, err
	}
	told := 0
	if at > 0 && workers[at-1].RunID == w.RunID {
		told = workers[at-1].Told
	}
	return Entry{Event: agent.Event{Kind: WorkerBegan, Text: w.Agent}, At: w.StartedAt, Resumed: w.Resumed, Messages: run.Messages[told:w.Prompted]}, nil
}

func entries(steps []agent.Event) []Entry {
	list := make([]Entry, len(steps))
	for i, step := range steps {
		list[i].Event = step
	}
	return list
}

func cursorAt(w *db.Worker, offset int64) string { return w.ID + ":" + strconv.FormatInt(offset, 10) }
