package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"switchyard/server/home"
)

const fileShape = `{"agents": [...]}`

var typeNames = map[reflect.Kind]string{
	reflect.String: "text in quotes",
	reflect.Slice:  `a list, like ["a", "b"]`,
	reflect.Map:    `an object, like {"NAME": "value"}`,
	reflect.Struct: `an object, like {"id": "opus", "harness": "claude"}`,
}

// readAgents returns the good entries and a problem for each bad one. When the file as a whole is bad, parsed is false.
func readAgents(path string) (agents []Agent, parsed bool, problem error) {
	var file map[string][]json.RawMessage
	if err := home.ReadJSON(path, &file); err != nil {
		if _, mismatch := errors.AsType[*json.UnmarshalTypeError](err); !mismatch {
			return nil, false, err
		}
		problem = fmt.Errorf("%s must have the form %s", path, fileShape)
	}
	for _, key := range slices.Sorted(maps.Keys(file)) {
		if key != "agents" {
			problem = fmt.Errorf("%s has the unknown key %q; it must have the form %s", path, key, fileShape)
		}
	}
	if problem != nil && file["agents"] == nil {
		return nil, false, problem
	}
	for i, entry := range file["agents"] {
		a, err := parseAgent(entry)
		if err == nil && indexOf(agents, a.ID) >= 0 {
			err = errors.New("an earlier entry has the same id")
		}
		if err != nil {
			problem = errors.Join(problem, fmt.Errorf("%s, entry %d (id %q): %w", path, i+1, a.ID, err))
			continue
		}
		agents = append(agents, a)
	}
	return agents, true, problem
}

func parseAgent(entry []byte) (Agent, error) {
	var a Agent
	decoder := json.NewDecoder(bytes.NewReader(entry))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&a)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return a, fmt.Errorf("%s needs %s", strings.TrimSpace("its value "+mismatch.Field), typeNames[mismatch.Type.Kind()])
	}
	if err != nil {
		return a, fmt.Errorf("%s; the keys are id, harness, model, effort, args, command and env", strings.TrimPrefix(err.Error(), "json: "))
	}
	a.ID, a.Harness = strings.TrimSpace(a.ID), strings.ToLower(strings.TrimSpace(a.Harness))
	if builtIn := strings.ToLower(a.ID); a.Harness == "" && harnesses[builtIn].program != "" {
		a.Harness = builtIn
	}
	return a, a.validate()
}

func (a Agent) validate() error {
	h, known := harnesses[a.Harness]
	program := h.program
	if len(a.Command) > 0 {
		program = a.Command[0]
	}
	switch {
	case a.ID == "":
		return errors.New(`it needs an "id"`)
	case !known:
		return unknownHarness(a.Harness)
	case program == "":
		return errors.New(`it needs a "command", like ["/path/to/program", "--flag"]`)
	case strings.Contains(program, "/") && !filepath.IsAbs(program) && !strings.HasPrefix(program, "~/"):
		return fmt.Errorf("the program %q must be an absolute path or a name on PATH", program)
	}
	for name := range a.Env {
		if name == "" || strings.Contains(name, "=") {
			return fmt.Errorf("%q cannot be the name of a variable in env", name)
		}
	}
	return nil
}
