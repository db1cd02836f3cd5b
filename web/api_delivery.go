package web

import (
	"strconv"

	"github.com/gofiber/fiber/v2"

	"switchyard/server/errs"
	"switchyard/server/review"
)

func (s *Server) getDelivery(c *fiber.Ctx) error {
	snapshot, err := s.Deliveries.Get(c.UserContext(), pathID(c))
	if err != nil {
		return err
	}
	return c.JSON(wordSnapshot(c.UserContext(), snapshot))
}

func (s *Server) getDiff(c *fiber.Ctx) error {
	view, err := s.openView(c)
	if err != nil {
		return err
	}
	files, err := s.Review.Files(c.UserContext(), view)
	if err != nil {
		return err
	}
	return answerList(c, "files", files)
}

func (s *Server) getPatch(c *fiber.Ctx) error {
	if c.Query("path") == "" {
		return errs.Invalidf("path is required. Give one of the files in the delivery's diff.")
	}
	unit, err := wholeNumber("unit", c.Query("unit"), 0)
	if err != nil {
		return err
	}
	offset, limit, err := readRange(c)
	if err != nil {
		return err
	}
	view, err := s.openView(c)
	if err != nil {
		return err
	}
	patch, err := view.Patch(c.UserContext(), review.Page{Unit: unit, Path: c.Query("path"), Offset: offset, Limit: limit})
	if err != nil {
		return err
	}
	next := ""
	if patch.Next > 0 {
		next = strconv.Itoa(patch.Next)
	}
	return c.JSON(fiber.Map{"lines": listOf(patch.Lines), "next_cursor": nullable(next)})
}

func (s *Server) postCancel(c *fiber.Ctx) error {
	if err := s.readBody(c, &struct{}{}); err != nil {
		return err
	}
	if _, err := s.Deliveries.Get(c.UserContext(), pathID(c)); err != nil {
		return err
	}
	return answerOK(c, s.Deliveries.Cancel(pathID(c)))
}

func (s *Server) getKeptWorktrees(c *fiber.Ctx) error {
	in, err := s.Projects.Get(pathID(c))
	if err != nil {
		return err
	}
	kept, err := s.Deliveries.KeptWorktrees(c.UserContext(), in.ID)
	if err != nil {
		return err
	}
	return answerList(c, "worktrees", kept)
}

func (s *Server) deleteKeptWorktree(c *fiber.Ctx) error {
	unit, err := wholeNumber("The unit", c.Params("unit"), 0)
	if err != nil {
		return err
	}
	return answerOK(c, s.Deliveries.RemoveKept(c.UserContext(), pathID(c), unit))
}
