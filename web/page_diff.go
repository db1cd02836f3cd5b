package web

import (
	"cmp"
	"context"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"switchyard/server/errs"
	"switchyard/server/review"
	"switchyard/views"
)

const patchPage = 1000

// diffVersion changes when a card's diff is another: a new generation, a worktree that is whole, or a settled commit.
func diffVersion(card views.Card) string {
	d := cmp.Or(card.Delivery, card.Last)
	if d == nil || d.Plan != nil {
		return ""
	}
	version := d.ID + d.SettledAt.String()
	for _, unit := range d.Units {
		version += unit.FinalSHA[:min(len(unit.FinalSHA), 4)]
	}
	return version
}

// changesTab shows a failure in place, so that a repository which cannot be read does not take the card away.
func (s *Server) changesTab(ctx context.Context, card views.Card, deliveryID string) templ.Component {
	version := pinnedDiff
	if deliveryID == "" {
		if version = diffVersion(card); version == "" {
			return views.ChangesTab(version, views.Empty("no-changes", "history.none"))
		}
		deliveryID = cmp.Or(card.Delivery, card.Last).ID
	}
	screen, err := s.openReview(ctx, deliveryID, "")
	if err != nil {
		return views.ChangesTab(version, views.Problem(errs.From(err)))
	}
	return views.ChangesTab(version, views.Changes(screen))
}

// openReview shows work that is still open since its last review, unless a scope is given.
func (s *Server) openReview(ctx context.Context, deliveryID string, scope review.Scope) (views.Review, error) {
	d, err := s.Deliveries.Get(ctx, deliveryID)
	if err != nil {
		return views.Review{}, err
	}
	reviewed, err := s.Review.WasReviewed(ctx, d.Delivery)
	if err != nil {
		return views.Review{}, err
	}
	if !reviewed || scope == "" && d.Ended() {
		scope = review.All
	}
	scope = cmp.Or(scope, review.Since)
	view, err := s.Review.Open(ctx, deliveryID, scope)
	if err != nil {
		return views.Review{}, err
	}
	screen, err := s.withComments(ctx, view)
	screen.Scope, screen.Reviewed = scope, reviewed
	return screen, err
}

func (s *Server) withFiles(ctx context.Context, view *review.View) (views.Review, error) {
	files, err := s.Review.Files(ctx, view)
	return views.Review{Delivery: s.Deliveries.Snapshot(view.Delivery), Spans: view.Spans, Files: files}, err
}

func (s *Server) withComments(ctx context.Context, view *review.View) (views.Review, error) {
	screen, err := s.withFiles(ctx, view)
	if err == nil {
		screen.Comments, err = s.Review.Comments(ctx, view)
	}
	return screen, err
}

// shownView is the comparison that the page was drawn from.
func (s *Server) shownView(c *fiber.Ctx) (*review.View, error) {
	return s.Review.Reopen(c.UserContext(), c.Params("delivery"), c.FormValue("at"))
}

func (s *Server) shownFiles(c *fiber.Ctx) (views.Review, error) {
	view, err := s.shownView(c)
	if err != nil {
		return views.Review{}, err
	}
	return s.withFiles(c.UserContext(), view)
}

func (s *Server) showChanges(c *fiber.Ctx) error {
	scope, err := readScope(c)
	if err != nil {
		return err
	}
	screen, err := s.openReview(c.UserContext(), c.Params("delivery"), scope)
	if err != nil {
		return err
	}
	return render(c, views.Changes(screen))
}

func (s *Server) showDiffFiles(c *fiber.Ctx) error {
	screen, err := s.shownFiles(c)
	if err != nil {
		return err
	}
	return render(c, views.DiffFiles(screen, max(0, c.QueryInt("offset")), c.Query("toward")))
}

func (s *Server) showTree(c *fiber.Ctx) error {
	screen, err := s.shownFiles(c)
	if err != nil {
		return err
	}
	branch := review.Branch{Start: c.QueryInt("start"), End: c.QueryInt("end"), Depth: c.QueryInt("depth")}
	return render(c, views.Tree(screen, branch, c.Query("filter")))
}

func (s *Server) showPatch(c *fiber.Ctx) error {
	view, err := s.shownView(c)
	if err != nil {
		return err
	}
	page := review.Page{Unit: view.Spans[0].Unit, Path: c.Query("path"), Whole: c.QueryBool("whole"), Offset: max(0, c.QueryInt("offset")), Limit: patchPage}
	lines, next, err := s.Review.Lines(c.UserContext(), view, page)
	if err != nil {
		return err
	}
	return render(c, views.PatchLines(view.Delivery.ID, view.Spans[0], page, lines, next))
}
