package worker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"switchyard/server/errs"
	"switchyard/server/home"
)

const (
	// anchorName is not a name that ParseSessionName takes for a worker's.
	anchorName = "anchor"
	// anchorPatience bounds all asking of kitty, and leaves most of a start's time to the start.
	anchorPatience = 20 * time.Second
	// noFork makes a tmux client fail where it would start a server.
	noFork = "-N"
)

// Anchor keeps a home's tmux server rooted in a terminal. macOS charges each privacy prompt to the program at the root
// of a process tree, and one that launchd started cannot keep what it is granted. On other systems it does nothing.
type Anchor struct {
	OS string
	// ByLaunchd says that launchd started this process.
	ByLaunchd bool
	// Tmux is empty where workers do not use it.
	Tmux, Socket string
	Launchctl    string
	// Kitty is called only when a server must be started.
	Kitty func() Kitty
}

// AnchorOf describes this process on the given system. It creates nothing.
func AnchorOf(goos string, h home.Home) Anchor {
	return Anchor{
		OS: goos, ByLaunchd: byLaunchd(os.Getenv("XPC_SERVICE_NAME"), os.Getppid()),
		Tmux: tmuxProgram(), Socket: (&Supervisors{home: h}).TmuxSocket(), Launchctl: "/bin/launchctl",
		Kitty: func() Kitty { return findKitty(os.Getenv) },
	}
}

// byLaunchd goes by the label that launchd gives a job. A terminal's children have none, 0, or the terminal's own.
func byLaunchd(label string, parent int) bool {
	return ownLabel(label) || parent == 1 && label != "" && label != "0" && !strings.HasPrefix(label, "application.")
}

// ownLabel also holds for a job that a package manager or a person wrote for this program.
func ownLabel(label string) bool { return strings.Contains(strings.ToLower(label), "switchyard") }

func (a Anchor) applies() bool { return a.OS == "darwin" && a.Tmux != "" }

func (a Anchor) server() tmux { return tmux{program: a.Tmux, socket: a.Socket} }

// Ensure leaves a tmux server that stays when its last session ends. Under launchd it has kitty start one, or refuses.
func (a Anchor) Ensure(ctx context.Context) error {
	if !a.applies() {
		return nil
	}
	refusal := func(err error) *errs.Error {
		return errs.Refusal("tmux_server_unavailable", errs.Args{"Detail": err.Error()})
	}
	if err := ownFolder(filepath.Dir(a.Socket)); err != nil {
		return refusal(err)
	}
	ctx, cancel := context.WithTimeout(ctx, anchorPatience)
	defer cancel()
	switch err := a.harden(ctx); {
	case err == nil:
		return nil
	case !noServer.MatchString(err.Error()):
		return refusal(err)
	}
	if a.ByLaunchd {
		if err := a.askKitty(ctx); err != nil {
			return refusal(err).Because("no_terminal")
		}
		return nil
	}
	// Of two that start it at once, one fails and finds the other's.
	started := a.server().run(ctx, anchorSession()...)
	if err := a.harden(ctx); err != nil {
		return refusal(errors.Join(started, err))
	}
	return nil
}

// harden fails when there is no server, and never starts one.
func (a Anchor) harden(ctx context.Context) error {
	return a.server().run(ctx, noFork, "set-option", "-s", "exit-empty", "off")
}

func anchorSession() []string {
	return []string{"new-session", "-d", "-s", anchorName, "-c", "/", "--", "/bin/cat", "-"}
}

func (a Anchor) askKitty(ctx context.Context) error {
	// The server would otherwise hand all of kitty's environment to each supervisor.
	argv := slices.Concat([]string{"/usr/bin/env", "-i"}, bareEnvironment(), []string{a.Tmux, "-u", "-f", os.DevNull, "-S", a.Socket}, anchorSession())
	if err := a.Kitty().launch(ctx, argv); err != nil {
		return err
	}
	// kitty answers before its child has run.
	if err := await(ctx, func() (bool, error) { return a.harden(ctx) == nil, nil }); err != nil {
		return fmt.Errorf("kitty was asked to start tmux, and no server appeared: %w", err)
	}
	return nil
}

// newSession is tmux's own, except that under launchd not even a server that ends this instant makes it fork one.
func (a Anchor) newSession(ctx context.Context, name string, argv []string, needless func() bool) (gone func() bool, err error) {
	if !a.applies() || !a.ByLaunchd {
		return a.server().newSession(ctx, name, argv, needless)
	}
	if err := a.Ensure(ctx); err != nil {
		return nil, err
	}
	return a.server().newSession(ctx, name, argv, needless, noFork)
}
