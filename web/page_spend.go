package web

import (
	"github.com/gofiber/fiber/v2"

	"switchyard/server/board"
	"switchyard/server/dispatch"
	"switchyard/views"
)

func (s *Server) showSpend(c *fiber.Ctx) error {
	shown, err := s.boardView(c.UserContext(), board.Filter{ProjectID: c.Params("project")}, nil)
	if err != nil {
		return err
	}
	report, err := s.Dispatcher.Spend(c.UserContext(), shown.Project.ID, dispatch.SpendDays)
	if err != nil {
		return err
	}
	return render(c, views.SpendPage(shown.Frame, report))
}
