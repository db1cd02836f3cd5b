package delivery

import (
	"slices"
	"time"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/github"
)

// Observed is what was last seen around an open delivery. It is kept in memory, and no action takes it for the present state.
type Observed struct {
	Forecast *Forecast
	Pull     *PullWatch
}

// Forecast says how a merge would go now.
type Forecast struct {
	// BaseSHA is the commit that the work was tried on. It is empty for a pull request, whose base GitHub judges.
	BaseSHA   string   `json:"base_sha"`
	Conflicts []string `json:"conflicts"`
	// AmongUnits says that the conflicts are between the delivery's own units.
	AmongUnits bool        `json:"among_units"`
	Collisions []Collision `json:"collisions"`
	// Unknown is why it could not be worked out.
	Unknown string `json:"unknown,omitempty"`
}

// Collision is another waiting delivery that cannot land together with this one.
type Collision struct {
	DeliveryID string   `json:"delivery_id"`
	TicketID   string   `json:"ticket_id"`
	Title      string   `json:"title"`
	Files      []string `json:"files"`
}

// PullWatch is a pull request as GitHub last described it.
type PullWatch struct {
	github.Standing
	// At is zero until GitHub has answered once. Failure is why the latest question got no answer.
	At      time.Time
	Failure *errs.Error
}

// Count counts the checks in one state.
func (p *PullWatch) Count(state string) (n int) {
	for _, check := range p.Checks {
		if check.State == state {
			n++
		}
	}
	return n
}

// Conflicts reports whether GitHub says that it cannot be merged as it is.
func (p *PullWatch) Conflicts() bool { return p.Mergeable == "CONFLICTING" }

// Behind reports whether GitHub wants the base merged into it first.
func (p *PullWatch) Behind() bool { return p.MergeState == "BEHIND" }

// Stuck reports whether waiting longer will not get it merged.
func (p *PullWatch) Stuck() bool {
	return p.Behind() || p.Failure != nil && p.Failure.Reason != github.RateLimited
}

// Green reports whether nothing on GitHub stands against a merge.
func (p *PullWatch) Green() bool {
	return p.Failure == nil && p.State == github.Open && !p.Draft && p.Count(github.CheckPassed) == len(p.Checks) &&
		p.ReviewDecision != "CHANGES_REQUESTED" && (p.MergeState == "CLEAN" || p.MergeState == "HAS_HOOKS")
}

// Approved reports whether its reviewers have agreed and only the merge is left.
func (p *PullWatch) Approved() bool { return p.Green() && p.ReviewDecision == "APPROVED" }

// HasNews reports whether there is a failure or a comment that the agent has not been given.
func (p *PullWatch) HasNews(d *db.Delivery) bool {
	return p.Count(github.CheckFailed) > 0 && !slices.Contains(d.Rounds.Passed, p.HeadSHA) ||
		slices.ContainsFunc(p.Threads, func(thread github.Thread) bool { return anyNew(d, thread.Comments) })
}

func anyNew(d *db.Delivery, comments []github.Comment) bool {
	return slices.ContainsFunc(comments, func(c github.Comment) bool { return !slices.Contains(d.Rounds.Passed, c.ID) })
}

// Observe changes what is known around a delivery. Replace a part; never change one in place.
func (s *Service) Observe(d *db.Delivery, edit func(*Observed)) {
	s.mu.Lock()
	seen := s.observed[d.ID]
	if edit(&seen); seen == (Observed{}) {
		delete(s.observed, d.ID)
	} else {
		s.observed[d.ID] = seen
	}
	s.mu.Unlock()
	s.Events.Publish(events.Event{Type: events.TicketChanged, ProjectID: d.ProjectID, TicketKeys: d.TicketIDs})
}

func (s *Service) observedOf(d *db.Delivery) Observed {
	if d.Ended() {
		return Observed{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	seen := s.observed[d.ID]
	if d.PRURL == "" {
		seen.Pull = nil
	}
	return seen
}
