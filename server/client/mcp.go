package client

import (
	"io"
	"net/http"
)

// MCPPath is where the server speaks MCP.
const MCPPath = "/mcp"

// MCP gives the running server's MCP address, and an HTTP client that sends one credential to it.
func (c Client) MCP(header, credential string) (endpoint string, _ *http.Client, err error) {
	address, err := Address(c.Home)
	return address + MCPPath, &http.Client{Transport: credentialed{header, credential}}, err
}

type credentialed struct{ header, credential string }

// RoundTrip keeps the server's sentence about a refused credential, which the SDK would drop.
func (c credentialed) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set(c.header, c.credential)
	response, err := direct.Transport.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusUnauthorized {
		return response, err
	}
	defer response.Body.Close()
	answer := Answer{Status: response.StatusCode}
	if answer.JSON, err = io.ReadAll(response.Body); err != nil {
		return nil, err
	}
	return nil, answer.refusal()
}
