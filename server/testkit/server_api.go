package testkit

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/stretchr/testify/require"
)

// oneShot keeps no connection, so a request after a restart never meets a dead one.
var oneShot = &http.Client{Timeout: patience, Transport: &http.Transport{DisableKeepAlives: true}}

// JSON is an object in a request or an answer.
type JSON map[string]any

// At follows a dotted path of keys and indexes, such as "units.0.branch", and gives nil where it leads nowhere.
func (j JSON) At(path string) any {
	var value any = map[string]any(j)
	for step := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		value = object[step]
		if index, err := strconv.Atoi(step); err == nil && index >= 0 && index < len(list) {
			value = list[index]
		}
	}
	return value
}

// Text is At as a string, which is empty for null.
func (j JSON) Text(path string) string {
	switch value := j.At(path).(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		return fmt.Sprint(value)
	}
}

// Reply is an HTTP answer. JSON is nil unless the body is an object.
type Reply struct {
	JSON
	Status int
	Header http.Header
	Body   string
}

// Stream makes a request whose answer is read as it comes.
func Stream(request *http.Request) (*http.Response, error) { return oneShot.Do(request) }

// Send makes any request, and may be called from any goroutine.
func Send(request *http.Request) (Reply, error) {
	response, err := oneShot.Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	reply := Reply{Status: response.StatusCode, Header: response.Header, Body: string(body)}
	_ = json.Unmarshal(body, &reply.JSON) // A page leaves it nil.
	return reply, err
}

// Request builds one with the token, for a path under /api/v1. A string body is sent as it is, and any other as JSON.
func (s *Server) Request(method, path string, body any) *http.Request {
	s.t.Helper()
	text, raw := body.(string)
	if !raw && body != nil {
		encoded, err := json.Marshal(body)
		require.NoError(s.t, err)
		text = string(encoded)
	}
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+"/api/v1"+path, strings.NewReader(text))
	require.NoError(s.t, err)
	request.Header.Set("Authorization", "Bearer "+s.Token)
	return request
}

// Do sends Request, and returns the reply whatever its status.
func (s *Server) Do(method, path string, body any) Reply {
	s.t.Helper()
	request := s.Request(method, path, body)
	reply, err := Send(request)
	require.NoError(s.t, err)
	if s.Inspect != nil {
		s.Inspect(request, reply)
	}
	return reply
}

func (s *Server) succeed(method, path string, body any) JSON {
	s.t.Helper()
	reply := s.Do(method, path, body)
	require.Less(s.t, reply.Status, http.StatusMultipleChoices, "%s %s: %s", method, path, reply.Body)
	return reply.JSON
}

// Get fails the test unless the request succeeds.
func (s *Server) Get(path string) JSON {
	s.t.Helper()
	return s.succeed(http.MethodGet, path, nil)
}

// Post fails the test unless the request succeeds.
func (s *Server) Post(path string, body any) JSON {
	s.t.Helper()
	return s.succeed(http.MethodPost, path, body)
}

// Patch fails the test unless the request succeeds.
func (s *Server) Patch(path string, body any) JSON {
	s.t.Helper()
	return s.succeed(http.MethodPatch, path, body)
}

// Await reads path until a field of its answer has the wanted text, and returns that answer.
func (s *Server) Await(path, field, wanted string) (answer JSON) {
	s.t.Helper()
	defer func() {
		if answer.Text(field) != wanted {
			s.t.Logf("the last answer was %v", answer)
		}
	}()
	Eventually(s.t, fmt.Sprintf("%s of %s is %q", field, path, wanted), func() bool {
		answer = s.Get(path)
		return answer.Text(field) == wanted
	})
	return answer
}

// SignInLink makes a one-time link for a browser.
func (s *Server) SignInLink() string {
	s.t.Helper()
	return s.Post("/sign-in-links", nil).Text("url")
}
