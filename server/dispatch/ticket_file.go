package dispatch

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/project"
	"switchyard/server/ticket"
)

// Filing is a new ticket as a person describes it.
type Filing struct {
	Name      string   `json:"name"`
	Body      string   `json:"body"`
	Start     bool     `json:"start"`
	DependsOn []string `json:"depends_on"`
	Tags      []string `json:"tags"`
	Manner
}

// File writes a ticket for this host into a project's store. With Start it is armed, and the loop takes it from there.
func (d *Dispatcher) File(ctx context.Context, projectID string, filing Filing) (*ticket.Ticket, error) {
	in, err := d.Projects.Get(projectID)
	if err != nil {
		return nil, err
	}
	return d.fileIn(ctx, in, in.Path, filing)
}

func (d *Dispatcher) fileIn(ctx context.Context, in project.Project, dir string, filing Filing) (_ *ticket.Ticket, err error) {
	if err := refuseNUL(filing.texts()...); err != nil {
		return nil, err
	}
	if !slices.Contains(d.Projects.Stores(), in.Store) {
		// A project that was listed by hand gets its store with its first ticket.
		if in, err = d.Projects.Add(ctx, in.Path); err != nil {
			return nil, err
		}
	}
	block := &ticket.Shuttle{Host: d.Host, ProjectDir: dir}
	filing.apply(block)
	draft := ticket.Draft{Name: filing.Name, Body: filing.Body, Status: ticket.Open, Tags: filing.Tags, Shuttle: block}
	if draft.DependsOn, err = d.resolve(filing.DependsOn); err != nil {
		return nil, err
	}
	if filing.Start {
		draft.Status = ticket.Active
	}
	return d.Tickets.Create(ctx, in.Store, draft)
}

// resolve turns what a person typed into ids, which survive a rename. A name that matches nothing yet is kept: the
// card then says that it is missing.
func (d *Dispatcher) resolve(refs []string) (ids []string, err error) {
	for _, ref := range refs {
		t, err := d.Tickets.Find(ref)
		switch {
		case strings.TrimSpace(ref) == "":
			return nil, errs.Invalidf("depends_on holds an empty name. Name a ticket by its id or slug, or leave the item out.")
		case errs.Is(err, "not_found"):
			ids = append(ids, ref)
		case err != nil:
			return nil, err
		default:
			ids = append(ids, cmp.Or(t.ID, t.Slug))
		}
	}
	return ids, nil
}

// Amendment changes the fields that are not nil.
type Amendment struct {
	Name      *string   `json:"name"`
	Body      *string   `json:"body"`
	Tags      *[]string `json:"tags"`
	DependsOn *[]string `json:"depends_on"`
	Manner
	// Version, when set, must be that of the file: an edit made meanwhile is never overwritten.
	Version string `json:"version"`
}

// Amend edits a ticket's own keys and leaves the rest of its file as it is.
func (d *Dispatcher) Amend(ctx context.Context, ref string, change Amendment) (*ticket.Ticket, error) {
	t, err := d.own(ref)
	if err != nil {
		return nil, err
	}
	if change.Name != nil && strings.TrimSpace(*change.Name) == "" {
		return nil, errs.Invalidf("A ticket needs a name.")
	}
	texts := append(change.texts(), orZero(change.Name), orZero(change.Body))
	if err := refuseNUL(slices.Concat(texts, orZero(change.Tags), orZero(change.DependsOn))...); err != nil {
		return nil, err
	}
	now, err := d.DB.Activity(ctx)
	if err != nil {
		return nil, err
	}
	return d.Tickets.Update(ctx, t.Key, func(edit *ticket.Edit) error {
		if change.Version != "" && change.Version != edit.Version {
			return errs.Coded(errs.Conflict, "ticket_changed", nil)
		}
		if change.Name != nil {
			edit.Set("name", strings.TrimSpace(*change.Name))
		}
		if change.Body != nil {
			edit.SetBody(*change.Body)
		}
		if err := d.amendManner(edit, change.Manner, now.RunOf[t.Key] != nil); err != nil {
			return err
		}
		if change.Tags != nil {
			setOrUnset(edit, "tags", *change.Tags, len(*change.Tags) == 0)
		}
		if change.DependsOn == nil {
			return nil
		}
		ids, err := d.resolve(*change.DependsOn)
		setOrUnset(edit, "depends_on", ids, len(ids) == 0)
		return err
	})
}

func refuseNUL(texts ...string) error {
	if strings.ContainsRune(strings.Join(texts, ""), 0) {
		return errs.Invalidf("A ticket cannot hold a NUL character. Remove it and try again.")
	}
	return nil
}

func orZero[T any](value *T) T { return *cmp.Or(value, new(T)) }

func setOrUnset(edit *ticket.Edit, key string, value any, empty bool) {
	if empty {
		edit.Unset(key)
	} else {
		edit.Set(key, value)
	}
}

// Rewrite replaces a ticket's whole file, which is how an unreadable one is mended.
func (d *Dispatcher) Rewrite(ctx context.Context, ref, text, version string) (*ticket.Ticket, error) {
	t, err := d.own(ref)
	if err = cmp.Or(err, refuseNUL(text)); err != nil {
		return nil, err
	}
	return d.Tickets.Replace(ctx, t.Key, text, version)
}

// Identify gives an id to a ticket that has none, or a new one to the second of two that share one.
func (d *Dispatcher) Identify(ctx context.Context, ref string) (*ticket.Ticket, error) {
	t, err := d.own(ref)
	if err != nil || t.Key == t.ID {
		return t, err
	}
	return d.Tickets.Update(ctx, t.Key, func(edit *ticket.Edit) error {
		edit.Set("id", ticket.NewID())
		return nil
	})
}

// Delete removes the file of a ticket that is not running. An open delivery stays on the board with its commits, and
// the warning says so.
func (d *Dispatcher) Delete(ctx context.Context, ref string) (warning *errs.Error, err error) {
	t, release, err := d.take(ctx, ref)
	if err != nil {
		return nil, err
	}
	defer release()
	now, err := d.DB.Activity(ctx)
	if err != nil {
		return nil, err
	}
	if now.RunOf[t.Key] != nil {
		return nil, errs.New(errs.Conflict, "already_running", "“%s” is running. Stop it, then delete it.", t.Name)
	}
	if row := now.DeliveryOf[t.Key]; row != nil && row.UnitOf(t.Key).DeliveryOutcome != db.Unchanged {
		warning = errs.Refusal("unmerged_work", errs.Args{"Branch": row.UnitOf(t.Key).Branch})
	}
	return warning, d.Tickets.Delete(ctx, t.Key)
}
