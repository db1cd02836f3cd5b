package mcp

import (
	"context"
	"errors"
	"log/slog"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"switchyard/server/auth"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/errs"
)

// tools is every tool with its tier. Their names and arguments are public.
var tools = []tool{
	{name: "list_projects", tier: auth.Read, add: typed((*Server).listProjects), about: "List the projects."},
	{name: "get_board", tier: auth.Read, add: typed((*Server).getBoard), about: "Show the top of each of the board's columns, with their totals. The column named needs is what waits for the person."},
	{name: "list_tickets", tier: auth.Read, add: typed((*Server).listTickets), about: "List or search tickets."},
	{name: "get_ticket", tier: auth.Read, add: typed((*Server).getTicket), about: "Read a ticket with its body, its state and why it waits."},
	{name: "get_log", tier: auth.Read, add: typed((*Server).getLog), about: "Read the latest steps of the agents that worked on a ticket."},
	{name: "list_deliveries", tier: auth.Read, add: typed((*Server).listDeliveries), about: "List a project's open deliveries, or all of one ticket's."},
	{name: "get_delivery", tier: auth.Read, add: typed((*Server).getDelivery), about: "Read a delivery: how the work went, and the actions that are legal now."},
	{name: "get_diff", tier: auth.Read, add: typed((*Server).getDiff), about: "List the files that a delivery changes."},
	{name: "get_patch", tier: auth.Read, add: typed((*Server).getPatch), about: "Read the changed lines of one file of a delivery."},
	{name: "list_files", tier: auth.Read, add: typed((*Server).listFiles), about: "List the files that are committed on a project's base branch."},
	{name: "read_file", tier: auth.Read, add: typed((*Server).readFile), about: "Read a file as it is committed on a project's base branch."},
	{name: "search_code", tier: auth.Read, add: typed((*Server).searchCode), about: "Search the code that is committed on a project's base branch."},
	{name: "wait_for_change", tier: auth.Read, add: typed((*Server).waitForChange), about: "Wait until a ticket leaves a state, or until any ticket changes. Use this instead of polling."},

	{name: "create_ticket", tier: auth.Write, add: typed((*Server).createTicket), about: "File a ticket into the backlog. Starting it as well needs the spawn tier."},
	{name: "edit_ticket", tier: auth.Write, add: typed((*Server).editTicket), about: "Change the given fields of a ticket. One that has been started needs the spawn tier."},

	{name: "dispatch", tier: auth.Spawn, add: typed((*Server).dispatch), about: "Start one ticket. If it must wait its turn, waiting says for what, and it then starts by itself."},
	{name: "launch", tier: auth.Spawn, add: typed((*Server).launch), about: "Start several tickets as one delivery, which gets one decision."},
	{name: "message", tier: auth.Spawn, add: typed((*Server).message), about: "Tell a ticket's agent something, or answer its question. A ticket at rest is started with the message."},
	{name: "revise", tier: auth.Spawn, add: typed((*Server).revise), about: "Send a delivery back to its agent, saying what to change."},

	{name: "stop", tier: auth.Destructive, add: typed((*Server).stop), about: "Stop a ticket's agent. Its work is kept."},
	{name: "decide", tier: auth.Destructive, add: typed((*Server).decide), about: "Merge, open a pull request for, discard or otherwise decide on a delivery. merge-local changes the person's checkout."},
	{name: "triage", tier: auth.Destructive, add: typed((*Server).triage), about: "Accept, cancel or reopen a ticket that has no open delivery, or resume its schedule."},

	{name: "background_list", tier: auth.Read, chatOnly: true, add: typed((*Server).backgroundList), about: "List the project's background commands."},
	{name: "background_log", tier: auth.Read, chatOnly: true, add: typed((*Server).backgroundLog), about: "Read the end of a background command's output."},
	{name: "background_start", tier: auth.Destructive, chatOnly: true, add: typed((*Server).backgroundStart), about: "Run a dev server or a watcher in the project's folder. The call waits until the person allows or declines the command."},
	{name: "background_kill", tier: auth.Destructive, chatOnly: true, add: typed((*Server).backgroundKill), about: "End a background command. The call waits until the person allows or declines that."},
}

type tool struct {
	name, about string
	tier        auth.Tier
	chatOnly    bool
	add         func(*Server, *sdk.Server, *sdk.Tool)
}

func toolNamed(name string) *tool {
	if at := slices.IndexFunc(tools, func(t tool) bool { return t.name == name }); at >= 0 {
		return &tools[at]
	}
	return nil
}

func (t tool) definition() *sdk.Tool {
	reads := t.tier == auth.Read
	return &sdk.Tool{
		Name: t.name, Description: t.about + " Tier: " + string(t.tier) + ".",
		Annotations: &sdk.ToolAnnotations{
			ReadOnlyHint: reads, IdempotentHint: reads, DestructiveHint: new(t.tier == auth.Destructive || t.name == "edit_ticket"),
			OpenWorldHint: new(!reads && t.tier != auth.Write),
		},
	}
}

// schemas gives the types of arguments their choices and bounds.
var schemas = map[reflect.Type]*jsonschema.Schema{
	reflect.TypeFor[board.State]():     choices(board.States...),
	reflect.TypeFor[delivery.Action](): choices(slices.DeleteFunc(slices.Clone(delivery.Actions), func(a delivery.Action) bool { return a.SendsBack() })...),
	reflect.TypeFor[sendBack]():        choices(delivery.Revise, delivery.Resolve, delivery.FollowUp),
	reflect.TypeFor[scope]():           choices(delivery.PerTicket, delivery.All),
	reflect.TypeFor[verdict]():         choices("accept", "cancel", "reopen", "resume"),
	reflect.TypeFor[count]():           {Type: "integer", Minimum: new(0.0), Maximum: new(1e9)},
}

func choices[T ~string](values ...T) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		schema.Enum = append(schema.Enum, string(value))
	}
	return schema
}

// typed derives a tool's schemas from its method's types.
func typed[In, Out any](run func(*Server, context.Context, In) (Out, error)) func(*Server, *sdk.Server, *sdk.Tool) {
	return func(s *Server, server *sdk.Server, definition *sdk.Tool) {
		input, err := jsonschema.For[In](&jsonschema.ForOptions{TypeSchemas: schemas})
		if err != nil {
			panic(err) // The types are fixed, and AddTool answers a bad one in the same way.
		}
		definition.InputSchema = input
		sdk.AddTool(server, definition, func(ctx context.Context, _ *sdk.CallToolRequest, in In) (*sdk.CallToolResult, Out, error) {
			out, err := run(s, ctx, in)
			if err != nil {
				return nil, out, errors.New(s.word(err))
			}
			return nil, out, nil
		})
	}
}

// word gives an error as its code, a colon, and its sentence.
func (s *Server) word(err error) string {
	known := errs.From(err)
	if known.Kind == errs.Internal {
		slog.Warn("an MCP tool failed", "error", err)
	}
	return known.Code + ": " + clip(s.Explain(known), noteLimit)
}

func failure(text string) *sdk.CallToolResult {
	return &sdk.CallToolResult{IsError: true, Content: []sdk.Content{&sdk.TextContent{Text: text}}}
}
