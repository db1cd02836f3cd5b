package fakehub

import (
	"net/http"
	"strings"
)

// redirect is a reply that sends gh to an address.
type redirect string

// endpoints are the REST operations, with their paths below the repository in which pull requests live.
var endpoints = map[string]struct {
	method, path string
	answer       func(*Hub, *http.Request) (int, any)
}{
	OpMerge:      {http.MethodPut, "pulls/{number}/merge", (*Hub).merge},
	OpLog:        {http.MethodGet, "actions/jobs/{job}/logs", (*Hub).locateLog},
	OpPermission: {http.MethodGet, "collaborators/{login}/permission", (*Hub).permission},
}

func (h *Hub) serveREST(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		h.serve(w, r, name, func() (int, any) {
			if !strings.EqualFold(r.PathValue("owner"), h.baseOwner) || !strings.EqualFold(r.PathValue("name"), Name) {
				return problem(http.StatusNotFound, "Not Found")
			}
			return endpoints[name].answer(h, r)
		})
	}
}

func problem(status int, message string) (int, any) { return status, object{"message": message} }
