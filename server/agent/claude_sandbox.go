package agent

import (
	"context"
	"os"
	"runtime"
	"slices"
	"time"

	"switchyard/server/proc"
)

// claudePlaceholders are names that the Linux sandbox protects. While a command runs it puts a stand-in at each one
// that is absent, which git would list and could not add.
var claudePlaceholders = []string{
	".bash_profile", ".bashrc", ".gitconfig", ".gitmodules", ".idea", ".mcp.json", ".profile", ".ripgreprc", ".vscode",
	".zprofile", ".zshrc", ".claude/*",
}

// claudeSandbox fails rather than falls back, so that Invocation.Sandboxed stays true.
func claudeSandbox(t Turn) map[string]any {
	network := map[string]any{"deniedDomains": []string{"*"}, "strictAllowlist": true}
	if t.Network {
		network = map[string]any{"allowedDomains": []string{"*"}, "allowLocalBinding": true, "allowAllUnixSockets": true}
	}
	writable := slices.DeleteFunc(slices.Concat([]string{}, t.Writable, commitFolders(t)), func(dir string) bool { return dir == "" })
	sandbox := map[string]any{"enabled": true, "failIfUnavailable": true, "allowUnsandboxedCommands": false, "network": network}
	if len(writable) > 0 {
		sandbox["filesystem"] = map[string]any{"allowWrite": writable}
	}
	return sandbox
}

// claudeSandboxWorks tries bubblewrap, which is often installed where the kernel or a container does not let it run.
func claudeSandboxWorks() bool {
	if runtime.GOOS == "darwin" {
		_, err := os.Stat("/usr/bin/sandbox-exec")
		return err == nil
	}
	bwrap, err := proc.Find("bwrap")
	if err == nil {
		_, err = proc.Find("socat")
	}
	if err == nil {
		_, err = proc.Run(context.Background(), proc.Command{Path: bwrap, Dir: "/", Env: []string{}, Timeout: time.Minute, Args: []string{
			"--unshare-user", "--unshare-net", "--unshare-pid", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "/bin/sh", "-c", ":",
		}})
	}
	return err == nil
}
