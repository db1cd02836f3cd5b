package web

import (
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/views"
)

// launchChoices is how many of the backlog's newest tickets the dialog offers.
const launchChoices = 200

func (s *Server) askToLaunch(c *fiber.Ctx) error {
	ctx := c.UserContext()
	p, err := s.Projects.Get(c.Params("project"))
	if err != nil {
		return err
	}
	view, err := s.Board.View(ctx, board.Filter{ProjectID: p.ID}, map[board.Column]int{board.BacklogColumn: launchChoices})
	if err != nil {
		return err
	}
	backlog := view.Columns[board.BacklogColumn]
	backlog.Cards = slices.DeleteFunc(backlog.Cards, func(card *board.Card) bool { return card.Foreign || card.Delivery != nil })
	slices.Reverse(backlog.Cards)
	return render(c, views.LaunchDialog(p.ID, backlog, s.agentIDs(), branchesOf(ctx, p)))
}

func (s *Server) launchForm(c *fiber.Ctx) error {
	var form struct {
		Tickets []string `form:"ticket"`
		Rail    int      `form:"rail"`
	}
	if err := c.BodyParser(&form); err != nil {
		return fiber.ErrBadRequest
	}
	p, err := s.Projects.Get(c.Params("project"))
	if err != nil {
		return err
	}
	launch := delivery.Launch{
		Project: p, Rail: form.Rail, Scope: c.FormValue("scope"), BaseBranch: c.FormValue("base_branch"),
		PRURL: strings.TrimSpace(c.FormValue("pr_url")), Order: delivery.Order{Agent: c.FormValue("agent")},
	}
	if c.FormValue("rail") == "" {
		launch.Rail = delivery.FreeRail
	}
	if _, err := s.Dispatcher.LaunchRail(c.UserContext(), launch, form.Tickets); err != nil {
		return err
	}
	return done(c)
}
