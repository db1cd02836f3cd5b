package web

import (
	"github.com/gofiber/fiber/v2"

	"switchyard/server/project"
)

func (s *Server) getProjects(c *fiber.Ctx) error { return answerList(c, "projects", s.Projects.List()) }

func (s *Server) getProject(c *fiber.Ctx) error {
	found, err := s.Projects.Get(pathID(c))
	if err != nil {
		return err
	}
	return c.JSON(found)
}

func (s *Server) postProject(c *fiber.Ctx) error {
	var request struct {
		Path string `json:"path"`
	}
	if err := s.readBody(c, &request, "path"); err != nil {
		return err
	}
	added, err := s.Projects.Add(c.UserContext(), request.Path)
	if err != nil {
		return err
	}
	return c.JSON(fiber.Map{"ok": true, "id": added.ID, "name": added.Name, "path": added.Path, "store": added.Store})
}

func (s *Server) deleteProject(c *fiber.Ctx) error {
	return answerOK(c, s.Projects.Remove(c.UserContext(), pathID(c)))
}

func (s *Server) postChooseFolder(c *fiber.Ctx) error {
	if err := s.readBody(c, &struct{}{}); err != nil {
		return err
	}
	path, cancelled, err := project.ChooseFolder(c.UserContext())
	switch {
	case err != nil:
		return err
	case cancelled:
		return c.JSON(fiber.Map{"ok": false, "cancelled": true})
	}
	return c.JSON(fiber.Map{"ok": true, "path": path})
}
