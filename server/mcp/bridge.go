package mcp

import (
	"context"
	"os"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"switchyard/server/auth"
	"switchyard/server/client"
	"switchyard/server/errs"
	"switchyard/server/home"
)

// Bridge speaks MCP on stdin and stdout until the client closes them. It lists the tools by itself, and finds the server
// and the credential anew for each call, so a client may start before the server and outlast a restart or a new token.
func Bridge(ctx context.Context, h home.Home, version string) error {
	_, inChat := os.LookupEnv(auth.CapabilityVariable)
	server := (&Server{Deps: Deps{Version: version}}).describe()
	server.AddReceivingMiddleware(func(next sdk.MethodHandler) sdk.MethodHandler {
		return func(ctx context.Context, method string, request sdk.Request) (sdk.Result, error) {
			call, ok := request.(*sdk.CallToolRequest)
			if !ok {
				result, err := next(ctx, method, request)
				return offered(result, inChat), err
			}
			result, err := forward(ctx, h, version, inChat, call.Params)
			if err != nil {
				known := errs.From(err)
				return failure(known.Code + ": " + known.Message), nil
			}
			return result, nil
		}
	})
	return server.Run(ctx, &sdk.StdioTransport{})
}

func forward(ctx context.Context, h home.Home, version string, inChat bool, call *sdk.CallToolParamsRaw) (*sdk.CallToolResult, error) {
	header, credential, unreadable := credentialOf(h, inChat)
	endpoint, httpClient, err := client.Client{Home: h}.MCP(header, credential)
	if err == nil {
		err = unreadable
	}
	if err != nil {
		return nil, err
	}
	transport := &sdk.StreamableClientTransport{Endpoint: endpoint, HTTPClient: httpClient, DisableStandaloneSSE: true, MaxRetries: -1}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "switchyard-bridge", Version: version}, nil).Connect(ctx, transport, nil)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	params := &sdk.CallToolParams{Name: call.Name}
	if len(call.Arguments) > 0 {
		params.Arguments = call.Arguments
	}
	result, err := session.CallTool(ctx, params)
	if err != nil {
		return nil, err
	}
	return &sdk.CallToolResult{Content: result.Content, StructuredContent: result.StructuredContent, IsError: result.IsError}, nil
}

// credentialOf never gives a chat's bridge the external token, whatever has become of its capability.
func credentialOf(h home.Home, inChat bool) (header, credential string, err error) {
	if !inChat {
		token, err := auth.ReadToken(h.MCPToken())
		return "Authorization", "Bearer " + token, err
	}
	if credential, err = auth.ReadToken(os.Getenv(auth.CapabilityVariable)); err != nil {
		err = auth.CapabilityEnded()
	}
	return auth.CapabilityHeader, credential, err
}
