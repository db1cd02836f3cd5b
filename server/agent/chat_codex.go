package agent

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchyard/server/proc"
)

// codexChatOff are the features that would give a chat more than its MCP tools, or hold it while the network is down.
var codexChatOff = []string{
	"shell_tool", "unified_exec", "view_image", "apps", "plugins", "multi_agent", "browser_use", "computer_use",
	"image_generation", "goals", "unbounded_connection_retries",
}

func chatCodex(a Agent, t ChatTurn, call Invocation) (Invocation, error) {
	var args, env, servers []string
	for _, arg := range t.Bridge[1:] {
		args = append(args, asJSON(arg))
	}
	for name, value := range t.BridgeEnv {
		env = append(env, name+"="+asJSON(value))
	}
	others, err := codexServers(t.Dir, call)
	if err != nil {
		return Invocation{}, err
	}
	for _, name := range others {
		if name != chatServer {
			servers = append(servers, asJSON(name)+"={enabled=false}")
		}
	}
	servers = append(servers, fmt.Sprintf(`%s={command=%s,args=[%s],env={%s},required=true,default_tools_approval_mode="approve",tool_timeout_sec=%.0f}`,
		chatServer, asJSON(t.Bridge[0]), strings.Join(args, ","), strings.Join(env, ","), t.Patience.Seconds()))

	call.Argv = append(call.Argv, "exec", "--json", "--skip-git-repo-check", "--cd="+t.Dir, "--sandbox=read-only",
		"-c", "approval_policy=never", "-c", "web_search=disabled", "-c", "mcp_servers={"+strings.Join(servers, ",")+"}")
	call.Argv = slices.Concat(call.Argv, codexFeaturesOff(), option("--model", a.Model))
	if a.Effort != "" {
		call.Argv = append(call.Argv, "-c", "model_reasoning_effort="+strconv.Quote(a.Effort))
	}
	if t.Resume != "" {
		call.Argv = append(call.Argv, "resume", t.Resume)
	}
	call.Argv = append(call.Argv, "-")
	return call, nil
}

func codexFeaturesOff() (args []string) {
	for _, feature := range codexChatOff {
		args = append(args, "-c", "features."+feature+"=false")
	}
	return args
}

// codexServers names the user's own MCP servers. Codex can switch them off only one by one.
func codexServers(dir string, call Invocation) (names []string, err error) {
	out, err := proc.Run(context.Background(), proc.Command{
		Path: call.Argv[0], Args: slices.Concat(call.Argv[1:], codexFeaturesOff(), []string{"mcp", "list", "--json"}), Dir: dir, Env: call.Environ(),
	})
	var servers []struct{ Name string }
	if err == nil {
		err = json.Unmarshal(out, &servers)
	}
	if err != nil {
		return nil, fmt.Errorf("list Codex's MCP servers: %w", err)
	}
	for _, server := range servers {
		names = append(names, server.Name)
	}
	return names, nil
}
