package dispatch

import (
	"context"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/ticket"
)

// Capture has an agent write free text up as tickets. The text is filed as a ticket first, the note, so that it is
// safe and has a card whatever becomes of the agent. The tickets that the agent claims are armed when it ends.
func (d *Dispatcher) Capture(ctx context.Context, text, dir string, filing Filing) (*ticket.Ticket, error) {
	filing.Start = false
	if filing.Name, filing.Body = TitleAndBody(text); filing.Name == "" {
		return nil, errs.Invalidf("The prompt is empty. Write what you want done.")
	}
	if !filepath.IsAbs(dir) {
		return nil, errs.Invalidf("project_dir must be a full path, not %q.", dir)
	}
	draft := &ticket.Ticket{Shuttle: &ticket.Shuttle{ProjectDir: dir}}
	filing.apply(draft.Shuttle)
	in, err := d.preflight(ctx, draft, "")
	if err == nil {
		err = d.Deliveries.Admit(in.ID)
	}
	if err != nil {
		return nil, err
	}
	note, err := d.fileIn(ctx, in, dir, filing)
	if err != nil {
		return nil, err
	}
	run := d.Deliveries.NewRun(in.ID, []string{note.ID}, delivery.Order{Message: text})
	run.Capture = true
	defer d.announce(note.Key)
	return note, d.Deliveries.LaunchShared(context.WithoutCancel(ctx), run)
}

const titleLimit = 90

// TitleAndBody takes the first line as the title. One that is too long is cut at a word, and kept whole in the body.
func TitleAndBody(text string) (title, body string) {
	text = strings.TrimSpace(text)
	title, body, _ = strings.Cut(text, "\n")
	title = strings.TrimSpace(strings.TrimPrefix(title, "# "))
	letters := []rune(title)
	if len(letters) <= titleLimit {
		return title, strings.TrimLeft(body, "\n")
	}
	title = string(letters[:titleLimit])
	if space := strings.LastIndexByte(title, ' '); space > len(title)/2 {
		title = title[:space]
	}
	return title + "…", text
}

// Claim keeps every other worker off a ticket until the run of this one ends.
func (d *Dispatcher) Claim(ctx context.Context, ref, workerID string) (*ticket.Ticket, error) {
	t, release, err := d.takeToRun(ctx, ref)
	if err != nil {
		return nil, err
	}
	defer release()
	now, err := d.DB.Activity(ctx)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(now.Runs, func(run *db.Run) bool { return run.WorkerID == workerID })
	if at < 0 || workerID == "" {
		return nil, errs.NotFoundf("No worker with the id %q is running. A worker's id is the last part of its SWITCHYARD_WORKER_DIR.", workerID)
	}
	run, other := now.Runs[at], now.RunOf[t.Key]
	if other != nil && other != run || now.DeliveryOf[t.Key] != nil || claimed(now, t) && t.Shuttle.Runtime.ClaimedBy != run.ID {
		return nil, alreadyRunning()
	}
	return d.Tickets.Update(ctx, t.Key, func(edit *ticket.Edit) error { return MarkClaimed(edit, run.ID) })
}

// MarkClaimed writes a claim into the ticket itself, so that it needs no server and is seen before any later arming.
func MarkClaimed(edit *ticket.Edit, runID string) error {
	t := edit.Ticket
	if t.Status != ticket.Open && (t.Shuttle == nil || t.Shuttle.Runtime.ClaimedBy != runID) {
		return errs.New(errs.Conflict, "already_armed", "“%s” is %s, so it may have a worker already. Only a ticket with status: open can be claimed.", t.Name, t.Status)
	}
	if t.ID == "" {
		edit.Set("id", ticket.NewID())
	}
	edit.Set("shuttle.runtime.claimed_by", runID)
	return nil
}

func claimed(now *db.Activity, t *ticket.Ticket) bool {
	return t.Shuttle != nil && slices.ContainsFunc(now.Runs, func(run *db.Run) bool { return run.ID == t.Shuttle.Runtime.ClaimedBy })
}

// armCaptured arms what a capture claimed, to run as its note would have. The claims hold until the run has ended, so
// this can be repeated after a crash.
func (d *Dispatcher) armCaptured(ctx context.Context, run *db.Run) (keys []string, err error) {
	if err := d.Tickets.Scan(ctx); err != nil {
		return nil, err
	}
	note := d.Tickets.Get(run.TicketIDs[0])
	for _, t := range d.Tickets.All() {
		if t.Shuttle == nil || t.Shuttle.Runtime.ClaimedBy != run.ID {
			continue
		}
		keys = append(keys, t.Key)
		_, err := d.Tickets.Update(ctx, t.Key, func(edit *ticket.Edit) error {
			if note != nil && note.Shuttle != nil {
				inherit(edit, note.Shuttle)
			}
			if d.complete(edit); edit.Ticket.Status == ticket.Open && edit.Ticket.Kind() != ticket.Pinned {
				edit.MoveTo(ticket.Active, d.Now())
			}
			return nil
		})
		if err != nil {
			slog.Warn("a captured ticket stays unarmed, and its card says why", "ticket", t.Path, "error", err)
		}
	}
	return keys, nil
}

func inherit(edit *ticket.Edit, note *ticket.Shuttle) {
	if own := edit.Ticket.Shuttle; own != nil && own.Agent == "" && note.Agent != "" {
		edit.Set("shuttle.agent", note.Agent)
	}
	if own := edit.Ticket.Shuttle; own != nil && own.Effort == "" && note.Effort != "" {
		edit.Set("shuttle.effort", note.Effort)
	}
}

// dropNote deletes a note that other tickets have taken the place of. Like any ticket, it can be restored.
func (d *Dispatcher) dropNote(ctx context.Context, run *db.Run, captured []string) {
	if note := run.TicketIDs[0]; !slices.Contains(captured, note) {
		if err := d.Tickets.Delete(ctx, note); err != nil {
			slog.Warn("a capture's note stays in the backlog", "ticket", note, "error", err)
		}
	}
}
