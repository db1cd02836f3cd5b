package web

import (
	"cmp"
	"strconv"

	"github.com/gofiber/fiber/v2"

	"switchyard/server/dispatch"
)

func (s *Server) getSpend(c *fiber.Ctx) error {
	days, _ := strconv.Atoi(cmp.Or(c.Query("days"), strconv.Itoa(dispatch.SpendDays))) // What is no number is out of range.
	report, err := s.Dispatcher.Spend(c.UserContext(), pathID(c), days)
	if err != nil {
		return err
	}
	report.Tickets = listOf(report.Tickets)
	return c.JSON(report)
}

func (s *Server) getTicketSpend(c *fiber.Ctx) error {
	card, err := s.Board.Card(c.UserContext(), pathID(c))
	if err != nil {
		return err
	}
	spend, err := s.Dispatcher.SpendOf(c.UserContext(), card.Ticket.Key)
	if err != nil {
		return err
	}
	answer, err := listPage(c, "runs", spend.Runs)
	if err != nil {
		return err
	}
	answer["spend"] = spend.Total
	return c.JSON(answer)
}
