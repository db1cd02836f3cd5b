package proc

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// loginPaths caches each login shell's PATH, since asking can take seconds.
var loginPaths sync.Map

// Find locates a program on the server's PATH, then on the login shell's, where version managers put theirs.
func Find(program string) (string, error) {
	path, err := exec.LookPath(program)
	if err == nil || strings.ContainsRune(program, filepath.Separator) {
		return path, err
	}
	for _, dir := range loginPath() {
		if path, err := exec.LookPath(filepath.Join(dir, program)); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("find %s: %w", program, exec.ErrNotFound)
}

// SearchPath is the PATH for agents and a project's commands: the server's, then what the login shell adds.
func SearchPath() string {
	dirs := filepath.SplitList(os.Getenv("PATH"))
	for _, dir := range loginPath() {
		if !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return strings.Join(dirs, string(filepath.ListSeparator))
}

func loginPath() []string {
	shell := os.Getenv("SHELL")
	if shell == "" {
		return nil
	}
	ask, _ := loginPaths.LoadOrStore(shell, sync.OnceValue(func() []string { return askShell(shell) }))
	return ask.(func() []string)()
}

// askShell is interactive as well as a login, because nvm and its like set themselves up in the rc file.
func askShell(shell string) []string {
	// A profile that fails halfway still prints a usable PATH, and one that prints none adds nothing.
	out, _ := Run(context.Background(), Command{Path: shell, Args: []string{"-l", "-i", "-c", "/usr/bin/env"}, Timeout: 5 * time.Second})
	for line := range strings.Lines(string(out)) {
		if path, ok := strings.CutPrefix(line, "PATH="); ok {
			return slices.DeleteFunc(filepath.SplitList(strings.TrimSpace(path)), func(dir string) bool { return !filepath.IsAbs(dir) })
		}
	}
	return nil
}
