package web

import "github.com/gofiber/fiber/v2"

// Routes lists what the server answers, without its middleware.
func (s *Server) Routes() []fiber.Route { return s.app.GetRoutes(true) }
