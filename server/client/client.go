// Package client calls the API of a home's running server.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"switchyard/server/errs"
	"switchyard/server/home"
)

// direct uses no proxy, whatever the environment says.
var direct = &http.Client{Transport: &http.Transport{}}

// Client finds its server anew for each call, so it follows a restart.
type Client struct{ Home home.Home }

// Answer is what the server said.
type Answer struct {
	Status int
	JSON   []byte
}

// Get reads a path under /api/v1.
func (c Client) Get(ctx context.Context, path string, into any) (Answer, error) {
	return c.call(ctx, http.MethodGet, path, nil, into)
}

// Post sends a body, which may be nil, to a path under /api/v1.
func (c Client) Post(ctx context.Context, path string, body map[string]any, into any) (Answer, error) {
	if body == nil {
		return c.call(ctx, http.MethodPost, path, nil, into)
	}
	encoded, err := json.Marshal(body)
	if err != nil {
		return Answer{}, fmt.Errorf("encode the request: %w", err)
	}
	return c.call(ctx, http.MethodPost, path, encoded, into)
}

// call turns a refusal into an *errs.Error with the server's code and sentence.
func (c Client) call(ctx context.Context, method, path string, body []byte, into any) (Answer, error) {
	address, err := Address(c.Home)
	if err != nil {
		return Answer{}, err
	}
	token, err := home.ReadText(c.Home.Token())
	if err != nil {
		return Answer{}, fmt.Errorf("read the token; restarting the server makes a new one: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, method, address+"/api/v1"+path, bytes.NewReader(body))
	if err != nil {
		return Answer{}, fmt.Errorf("make the request: %w", err)
	}
	request.Header.Set("Authorization", "Bearer "+strings.TrimSpace(string(token)))
	request.Header.Set("Content-Type", "application/json")
	response, err := direct.Do(request)
	if err != nil {
		return Answer{}, fmt.Errorf("the server did not answer; `switchyard status` says whether it still runs: %w", err)
	}
	defer response.Body.Close()
	answer := Answer{Status: response.StatusCode}
	if answer.JSON, err = io.ReadAll(response.Body); err != nil {
		return answer, fmt.Errorf("read the server's answer: %w", err)
	}
	if answer.Status >= http.StatusBadRequest {
		return answer, answer.refusal()
	}
	if err := json.Unmarshal(answer.JSON, into); err != nil {
		return answer, fmt.Errorf("read the server's answer: %w", err)
	}
	return answer, nil
}

func (a Answer) refusal() error {
	var said struct{ Error, Message, Reason string }
	if err := json.Unmarshal(a.JSON, &said); err != nil {
		return fmt.Errorf("read the server's answer of %d: %w", a.Status, err)
	}
	return errs.New(errs.Refused, said.Error, "%s", said.Message).Because(said.Reason)
}
