package landing

import (
	"context"
	"reflect"
	"slices"
	"time"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/github"
	"switchyard/server/project"
)

// The wait before the next question about a pull request doubles from soonest for as long as nothing changes.
const (
	soonest     = 10 * time.Second
	whileActive = time.Minute // checks run, or a merge waits for them
	whileQuiet  = 5 * time.Minute
	whileClosed = 30 * time.Minute
	// afterLimit is how long GitHub is asked nothing once it has spoken of a rate limit.
	afterLimit = 10 * time.Minute
	// checksGrace is how long a pull request with no checks is given to get some, before it counts as green.
	checksGrace = 2 * time.Minute
)

// watcher follows pull requests, one question at a time. Only one round runs at a time.
type watcher struct {
	*delivery.Service
	pulls      map[string]*watched
	quietUntil time.Time
}

type watched struct {
	row  *db.Delivery
	seen delivery.PullWatch
	next time.Time
	wait time.Duration
	// sifted is the standing in which a follow-up last found nothing to send.
	sifted github.Standing
}

func (w *watcher) round(ctx context.Context) error {
	open, err := w.DB.OpenDeliveries(ctx)
	if err != nil {
		return err
	}
	linked, err := w.DB.LinkedDeliveries(ctx)
	if err != nil {
		return err
	}
	pulls := map[string]*watched{}
	for _, d := range slices.Concat(open, linked) {
		if d.PRURL == "" || d.Decision == db.Building {
			continue
		}
		p := w.pulls[d.ID]
		if p == nil {
			p = &watched{next: w.Now().Add(soonest)}
		} else if p.row.Decision != d.Decision || (p.row.Approval == nil) != (d.Approval == nil) {
			p.wait, p.next = 0, w.Now()
		}
		p.row, pulls[d.ID] = d, p
		if now := w.Now(); d.Operation == "" && !now.Before(p.next) && !now.Before(w.quietUntil) && w.Admit(d.ProjectID) == nil {
			w.look(ctx, p)
		}
	}
	for id, p := range w.pulls {
		if pulls[id] == nil {
			w.Observe(p.row, func(seen *delivery.Observed) { seen.Pull = nil })
		}
	}
	w.pulls = pulls
	return nil
}

func (w *watcher) look(ctx context.Context, p *watched) {
	standing, err := w.Standing(ctx, p.row)
	if err == nil {
		if !reflect.DeepEqual(standing, p.seen.Standing) {
			p.wait = 0
		}
		p.seen = delivery.PullWatch{Standing: standing, At: w.Now()}
		err = w.answer(ctx, p)
	} else if errs.From(err).Reason == github.Failed {
		// A token that may not read checks can still learn of a merge.
		if pull, err := w.GitHub.View(ctx, p.row.PRURL); err == nil {
			_, _ = w.align(ctx, p.row, github.Standing{State: pull.State, Draft: pull.Draft, BaseBranch: pull.BaseBranch}) // The first failure is shown.
		}
	}
	limit := whileQuiet
	switch {
	case errs.Is(err, "gh_failed"):
		if p.seen.Failure = errs.From(err); p.seen.Failure.Reason == github.RateLimited {
			w.quietUntil = w.Now().Add(afterLimit)
		}
	case p.seen.State == github.Closed:
		limit = whileClosed
	case p.seen.Count(github.CheckPending) > 0 || p.row.Approval != nil:
		limit = whileActive
	}
	p.wait = min(max(soonest, 2*p.wait), limit)
	p.next = w.Now().Add(p.wait)
	seen := p.seen
	w.Observe(p.row, func(observed *delivery.Observed) { observed.Pull = &seen })
}

// align has the delivery ask GitHub for itself, if its row says something else than was just seen.
func (w *watcher) align(ctx context.Context, d *db.Delivery, seen github.Standing) (asked bool, err error) {
	retargeted := slices.ContainsFunc(d.Warnings, func(w *errs.Error) bool { return w.Code == "pr_retargeted" })
	switch {
	case d.Ended() && seen.State == github.Merged:
		return true, decide(ctx, w.Service, d, delivery.Request{Action: delivery.CheckLink, By: delivery.Watch})
	case d.Ended():
		return true, nil
	case seen.State == github.Merged, (seen.State == github.Closed) != (d.Decision == db.PRClosed),
		seen.Draft != d.PRDraft, (seen.BaseBranch != d.BaseBranch) != retargeted:
		return true, decide(ctx, w.Service, d, delivery.Request{Action: delivery.PollMerge, By: delivery.Watch})
	}
	return false, nil
}

// answer takes the one step, if any, that what was just seen calls for.
func (w *watcher) answer(ctx context.Context, p *watched) error {
	d, seen := p.row, &p.seen
	if asked, err := w.align(ctx, d, seen.Standing); asked || seen.State != github.Open || d.AutoPending {
		return err
	}
	settings, err := w.Projects.Settings(ctx, d.ProjectID)
	if err != nil {
		return err
	}
	if d.Approval != nil && (seen.HeadSHA != d.DeliverySHA || w.green(d, seen, settings)) { // A head that moved is refused, and the card says so.
		return decide(ctx, w.Service, d, delivery.Request{Action: delivery.MergePR, By: delivery.Approval})
	}
	calm := d.Trouble == nil && d.ImplementationOutcome == db.WorkSucceeded && d.Decision != db.PRFailed
	if !calm || d.Rounds.FollowUps >= settings.FollowUps || !seen.HasNews(d) || reflect.DeepEqual(p.sifted, seen.Standing) {
		return nil
	}
	if err := delivery.CheckUntriaged(ctx, w.Tickets, d); err != nil {
		return err
	}
	if err = decide(ctx, w.Service, d, delivery.Request{Action: delivery.FollowUp, By: delivery.Watch}); errs.Is(err, "nothing_to_send") {
		p.sifted = seen.Standing
	}
	return err
}

func (w *watcher) green(d *db.Delivery, seen *delivery.PullWatch, settings project.Settings) bool {
	return seen.Green() && !delivery.ChecksDue(d, settings) && !d.CheckAgainst() && (len(seen.Checks) > 0 || w.Now().Sub(d.Approval.At) >= checksGrace)
}
