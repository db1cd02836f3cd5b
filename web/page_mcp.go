package web

import (
	"encoding/json"

	"al.essio.dev/pkg/shellescape"
	"github.com/gofiber/fiber/v2"

	"switchyard/server/client"
	"switchyard/views"
)

// mcpLines says how to connect each kind of client. None of them holds the token.
func (s *Server) mcpLines(c *fiber.Ctx) []views.MCPLine {
	bridge := s.Chat.Bridge()
	command := shellescape.QuoteCommand(bridge)
	config, _ := json.Marshal(fiber.Map{"mcpServers": fiber.Map{"switchyard": fiber.Map{"command": bridge[0], "args": bridge[1:]}}}) // It holds only strings.
	return []views.MCPLine{
		{Client: "claude", Text: "claude mcp add --scope user switchyard -- " + command},
		{Client: "codex", Text: "codex mcp add switchyard -- " + command},
		{Client: "gemini", Text: "gemini mcp add --scope user switchyard " + shellescape.Quote(bridge[0]) + " -- " + shellescape.QuoteCommand(bridge[1:])},
		{Client: "json", Text: string(config)},
		{Client: "http", Text: "http://" + string(c.Request().Header.Host()) + client.MCPPath},
	}
}

func (s *Server) askToRotateMCPToken(c *fiber.Ctx) error {
	return confirm(c, "mcp.rotate_title", "mcp.rotate_note", "mcp.rotate")
}

func (s *Server) rotateMCPTokenForm(c *fiber.Ctx) error {
	if err := s.Auth.RotateMCPToken(); err != nil {
		return err
	}
	return done(c, say(c, "mcp.rotated"))
}
