package web

import (
	"github.com/a-h/templ"
	"github.com/gofiber/fiber/v2"
)

func (s *Server) routePages(fiber.Router) {}

func render(c *fiber.Ctx, parts ...templ.Component) error {
	return templ.Join(parts...).Render(c.UserContext(), c.Type("html", "utf-8"))
}

func failPage(c *fiber.Ctx, err error) error { return c.SendString(classify(c, err).Error()) }
