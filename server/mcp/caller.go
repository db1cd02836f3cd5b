package mcp

import (
	"cmp"
	"context"
	"slices"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/time/rate"

	"switchyard/server/auth"
	"switchyard/server/errs"
)

// callsPerMinute is for each conversation, and for all external clients together.
const callsPerMinute = 120

// Caller is who a request comes from. Only its credential decides any of this. Binding is zero for an external client.
type Caller struct {
	auth.Binding
	tiers []auth.Tier
}

type callerKey struct{}

func callerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller) // The zero value has no tier.
	return caller
}

// ChatCaller identifies a chat agent by its capability.
func (s *Server) ChatCaller(capability string) (Caller, error) {
	binding, err := s.Auth.CheckCapability(capability)
	return Caller{Binding: binding, tiers: binding.Level.Tiers()}, err
}

// ExternalCaller identifies any other client by the MCP token.
func (s *Server) ExternalCaller(ctx context.Context, token string) (Caller, error) {
	if !s.Auth.CheckMCPToken(token) {
		return Caller{}, errs.New(errs.Unauthorized, "unauthorized",
			"Send the home's mcp.token file as `Authorization: Bearer`, or connect through `switchyard mcp`, which does.")
	}
	machine, err := s.Projects.Machine(ctx)
	return Caller{tiers: machine.MCPTiers}, err
}

func (c Caller) inChat() bool { return c.Conversation != "" }

// needs refuses a caller that lacks the tier, and names the switch that would give it.
func (c Caller) needs(tier auth.Tier, what string) error {
	switch {
	case slices.Contains(c.tiers, tier):
		return nil
	case c.inChat():
		return errs.New(errs.Forbidden, "tier_required", "%s needs the %s tier. Only the person can allow it, by setting this conversation's level to %s.", what, tier, tier.Level())
	}
	return errs.New(errs.Forbidden, "tier_required", "%s needs the %s tier. Turn it on in Switchyard's Settings, under MCP.", what, tier)
}

// reaches refuses a chat agent anything outside its own project.
func (c Caller) reaches(projectID string) error {
	if c.inChat() && projectID != c.Project {
		return errs.New(errs.Forbidden, "other_project", "That is not in this conversation's project, which is the only one that it can use.")
	}
	return nil
}

// guard stands before every tool, so that none can forget its tier.
func (s *Server) guard(next sdk.MethodHandler) sdk.MethodHandler {
	return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
		caller := callerOf(ctx)
		if call, ok := request.(*sdk.CallToolRequest); ok {
			if err := s.admit(caller, call.Params.Name); err != nil {
				return failure(s.word(err)), nil
			}
		}
		if caller.inChat() {
			var cancel context.CancelFunc
			ctx, cancel = context.WithCancel(ctx)
			defer cancel()
			defer context.AfterFunc(caller.Turn, cancel)()
		}
		result, err := next(ctx, method, request)
		return offered(result, caller.inChat()), err
	}
}

func (s *Server) admit(caller Caller, name string) error {
	s.mu.Lock()
	limiter := cmp.Or(s.limiters[caller.Conversation], rate.NewLimiter(rate.Every(time.Minute/callsPerMinute), callsPerMinute))
	s.limiters[caller.Conversation] = limiter
	s.mu.Unlock()

	switch t := toolNamed(name); {
	case !limiter.Allow():
		return errs.New(errs.Refused, "rate_limited", "The limit is %d calls a minute. Try again in a few seconds, and use wait_for_change instead of polling.", callsPerMinute)
	case t == nil:
		return errs.NotFoundf("There is no tool %.80q.", name)
	case t.chatOnly && !caller.inChat():
		return errs.New(errs.Forbidden, "chat_only", "%s works only in Switchyard's own chat, where a person confirms each command.", name)
	default:
		return caller.needs(t.tier, name)
	}
}

// offered takes the chat's own tools out of an external client's list. Those of a tier that is off stay in it, so that a
// refusal can say what to turn on.
func offered(result sdk.Result, inChat bool) sdk.Result {
	if list, ok := result.(*sdk.ListToolsResult); ok && list != nil && !inChat {
		list.Tools = slices.DeleteFunc(slices.Clone(list.Tools), func(t *sdk.Tool) bool { return toolNamed(t.Name).chatOnly })
	}
	return result
}
