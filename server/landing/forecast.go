package landing

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/git"
)

// forecaster says how each waiting delivery would merge. Only one refresh runs at a time.
type forecaster struct {
	*delivery.Service
	lanes map[laneKey]*lane
}

type laneKey struct{ path, base string }

// A lane is the waiting deliveries of one base branch.
type lane struct {
	repo    *git.Repo
	waiting []*db.Delivery
	// inputs names all that the last forecast rested on.
	inputs string
	// tried holds the conflicts of each merge that was tried, by its commits.
	tried map[string]*git.ConflictError
	// touched holds the paths of each change, by its commits.
	touched map[string]map[string]bool
}

func (f *forecaster) refresh(ctx context.Context) error {
	open, err := f.DB.OpenDeliveries(ctx)
	if err != nil {
		return err
	}
	waiting := map[laneKey][]*db.Delivery{}
	for _, d := range open {
		if d.Decision != db.PRClosed && len(heads(d)) > 0 {
			key := laneKey{d.ProjectPath, d.BaseBranch}
			waiting[key] = append(waiting[key], d)
		}
	}
	for key, old := range f.lanes {
		for _, d := range old.waiting {
			if !slices.ContainsFunc(waiting[key], func(still *db.Delivery) bool { return still.ID == d.ID }) {
				f.Observe(d, func(seen *delivery.Observed) { seen.Forecast = nil })
			}
		}
	}
	lanes := map[laneKey]*lane{}
	for key, rows := range waiting {
		lanes[key] = cmp.Or(f.lanes[key], &lane{})
		lanes[key].waiting = rows
		f.refreshLane(ctx, lanes[key])
	}
	f.lanes = lanes
	return nil
}

// heads are the commits that a merge would bring in. Work that is not wholly settled has none.
func heads(d *db.Delivery) (shas []string) {
	for _, unit := range d.Included() {
		if unit.FinalSHA == "" {
			return nil
		}
		if unit.Evidence.Files > 0 {
			shas = append(shas, unit.FinalSHA)
		}
	}
	return shas
}

func (f *forecaster) refreshLane(ctx context.Context, l *lane) {
	targets, err := l.targets(ctx)
	inputs := fmt.Sprint(targets)
	for _, d := range l.waiting {
		inputs += fmt.Sprint(d.ID, d.PRURL, heads(d))
	}
	if err == nil && inputs == l.inputs {
		return
	}
	var forecasts []*delivery.Forecast
	if err == nil {
		forecasts, err = l.forecast(ctx, targets)
	}
	if err != nil { // It may pass, so it is tried again, but announced once.
		if inputs += err.Error(); inputs == l.inputs {
			return
		}
	}
	l.inputs = inputs
	for i, d := range l.waiting {
		f.Observe(d, func(seen *delivery.Observed) {
			if err != nil {
				seen.Forecast = &delivery.Forecast{Conflicts: []string{}, Collisions: []delivery.Collision{}, Unknown: err.Error()}
			} else {
				seen.Forecast = forecasts[i]
			}
		})
	}
}

// targets gives the base's commit for local merges under false, and for pull requests under true.
func (l *lane) targets(ctx context.Context) (targets map[bool]string, err error) {
	if l.repo == nil {
		if l.repo, err = git.Open(ctx, l.waiting[0].ProjectPath); err != nil {
			return nil, err
		}
	}
	targets = map[bool]string{}
	for _, d := range l.waiting {
		if _, known := targets[d.PRURL != ""]; !known {
			if targets[d.PRURL != ""], err = delivery.Target(ctx, l.repo, d); err != nil {
				return nil, err
			}
		}
	}
	return targets, nil
}
