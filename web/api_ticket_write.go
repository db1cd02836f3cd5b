package web

import (
	"context"

	"github.com/gofiber/fiber/v2"

	"switchyard/server/dispatch"
	"switchyard/server/ticket"
)

func (s *Server) postTicket(c *fiber.Ctx) error {
	var filing dispatch.Filing
	if err := s.readBody(c, &filing, "name"); err != nil {
		return err
	}
	filed, err := s.Dispatcher.File(c.UserContext(), pathID(c), filing)
	if err != nil {
		return err
	}
	return s.answerTicket(c.Status(fiber.StatusCreated), filed.Key)
}

func (s *Server) patchTicket(c *fiber.Ctx) error {
	var change dispatch.Amendment
	if err := s.readBody(c, &change); err != nil {
		return err
	}
	amended, err := s.Dispatcher.Amend(c.UserContext(), pathID(c), change)
	if err != nil {
		return err
	}
	return s.answerTicket(c, amended.Key)
}

func (s *Server) putTicketFile(c *fiber.Ctx) error {
	var file struct {
		Text    string `json:"text"`
		Version string `json:"version"`
	}
	if err := s.readBody(c, &file, "text", "version"); err != nil {
		return err
	}
	saved, err := s.Dispatcher.Rewrite(c.UserContext(), pathID(c), file.Text, file.Version)
	if err != nil {
		return err
	}
	return s.answerTicket(c, saved.Key)
}

func (s *Server) deleteTicket(c *fiber.Ctx) error {
	warning, err := s.Dispatcher.Delete(c.UserContext(), pathID(c))
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"ok": true, "warning": wordError(c.UserContext(), warning)})
}

func (s *Server) postTriage(how dispatch.Triage) fiber.Handler {
	return s.postTicketVerb(func(ctx context.Context, ref string) (*ticket.Ticket, error) {
		return s.Dispatcher.Triage(ctx, ref, how)
	})
}

// postTicketVerb serves an action that needs nothing but the ticket.
func (s *Server) postTicketVerb(act func(ctx context.Context, ref string) (*ticket.Ticket, error)) fiber.Handler {
	return func(c *fiber.Ctx) error {
		if err := s.readBody(c, &struct{}{}); err != nil {
			return err
		}
		changed, err := act(c.UserContext(), pathID(c))
		if err != nil {
			return err
		}
		return s.answerTicket(c, changed.Key)
	}
}
