package agent

import (
	"slices"
	"strings"
	"sync"

	"switchyard/server/errs"
	"switchyard/server/home"
)

// Registry holds the built-in agents and those of agents.json.
type Registry struct {
	path string
	mu   sync.Mutex
	// custom outlives a file that is saved half edited.
	custom []Agent
}

// NewRegistry follows the home's agents.json, which need not exist.
func NewRegistry(h home.Home) *Registry {
	return &Registry{path: h.Path("agents.json")}
}

// List returns the usable agents, built-in ones first, even when it also returns what is wrong with the file.
func (r *Registry) List() ([]Agent, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	custom, parsed, problem := readAgents(r.path)
	if parsed {
		r.custom = custom
	}
	var agents []Agent
	for _, name := range harnessNames() {
		if harnesses[name].program != "" {
			agents = append(agents, Agent{ID: name, Harness: name})
		}
	}
	for _, a := range r.custom {
		if i := indexOf(agents, a.ID); i >= 0 {
			agents[i] = a
		} else {
			agents = append(agents, a)
		}
	}
	if problem != nil {
		return agents, errs.Invalidf("%v", problem)
	}
	return agents, nil
}

// Get finds an agent by its id, in any letter case.
func (r *Registry) Get(id string) (Agent, error) {
	agents, problem := r.List()
	if i := indexOf(agents, strings.TrimSpace(id)); i >= 0 {
		return agents[i], nil
	}
	args := errs.Args{"Agent": id, "Detail": ""}
	if problem != nil {
		args["Detail"] = problem.Error()
	}
	return Agent{}, errs.Refusal("agent_unknown", args)
}

// Default names the first agent that is installed, else Claude Code.
func (r *Registry) Default() string {
	agents, _ := r.List() // Get and List report the file's problem.
	for _, a := range agents {
		if _, err := a.Program(); err == nil {
			return a.ID
		}
	}
	return Claude
}

func indexOf(agents []Agent, id string) int {
	return slices.IndexFunc(agents, func(a Agent) bool { return strings.EqualFold(a.ID, id) })
}
