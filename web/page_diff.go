package web

import (
	"cmp"
	"context"

	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"

	"switchyard/server/errs"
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
	snapshot, err := s.Deliveries.Get(ctx, deliveryID)
	if err != nil {
		return views.ChangesTab(version, views.Problem(errs.From(err)))
	}
	files, err := s.Deliveries.Diff(ctx, deliveryID)
	if err != nil {
		return views.ChangesTab(version, views.Problem(errs.From(err)))
	}
	return views.ChangesTab(version, views.Changes(snapshot, files))
}

func (s *Server) showDiffFiles(c *fiber.Ctx) error {
	files, err := s.Deliveries.Diff(c.UserContext(), c.Params("delivery"))
	if err != nil {
		return err
	}
	return render(c, views.DiffFiles(c.Params("delivery"), files, min(len(files), max(0, c.QueryInt("offset")))))
}

func (s *Server) showPatch(c *fiber.Ctx) error {
	id, unit, path := c.Params("delivery"), c.QueryInt("unit"), c.Query("path")
	patch, err := s.Deliveries.Patch(c.UserContext(), id, unit, path, max(0, c.QueryInt("offset")), patchPage)
	if err != nil {
		return err
	}
	return render(c, views.PatchLines(id, unit, path, patch))
}
