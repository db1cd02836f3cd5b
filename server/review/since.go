package review

import (
	"context"
	"slices"

	"switchyard/db"
)

// WasReviewed reports whether Since has anything to measure from.
func (s *Service) WasReviewed(ctx context.Context, d *db.Delivery) (bool, error) {
	reviewed, err := s.DB.Reviewed(ctx, d.ID)
	return slices.ContainsFunc(d.Included(), func(unit *db.Unit) bool { return len(lastReviewed(reviewed, unit)) > 0 }), err
}

// narrow starts each span at what was last reviewed, replayed on the unit's present base.
func (s *Service) narrow(ctx context.Context, view *View) error {
	reviewed, err := s.DB.Reviewed(ctx, view.Delivery.ID)
	if err != nil {
		return err
	}
	for i := range view.Spans {
		span := &view.Spans[i]
		for _, commit := range lastReviewed(reviewed, view.Delivery.Units[span.Unit]) {
			// Of a commit that git has pruned nothing can be left out, so its work shows again.
			if found, err := view.repo.Tip(ctx, commit); err != nil {
				return err
			} else if found == "" {
				continue
			}
			if span.From, err = view.repo.Replay(ctx, commit, span.From); err != nil {
				return err
			}
		}
	}
	return nil
}

// lastReviewed gives a unit's settled commit in the newest review that had one. A continuation joins several units in
// one, and so may have several.
func lastReviewed(reviewed []*db.Delivery, unit *db.Unit) (commits []string) {
	for _, d := range reviewed {
		for _, before := range d.Included() {
			if before.FinalSHA != "" && slices.Contains(unit.TicketIDs, before.TicketIDs[0]) {
				commits = append(commits, before.FinalSHA)
			}
		}
		if len(commits) > 0 {
			break
		}
	}
	return commits
}
