package fakehub

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
)

// operationName captures a mutation's field or a query's name.
var operationName = regexp.MustCompile(`^\s*mutation[^{]*\{\s*(\w+)|\bquery\s+(\w+)`)

type object = map[string]any

// refusal is a GraphQL error.
type refusal struct {
	Type    string `json:"type"`
	Message string `json:"message"`
}

func (h *Hub) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST api.github.com/graphql", h.serveGraphQL)
	mux.HandleFunc("GET api.github.com/repos/{owner}/{name}/pulls/{number}/commits", h.serveCommits)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { h.unexpected(w, r.Method+" "+r.Host+r.URL.Path) })
	for name, endpoint := range endpoints {
		mux.HandleFunc(endpoint.method+" api.github.com/repos/{owner}/{name}/"+endpoint.path, h.serveREST(name))
	}
	mux.HandleFunc("GET "+logHost+"/{job}", h.serveLog)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.locked(func() { h.requests++ })
		mux.ServeHTTP(w, r)
	})
}

func (h *Hub) unexpected(w http.ResponseWriter, call string) {
	h.t.Errorf("the fake GitHub did not expect: %s", call)
	w.WriteHeader(http.StatusNotImplemented)
}

func (h *Hub) serveGraphQL(w http.ResponseWriter, r *http.Request) {
	var call struct {
		Query     string
		Variables variables
	}
	if err := json.NewDecoder(r.Body).Decode(&call); err != nil {
		// A gh that is killed halfway sends half a request, which is no fault of the test's.
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	name := ""
	if match := operationName.FindStringSubmatch(call.Query); match != nil {
		name = cmp.Or(match[1], match[2])
	}
	if operations[name] == nil {
		h.unexpected(w, call.Query)
		return
	}

	h.serve(w, r, name, func() (int, any) {
		data, refused := operations[name](h, call.Variables)
		if refused != nil {
			return http.StatusOK, object{"errors": []*refusal{refused}}
		}
		return http.StatusOK, object{"data": data}
	})
}

// serve counts a call and answers it, subject to the faults that the test has set.
func (h *Hub) serve(w http.ResponseWriter, r *http.Request, name string, answer func() (int, any)) {
	var reply any
	var status int
	var drop bool
	var held *Held
	h.locked(func() {
		h.calls[name]++
		if status, reply = h.admit(r); status != http.StatusOK {
			return
		}
		if h.limited {
			const words = "API rate limit exceeded for user ID 1."
			if reply = (object{"errors": []refusal{{"RATE_LIMITED", words}}}); operations[name] == nil {
				status, reply = problem(http.StatusForbidden, words)
			}
			return
		}
		h.refresh()
		status, reply = answer()
		held = h.holds[name]
		h.down, drop = h.drops[name]
		delete(h.holds, name)
		delete(h.drops, name)
	})
	if held != nil {
		select {
		case <-held.released:
		case <-r.Context().Done():
		}
	}
	if drop {
		panic(http.ErrAbortHandler)
	}
	respond(w, status, reply)
}

func (h *Hub) admit(r *http.Request) (int, any) {
	switch {
	case h.down:
		return http.StatusBadGateway, object{"message": "Server Error"}
	case h.expired || r.Header.Get("Authorization") != "token "+token:
		return http.StatusUnauthorized, object{"message": "Bad credentials"}
	default:
		return http.StatusOK, nil
	}
}

func (h *Hub) serveCommits(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if status, reply := h.admit(r); status != http.StatusOK {
		respond(w, status, reply)
		return
	}
	number, _ := strconv.Atoi(r.PathValue("number"))
	pull := h.pull(r.PathValue("owner"), number)
	if pull == nil {
		respond(w, http.StatusNotFound, object{"message": "Not Found"})
		return
	}
	page, _ := strconv.Atoi(cmp.Or(r.FormValue("page"), "1"))
	rest := pull.Commits[(page-1)*pageSize : min(len(pull.Commits), commitLimit)]
	if len(rest) > pageSize {
		w.Header().Set("Link", fmt.Sprintf(`<https://%s%s?page=%d>; rel="next"`, r.Host, r.URL.Path, page+1))
	}
	commits := []object{}
	for _, sha := range firstPage(rest) {
		commits = append(commits, object{"sha": sha})
	}
	respond(w, http.StatusOK, commits)
}

func respond(w http.ResponseWriter, status int, reply any) {
	if to, ok := reply.(redirect); ok {
		w.Header().Set("Location", string(to))
		w.WriteHeader(status)
		return
	}
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // gh may have been ended meanwhile.
}
