package web

import (
	"github.com/gofiber/fiber/v2"

	"switchyard/server/delivery"
	"switchyard/views"
)

const apiPrefix = "/api/v1"

func (s *Server) routeAPI(api fiber.Router) {
}

// failAPI answers with an error, and with the delivery's snapshot where there is one.
func failAPI(c *fiber.Ctx, err error, snapshot *delivery.Snapshot) error {
	known := classify(c, err)
	answer := fiber.Map{"error": known.Code, "message": views.ExplainFully(c.UserContext(), known)}
	if known.Reason != "" {
		answer["reason"] = known.Reason
	}
	if id := known.Args["DeliveryID"]; id != "" {
		answer["delivery_id"] = id
	}
	if snapshot != nil {
		answer["snapshot"] = snapshot
	}
	return c.JSON(answer)
}
