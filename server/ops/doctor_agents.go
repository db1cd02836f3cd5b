package ops

import (
	"context"
	"io"
	"os"
	"slices"

	"switchyard/server/agent"
	"switchyard/server/errs"
	"switchyard/server/proc"
)

// logins has the CLIs that can say offline whether they are logged in: each exits with 1 when it is not.
var logins = map[string]struct {
	ask    []string
	remedy string
}{
	agent.Claude: {[]string{"auth", "status"}, "Run `claude auth login`, or give the agent a key under env in agents.json."},
	agent.Codex:  {[]string{"login", "status"}, "Run `codex login`, unless its config.toml names a provider with a key of its own."},
}

func agentProbes(goos string, agents []agent.Agent) []probe {
	probes := []probe{{"agents", func(context.Context) Check {
		if slices.ContainsFunc(agents, installed) {
			return Check{}
		}
		return failed("No agent is installed, so no ticket can run.").fix("Install one of those below, or name your own in agents.json.")
	}}}
	for _, a := range agents {
		probes = append(probes, probe{"agent " + a.ID, func(ctx context.Context) Check { return checkAgent(ctx, a) }})
	}
	for _, harness := range []string{agent.Claude, agent.Codex} {
		probes = append(probes, probe{"sandbox " + harness, func(context.Context) Check {
			if i := slices.IndexFunc(agents, func(a agent.Agent) bool { return a.Harness == harness && installed(a) }); i >= 0 {
				return checkSandbox(goos, agents[i])
			}
			return Check{}
		}})
	}
	return probes
}

func installed(a agent.Agent) bool {
	_, err := a.Program()
	return err == nil
}

// checkAgent repeats nothing that the agent prints, which can hold part of a key.
func checkAgent(ctx context.Context, a agent.Agent) Check {
	program, err := a.Program()
	if err != nil {
		missing := errs.From(err).Args
		if missing["Install"] == "" {
			return failed("%s was not found, or cannot be run.", missing["Program"]).fix("Install it, or correct the agent's command in agents.json.")
		}
		return warned("%s is not installed.", missing["Program"]).fix("To use it, run `%s`.", missing["Install"])
	}
	login, can := logins[a.Harness]
	if !can {
		return passed("%s (no login was checked)", program)
	}
	env := append(os.Environ(), "PATH="+proc.SearchPath(), "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1")
	for name, value := range a.Env {
		env = append(env, name+"="+value)
	}
	args := slices.Concat(a.Command[min(1, len(a.Command)):], login.ask)
	switch _, err := proc.Run(ctx, proc.Command{Path: program, Args: args, Dir: "/", Env: env, Stdout: io.Discard}); {
	case err == nil:
		return passed("%s, logged in", program)
	case proc.ExitCode(err) == 1:
		return warned("%s is not logged in.", program).fix("%s", login.remedy)
	}
	return warned("%s could not say whether it is logged in.", program).fix("Run it by hand to see why, and update or reinstall it.")
}

// checkSandbox prepares a turn as a start would, which tries the sandbox, and does not run it.
func checkSandbox(goos string, a agent.Agent) Check {
	a.Args = nil // An agent's own settings can switch off a sandbox that works.
	switch call, err := a.Invoke(agent.Turn{Dir: os.TempDir()}); {
	case err != nil:
		return warned("It does not start here, so %s is refused where permissions are workspace.", a.ID).
			fix("Update it, or set the project's permissions to full.")
	case call.Sandboxed:
		return passed("It starts.")
	case goos == "darwin":
		return warned("It does not start here, so %s runs without one.", a.ID).fix("Restore /usr/bin/sandbox-exec.")
	}
	return warned("It does not start here, so %s runs without one.", a.ID).fix("Install bubblewrap and socat, and allow user namespaces.")
}
