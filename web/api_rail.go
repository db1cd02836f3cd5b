package web

import (
	"context"
	"slices"
	"time"

	"github.com/gofiber/fiber/v2"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/review"
)

// decisionPatience is how long a request waits for its action, which then goes on without it.
const decisionPatience = 20 * time.Second

var knownDecisions = []db.Decision{
	db.Building, db.OnReview, db.NoChanges, db.PRDraft, db.PRReady, db.PRClosed, db.PRFailed, db.ImplementationFailed,
	db.Completed, db.Merged, db.Discarded, db.Superseded,
}

func (s *Server) getRails(c *fiber.Ctx) error {
	in, err := s.Projects.Get(pathID(c))
	if err != nil {
		return err
	}
	open, err := s.Deliveries.Open(c.UserContext(), in.ID)
	if err != nil {
		return err
	}
	rails := make([]fiber.Map, len(open))
	for i, snapshot := range open {
		rails[i] = fiber.Map{"rail_index": snapshot.RailIndex, "delivery_id": snapshot.ID, "ticket_ids": snapshot.TicketIDs}
	}
	return c.JSON(fiber.Map{"rails": rails, "deliveries": convert(c.UserContext(), open, wordSnapshot)})
}

func (s *Server) postLaunch(c *fiber.Ctx) error {
	var request struct {
		TicketIDs  []string `json:"ticket_ids"`
		Scope      string   `json:"scope"`
		Agent      string   `json:"agent"`
		BaseBranch string   `json:"base_branch"`
		PRURL      string   `json:"pr_url"`
	}
	in, err := s.Projects.Get(pathID(c))
	if err != nil {
		return err
	}
	rail, err := wholeNumber("The rail", c.Params("rail"), 0)
	if err != nil {
		return err
	}
	if err := s.readBody(c, &request, "ticket_ids"); err != nil {
		return err
	}
	snapshot, err := s.Dispatcher.LaunchRail(c.UserContext(), delivery.Launch{
		Project: in, Rail: rail, Scope: request.Scope, BaseBranch: request.BaseBranch, PRURL: request.PRURL,
		Order: delivery.Order{Agent: request.Agent},
	}, request.TicketIDs)
	return answerSnapshot(c.Status(fiber.StatusAccepted), snapshot, err)
}

func (s *Server) postDecision(c *fiber.Ctx) error {
	var request struct {
		DeliveryID     string          `json:"delivery_id"`
		Action         delivery.Action `json:"action"`
		Expected       db.Decision     `json:"expected_decision"`
		Confirm        bool            `json:"confirm"`
		KeepLocalEdits bool            `json:"keep_local_edits"`
		Message        string          `json:"message"`
		Comments       bool            `json:"comments"`
		PRTarget       string          `json:"pr_target"`
	}
	switch err := s.readBody(c, &request, "delivery_id", "action", "expected_decision"); {
	case err != nil:
		return err
	case !slices.Contains(delivery.Actions, request.Action):
		return errs.Invalidf("action must be one of %v, not %.40q.", delivery.Actions, request.Action)
	case !slices.Contains(knownDecisions, request.Expected):
		return errs.Invalidf("expected_decision must be one of %v, not %.40q.", knownDecisions, request.Expected)
	case !slices.Contains([]string{"", delivery.TargetParent, delivery.TargetFork}, request.PRTarget):
		return errs.Invalidf("pr_target must be %s or %s, not %.40q.", delivery.TargetParent, delivery.TargetFork, request.PRTarget)
	}
	ctx, cancel := context.WithTimeout(c.UserContext(), decisionPatience)
	defer cancel()
	decide := s.Deliveries.Decide
	if request.Comments {
		decide = s.sendBack(review.Every)
	}
	snapshot, pending, err := decide(ctx, delivery.Request{
		ProjectID: pathID(c), DeliveryID: request.DeliveryID, Action: request.Action, Expected: request.Expected, Confirm: request.Confirm,
		KeepLocalEdits: request.KeepLocalEdits, PRTarget: request.PRTarget, Order: delivery.Order{Message: request.Message},
	})
	if pending {
		c.Status(fiber.StatusAccepted)
	}
	return answerSnapshot(c, snapshot, err)
}

func (s *Server) postCheckout(c *fiber.Ctx) error {
	var request struct {
		DeliveryID string `json:"delivery_id"`
	}
	if err := s.readBody(c, &request, "delivery_id"); err != nil {
		return err
	}
	snapshot, err := s.Deliveries.CheckOut(c.UserContext(), pathID(c), request.DeliveryID)
	return answerSnapshot(c, snapshot, err)
}

func answerSnapshot(c *fiber.Ctx, snapshot *delivery.Snapshot, err error) error {
	if err != nil {
		return failAPI(c, err, snapshot)
	}
	return c.JSON(fiber.Map{"ok": true, "snapshot": wordSnapshot(c.UserContext(), snapshot)})
}
