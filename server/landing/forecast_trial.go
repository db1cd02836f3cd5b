package landing

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/git"
)

// trials is one pass over a lane. It reuses what the last pass found, and leaves only what it used for the next.
type trials struct {
	*lane
	trial *git.Trial
	known map[string]*git.ConflictError
	paths map[string]map[string]bool
}

func (l *lane) forecast(ctx context.Context, targets map[bool]string) (forecasts []*delivery.Forecast, err error) {
	t := trials{lane: l, known: l.tried, paths: l.touched}
	if t.trial, err = l.repo.NewTrial(); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, t.trial.Close()) }()
	l.tried, l.touched = map[string]*git.ConflictError{}, map[string]map[string]bool{}

	for i, d := range l.waiting {
		forecast := &delivery.Forecast{Conflicts: []string{}, Collisions: []delivery.Collision{}}
		if forecasts = append(forecasts, forecast); d.PRURL == "" {
			if err := t.againstBase(ctx, d, targets[false], forecast); err != nil {
				return nil, err
			}
		}
		for j, earlier := range l.waiting[:i] {
			files, err := t.collide(ctx, cmp.Or(targets[d.PRURL != ""], d.Included()[0].BaseSHA), earlier, d)
			if err != nil {
				return nil, err
			}
			if len(files) > 0 {
				forecast.Collisions = append(forecast.Collisions, collision(earlier, files))
				forecasts[j].Collisions = append(forecasts[j].Collisions, collision(d, files))
			}
		}
	}
	return forecasts, nil
}

func collision(with *db.Delivery, files []string) delivery.Collision {
	unit := with.Included()[0]
	return delivery.Collision{DeliveryID: with.ID, TicketID: unit.TicketIDs[0], Title: unit.Titles[0], Files: files}
}

func (t trials) againstBase(ctx context.Context, d *db.Delivery, onto string, forecast *delivery.Forecast) error {
	forecast.BaseSHA = onto
	for _, head := range heads(d) {
		files, err := t.conflicts(ctx, onto, head)
		if err != nil {
			return err
		}
		forecast.Conflicts = append(forecast.Conflicts, files...)
	}
	if len(forecast.Conflicts) > 0 {
		return nil
	}
	files, err := t.conflicts(ctx, slices.Concat([]string{onto}, heads(d))...)
	forecast.Conflicts, forecast.AmongUnits = append(forecast.Conflicts, files...), len(files) > 0
	return err
}

// collide names the files in which two deliveries conflict once both are on the base. Work that conflicts with the base
// itself has to change first, and collides with nothing until then.
func (t trials) collide(ctx context.Context, onto string, a, b *db.Delivery) ([]string, error) {
	if near, err := t.near(ctx, a, b); err != nil || !near {
		return nil, err
	}
	for _, d := range []*db.Delivery{a, b} {
		if files, err := t.conflicts(ctx, slices.Concat([]string{onto}, heads(d))...); err != nil || len(files) > 0 {
			return nil, err
		}
	}
	return t.conflicts(ctx, slices.Concat([]string{onto}, heads(a), heads(b))...)
}

// near spares the trial where two changes cannot conflict: neither touches a file of the other's, a file where the other
// has a folder, or a folder that the other moves files out of.
func (t trials) near(ctx context.Context, a, b *db.Delivery) (bool, error) {
	ours, err := t.touchedBy(ctx, a)
	if err != nil {
		return false, err
	}
	theirs, err := t.touchedBy(ctx, b)
	for name, claimed := range ours {
		if also, met := theirs[name]; met && (claimed || also) {
			return true, nil
		}
	}
	return false, err
}

// touchedBy maps to true what a delivery changes, and to false the other folders above that.
func (t trials) touchedBy(ctx context.Context, d *db.Delivery) (map[string]bool, error) {
	key := strings.Join(heads(d), " ")
	touched := t.touched[key]
	if touched == nil {
		touched = t.paths[key]
	}
	if touched != nil {
		t.touched[key] = touched
		return touched, nil
	}
	touched = map[string]bool{}
	for _, unit := range d.Included() {
		changes, err := t.repo.Changes(ctx, unit.BaseSHA, unit.FinalSHA)
		if err != nil {
			return nil, err
		}
		for _, change := range changes {
			from := cmp.Or(change.OldPath, change.Path)
			touched[change.Path], touched[from] = true, true
			for dir := path.Dir(change.Path); dir != "."; dir = path.Dir(dir) {
				if !touched[dir] {
					touched[dir] = false
				}
			}
			for dir := path.Dir(from); dir != "." && !strings.HasPrefix(change.Path, dir+"/"); dir = path.Dir(dir) {
				touched[dir] = true
			}
		}
	}
	t.touched[key] = touched
	return touched, nil
}

// conflicts merges the other commits into the first, in turn.
func (t trials) conflicts(ctx context.Context, commits ...string) ([]string, error) {
	key := strings.Join(commits, " ")
	conflict := cmp.Or(t.tried[key], t.known[key])
	if conflict == nil {
		_, err := t.trial.Merge(ctx, commits[0], commits[1:]...)
		var failed bool
		switch conflict, failed = errors.AsType[*git.ConflictError](err); {
		case err == nil:
			conflict = &git.ConflictError{}
		case !failed:
			return nil, err
		case len(conflict.Files) == 0: // git names no file for some moves of folders.
			conflict.Files = []string{"."}
		}
	}
	t.tried[key] = conflict
	return conflict.Files, nil
}
