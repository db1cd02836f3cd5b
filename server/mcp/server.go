// Package mcp offers the services as MCP tools, over HTTP and through a stdio bridge.
package mcp

import (
	"context"
	"net/http"
	"sync"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/time/rate"

	"switchyard/server/auth"
	"switchyard/server/board"
	"switchyard/server/chat"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/project"
	"switchyard/server/ticket"
)

const instructions = "Switchyard runs coding agents on tickets in git worktrees. Starting a ticket opens a delivery, " +
	"which holds the agent's work until a person decides on it. Name a ticket by its id or slug."

// Deps are what the tools call.
type Deps struct {
	Version    string
	Auth       *auth.Service
	Events     *events.Hub
	Tickets    *ticket.Index
	Projects   *project.Service
	Deliveries *delivery.Service
	Dispatcher *dispatch.Dispatcher
	Board      *board.Service
	Chat       *chat.Service
	// Explain words an error, with its remedy.
	Explain func(*errs.Error) string
}

// Server is the MCP face of the services.
type Server struct {
	Deps
	// handler is built at first use, because working out the schemas would delay every start.
	handler func() http.Handler

	mu       sync.Mutex
	limiters map[string]*rate.Limiter // by conversation, and "" for external clients
}

// New makes the server.
func New(deps Deps) *Server {
	s := &Server{Deps: deps, limiters: map[string]*rate.Limiter{}}
	s.handler = sync.OnceValue(func() http.Handler {
		server := s.describe()
		server.AddReceivingMiddleware(s.guard)
		return sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return server }, &sdk.StreamableHTTPOptions{Stateless: true, JSONResponse: true})
	})
	return s
}

// Handler answers one request of a caller. ctx bounds its calls.
func (s *Server) Handler(ctx context.Context, caller Caller) http.Handler {
	ctx = context.WithValue(ctx, callerKey{}, caller)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.handler().ServeHTTP(w, r.WithContext(ctx)) })
}

func (s *Server) describe() *sdk.Server {
	server := sdk.NewServer(&sdk.Implementation{Name: "switchyard", Title: "Switchyard", Version: s.Version}, &sdk.ServerOptions{
		Instructions: instructions, Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}},
	})
	for _, t := range tools {
		t.add(s, server, t.definition())
	}
	return server
}
