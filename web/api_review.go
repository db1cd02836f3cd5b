package web

import (
	"cmp"
	"context"
	"slices"

	"github.com/gofiber/fiber/v2"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/review"
)

func (s *Server) routeComments(api fiber.Router) {
	api.Get("/deliveries/:id/comments", s.getComments)
	api.Post("/deliveries/:id/comments", s.postComment)
	api.Patch("/deliveries/:id/comments/:comment", s.patchComment)
	api.Delete("/deliveries/:id/comments/:comment", s.deleteComment)
}

func readScope(c *fiber.Ctx) (review.Scope, error) {
	scope := review.Scope(c.Query("scope"))
	if scope != "" && scope != review.All && scope != review.Since {
		return "", errs.Invalidf("scope must be %s or %s, not %.40q.", review.All, review.Since, scope)
	}
	return scope, nil
}

func (s *Server) openView(c *fiber.Ctx) (*review.View, error) {
	scope, err := readScope(c)
	if err != nil {
		return nil, err
	}
	return s.Review.Open(c.UserContext(), pathID(c), cmp.Or(scope, review.All))
}

// sendBack stands in for Decide when a revise is a review.
func (s *Server) sendBack(pick func(review.Comment) bool) func(context.Context, delivery.Request) (*delivery.Snapshot, bool, error) {
	return func(ctx context.Context, request delivery.Request) (*delivery.Snapshot, bool, error) {
		return s.Review.SendBack(ctx, request, pick)
	}
}

func (s *Server) getComments(c *fiber.Ctx) error {
	view, err := s.Review.Open(c.UserContext(), pathID(c), review.All)
	if err != nil {
		return err
	}
	comments, err := s.Review.Comments(c.UserContext(), view)
	if err != nil {
		return err
	}
	return answerList(c, "comments", convert(c.UserContext(), comments, listComment))
}

func (s *Server) postComment(c *fiber.Ctx) error {
	var request struct {
		Path    string  `json:"path"`
		Unit    int     `json:"unit"`
		Side    db.Side `json:"side"`
		Line    int     `json:"line"`
		EndLine int     `json:"end_line"`
		Text    string  `json:"text"`
		Author  string  `json:"author"`
	}
	if err := s.readBody(c, &request, "path", "line", "text"); err != nil {
		return err
	}
	view, err := s.openView(c)
	if err != nil {
		return err
	}
	id, err := s.Review.Add(c.UserContext(), view, review.Draft{
		Unit: request.Unit, Path: request.Path, Side: request.Side, Line: request.Line, EndLine: request.EndLine, Text: request.Text, Author: request.Author,
	})
	if err != nil {
		return err
	}
	return s.answerComment(c.Status(fiber.StatusCreated), view, id)
}

func (s *Server) patchComment(c *fiber.Ctx) error {
	var request struct {
		Text string `json:"text"`
	}
	if err := s.readBody(c, &request, "text"); err != nil {
		return err
	}
	view, err := s.Review.Open(c.UserContext(), pathID(c), review.All)
	if err != nil {
		return err
	}
	if err := s.Review.Edit(c.UserContext(), pathID(c), c.Params("comment"), request.Text); err != nil {
		return err
	}
	return s.answerComment(c, view, c.Params("comment"))
}

func (s *Server) deleteComment(c *fiber.Ctx) error {
	return answerOK(c, s.Review.Remove(c.UserContext(), pathID(c), c.Params("comment")))
}

func (s *Server) answerComment(c *fiber.Ctx, view *review.View, id string) error {
	comments, err := s.Review.Comments(c.UserContext(), view)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(comments, func(comment review.Comment) bool { return comment.ID == id })
	if at < 0 {
		return errs.NotFoundf("The comment was removed meanwhile.")
	}
	return c.JSON(listComment(c.UserContext(), comments[at]))
}

func listComment(_ context.Context, c review.Comment) fiber.Map {
	listed := fiber.Map{
		"id": c.ID, "delivery_id": c.DeliveryID, "unit": nil, "path": c.Path, "side": c.Side, "line": c.Line, "end_line": c.EndLine(),
		"code": c.Code, "text": c.Text, "author": c.Author, "state": "draft", "outdated": c.Outdated, "sent_in": nil, "created_at": c.CreatedAt,
	}
	if c.Unit != review.NoUnit {
		listed["unit"] = c.Unit
	}
	if c.Sent {
		listed["state"], listed["sent_in"] = "sent", c.SentIn
	}
	return listed
}
