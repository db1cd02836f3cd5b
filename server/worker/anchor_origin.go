package worker

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	"switchyard/server/proc"
)

// Origin says what rooted a tmux server on macOS.
type Origin string

// The origins. Only DaemonBorn is a defect.
const (
	UserBorn      Origin = "user_born"
	DaemonBorn    Origin = "daemon_born"
	OriginUnknown Origin = "unknown"
	OriginAbsent  Origin = "absent"
)

var (
	noServer = regexp.MustCompile(`no server running|server exited|lost server|error connecting to .*\(No such file`)
	// A jetsam coalition has a name too, but privacy prompts go by this one.
	resourceCoalition = regexp.MustCompile(`(?m)^\s*resource coalition = \{[^}]*?\n\s*name = (.*\S)`)
)

// Origin asks launchd about the tmux server, and gives the name of its root too. It is empty where no rule applies.
func (a Anchor) Origin(ctx context.Context) (origin Origin, root string) {
	if !a.applies() {
		return "", ""
	}
	out, err := a.server().output(ctx, nil, noFork, "display-message", "-p", "#{pid}")
	if err != nil && noServer.MatchString(err.Error()) {
		return OriginAbsent, ""
	}
	pid, err := strconv.Atoi(strings.TrimSpace(string(out)))
	if err != nil {
		return OriginUnknown, ""
	}
	out, err = proc.Run(ctx, proc.Command{Path: a.Launchctl, Args: []string{"print", "pid/" + strconv.Itoa(pid)}, Dir: "/"})
	found := resourceCoalition.FindSubmatch(out)
	switch {
	case err != nil || found == nil:
		return OriginUnknown, ""
	case ownLabel(string(found[1])):
		return DaemonBorn, string(found[1])
	}
	return UserBorn, string(found[1])
}
