package web

import (
	"net/http"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/adaptor"

	"switchyard/server/auth"
	"switchyard/server/mcp"
)

// serveMCP takes neither the API's token nor the cookie. A request that has the capability header, even an empty one, is
// judged by that alone.
func (s *Server) serveMCP(c *fiber.Ctx) (err error) {
	// The adaptor's own headers alias memory that the next request reuses.
	headers := http.Header{}
	for name, value := range c.Request().Header.All() {
		headers.Add(string(name), string(value))
	}
	var caller mcp.Caller
	if capability := headers.Values(auth.CapabilityHeader); len(capability) > 0 {
		caller, err = s.MCP.ChatCaller(strings.Join(capability, ","))
	} else {
		caller, err = s.MCP.ExternalCaller(c.UserContext(), bearer(c))
	}
	if err != nil {
		return err
	}
	handler := s.MCP.Handler(c.UserContext(), caller)
	return adaptor.HTTPHandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header = headers
		handler.ServeHTTP(w, r)
	})(c)
}

func (s *Server) postMCPToken(c *fiber.Ctx) error {
	if err := s.readBody(c, &struct{}{}); err != nil {
		return err
	}
	return answerOK(c, s.Auth.RotateMCPToken())
}
