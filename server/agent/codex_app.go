package agent

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"switchyard/server/errs"
)

// AppSurface runs Codex as a thread of its App Server. Any other surface is the harness's command line.
const AppSurface = "app"

// appSettings are what `codex exec` takes as flags, and the App Server only in its protocol.
type appSettings struct {
	Dir      string   `json:"dir"`
	Sandbox  string   `json:"sandbox"`
	Writable []string `json:"writable,omitempty"`
	Model    string   `json:"model,omitempty"`
	Resume   string   `json:"resume,omitempty"`
}

// CheckSurface refuses a surface that the agent's harness does not have.
func (a Agent) CheckSurface(surface string) error {
	if surface == AppSurface && a.Harness != Codex {
		return errs.New(errs.Refused, "surface_unavailable",
			"Only Codex has the surface app, and the agent %s runs %s. Choose a Codex agent, or set the ticket's surface to cli.", a.ID, a.Harness)
	}
	return nil
}

// InvokeOn is Invoke for a ticket's surface. An App Server thread is a Codex session like any other: it has the same
// log lines, transcript and usage limit, and either surface can resume it.
func (a Agent) InvokeOn(surface string, t Turn) (Invocation, error) {
	if err := a.CheckSurface(surface); err != nil {
		return Invocation{}, err
	}
	if surface != AppSurface {
		return a.Invoke(t)
	}
	// The call is derived from the headless one, so that the two cannot differ in what they permit.
	bare := a
	bare.Args = nil
	call, err := bare.Invoke(t)
	if err != nil {
		return Invocation{}, err
	}
	program := max(1, len(a.Command))
	argv := append(slices.Clone(call.Argv[:program]), "app-server")
	settings := appSettings{Dir: t.Dir, Model: a.Model, Resume: call.SessionID}
	for i := program; i < len(call.Argv); i++ {
		switch flag, value, _ := strings.Cut(call.Argv[i], "="); flag {
		case "-c":
			i++
			argv = append(argv, flag, call.Argv[i])
		case "--sandbox":
			settings.Sandbox = value
		case "--add-dir":
			settings.Writable = append(settings.Writable, value)
		}
	}
	encoded, err := json.Marshal(settings)
	if err != nil {
		return Invocation{}, fmt.Errorf("encode the thread's settings: %w", err)
	}
	call.Argv = slices.Concat(argv, a.Args)
	return relayed(call, AppSurface, string(encoded)), nil
}
