package testkit

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

// Model is a scripted language model on loopback, for every harness alike. It answers by what a request holds,
// never by how many came before, so retries and agents that run side by side do not disturb a script.
type Model struct {
	// URL is the server's address, without a path.
	URL string

	t        testing.TB
	closing  chan struct{}
	mu       sync.Mutex
	scripts  []script
	requests []ModelRequest
}

// ModelRequest is one call that an agent made for its turn.
type ModelRequest struct {
	// Model is the model that the agent asked for.
	Model string
	// Prompt is the latest thing that the user said.
	Prompt string
	// Results are the outputs of the tools that were called since Prompt.
	Results []string
	// Tools are the names of those that the agent offers.
	Tools []string
	// shell is the name of the agent's shell tool, where the vendor's clients differ in it.
	shell string
	pause func()
	// Body is the whole request, with the session's earlier turns.
	Body string
}

type script struct {
	match string
	steps []Step
}

// A dialect is one vendor's wire format.
type dialect struct {
	// read also reports whether the request offers tools. One that does not is a side request, as for a title.
	read  func(body []byte) (request ModelRequest, hasTools bool, err error)
	reply func(w io.Writer, request ModelRequest, step Step)
	// failure is the body of an error.
	failure func(step Step) object
}

// NewModel serves until the test ends, and fails the test on any call that no script expects.
func NewModel(t testing.TB) *Model {
	t.Helper()
	m := &Model{t: t, closing: make(chan struct{})}
	mux := http.NewServeMux()
	mux.Handle("POST /v1/messages", m.handler(dialect{readMessages, replyMessage, typedFailure}))
	mux.Handle("POST /v1/responses", m.handler(dialect{readResponses, replyResponse, typedFailure}))
	mux.Handle("POST /v1beta/models/{call}", m.handler(dialect{readContents, replyContent, googleFailure}))
	mux.HandleFunc("HEAD /", func(http.ResponseWriter, *http.Request) {}) // Claude Code warms its connection.
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { m.unexpected(w, "%s %s", r.Method, r.URL) })
	server := httptest.NewServer(mux)
	m.URL = server.URL
	t.Cleanup(func() {
		close(m.closing)
		server.Close()
	})
	return m
}

// On scripts the turn whose prompt holds promptSubstring. When several scripts match, the latest wins.
func (m *Model) On(promptSubstring string, steps ...Step) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.scripts = append(m.scripts, script{promptSubstring, steps})
}

// Requests lists the calls so far, those held at a Gate included.
func (m *Model) Requests() []ModelRequest {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

func (m *Model) handler(d dialect) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // The agent was stopped in the middle of its call.
		}
		request, hasTools, err := d.read(body)
		if err != nil {
			m.unexpected(w, "%s: %v", r.URL, err)
			return
		}
		request.Body = string(body)
		if model, _, inPath := strings.Cut(r.PathValue("call"), ":"); inPath {
			request.Model = model
		}
		steps := []Step{Say("Scripted session")}
		if hasTools {
			steps = m.next(request)
		}
		for _, step := range steps {
			switch {
			case step.gate != nil:
				if m.await(r, step.gate) {
					continue
				}
			case step.status != 0:
				refuse(w, step, d.failure(step))
			default:
				w.Header().Set("Content-Type", "text/event-stream")
				request.pause = func() {
					_ = http.NewResponseController(w).Flush() // The agent may have gone.
					m.await(r, step.midway)
				}
				d.reply(w, request, step)
			}
			return
		}
		m.unexpected(w, "no step follows the tool results %q for the prompt %q", request.Results, request.Prompt)
	}
}

// await reports whether the gate opened while the agent still waited.
func (m *Model) await(r *http.Request, gate <-chan struct{}) bool {
	select {
	case <-gate:
		return true
	case <-r.Context().Done():
	case <-m.closing:
	}
	return false
}

// next records the request and returns what is left of its script.
func (m *Model) next(request ModelRequest) []Step {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests = append(m.requests, request)
	for _, s := range slices.Backward(m.scripts) {
		if !strings.Contains(request.Prompt, s.match) {
			continue
		}
		steps := s.steps
		for done := 0; done < len(request.Results) && len(steps) > 0; steps = steps[1:] {
			if steps[0].command != "" || steps[0].tool != "" {
				done++
			}
		}
		return steps
	}
	return nil
}

func (m *Model) unexpected(w http.ResponseWriter, format string, args ...any) {
	m.t.Errorf("the scripted model did not expect this call: "+format, args...)
	step := HTTPError(http.StatusBadRequest)
	refuse(w, step, typedFailure(step))
}

type object = map[string]any

func typedFailure(step Step) object { return object{"type": "error", "error": step.failure} }

func refuse(w http.ResponseWriter, step Step, body object) {
	for name, value := range step.headers {
		w.Header().Set(name, value)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(step.status)
	_ = json.NewEncoder(w).Encode(body) // The agent may have gone.
}

func sendEvent(w io.Writer, kind string, event object) {
	event["type"] = kind
	_, _ = fmt.Fprintf(w, "event: %s\ndata: %s\n\n", kind, encode(event)) // The agent may have gone.
}

func encode(value object) string {
	text, _ := json.Marshal(value) // Maps of strings and numbers always encode.
	return string(text)
}
