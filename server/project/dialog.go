package project

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"switchyard/server/errs"
	"switchyard/server/proc"
)

const (
	dialogPatience = 5 * time.Minute
	dialogTitle    = "Choose a project folder"
)

// dialog is a program that prints the chosen folder. Each exits with 1 both when cancelled and when it cannot open.
type dialog struct {
	program   string
	args      []string
	cancelled func(stderr string) bool
}

var (
	macDialogs = []dialog{{
		"osascript", []string{"-e", "activate", "-e", `POSIX path of (choose folder with prompt "` + dialogTitle + `")`},
		func(stderr string) bool { return strings.Contains(stderr, "(-128)") },
	}}
	linuxDialogs = []dialog{
		{"zenity", []string{"--file-selection", "--directory", "--title", dialogTitle}, reachedDisplay},
		{"kdialog", []string{"--title", dialogTitle, "--getexistingdirectory", "."}, reachedDisplay},
	}
)

// reachedDisplay looks for the one failure, because the toolkits also write harmless warnings.
func reachedDisplay(stderr string) bool {
	return !strings.Contains(stderr, "open display") && !strings.Contains(stderr, "connect to display")
}

func findDialog() (dialog, bool) {
	var candidates []dialog
	switch {
	case runtime.GOOS == "darwin":
		candidates = macDialogs
	case os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "":
		candidates = linuxDialogs
	}
	for _, candidate := range candidates {
		if _, err := exec.LookPath(candidate.program); err == nil {
			return candidate, true
		}
	}
	return dialog{}, false
}

// HasDialog reports whether ChooseFolder has a program and a display to use.
func HasDialog() bool {
	_, found := findDialog()
	return found
}

// ChooseFolder raises this machine's folder dialog. One left open for five minutes is closed, and counts as cancelled.
func ChooseFolder(ctx context.Context) (path string, cancelled bool, err error) {
	picker, found := findDialog()
	if !found {
		return "", false, errs.New(errs.Unsupported, "no_folder_dialog", "This machine has no folder dialog. Type the folder's full path instead.")
	}
	out, err := proc.Run(ctx, proc.Command{Path: picker.program, Args: picker.args, Timeout: dialogPatience})
	if failed, ok := errors.AsType[*proc.Error](err); ok {
		if failed.TimedOut || errors.Is(failed, context.Canceled) || (failed.ExitCode == 1 && picker.cancelled(failed.Output)) {
			return "", true, nil
		}
		return "", false, errs.New(errs.Unsupported, "no_folder_dialog", "The folder dialog did not open (%v). Type the folder's full path instead.", err)
	}
	if path = strings.TrimSuffix(string(out), "\n"); path == "" {
		return "", true, nil
	}
	return filepath.Clean(path), false, nil
}
