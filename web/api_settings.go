package web

import (
	"github.com/gofiber/fiber/v2"
)

func (s *Server) getMachineSettings(c *fiber.Ctx) error {
	machine, err := s.Projects.Machine(c.UserContext())
	if err != nil {
		return err
	}
	return c.JSON(machine)
}

func (s *Server) patchMachineSettings(c *fiber.Ctx) error {
	patch, err := s.readFields(c)
	if err == nil {
		_, err = s.Projects.PatchMachine(c.UserContext(), patch)
	}
	if err != nil {
		return err
	}
	return s.getMachineSettings(c)
}

func (s *Server) getProjectSettings(c *fiber.Ctx) error {
	settings, err := s.Projects.Settings(c.UserContext(), pathID(c))
	if err != nil {
		return err
	}
	settings.CopyFiles = listOf(settings.CopyFiles)
	return c.JSON(settings)
}

func (s *Server) patchProjectSettings(c *fiber.Ctx) error {
	patch, err := s.readFields(c)
	if err == nil {
		_, err = s.Projects.PatchSettings(c.UserContext(), pathID(c), patch)
	}
	if err != nil {
		return err
	}
	return s.getProjectSettings(c)
}

// getAgents leaves out each agent's arguments and environment, which may hold keys. getState reports a broken agents.json.
func (s *Server) getAgents(c *fiber.Ctx) error {
	agents, _ := s.Agents.List()
	fallback, list := s.Agents.Default(), make([]fiber.Map, len(agents))
	for i, a := range agents {
		_, missing := a.Program()
		list[i] = fiber.Map{
			"id": a.ID, "harness": a.Harness, "model": a.Model, "effort": a.Effort, "installed": missing == nil, "default": a.ID == fallback,
		}
	}
	return answerList(c, "agents", list)
}
