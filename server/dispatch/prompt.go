package dispatch

import (
	_ "embed" // for the guide
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"switchyard/server/delivery"
	"switchyard/server/ticket"
)

// guide holds the standing instructions. It ships with the prompt that names it, so the two cannot drift.
//
//go:embed guide.md
var guide []byte

// briefing holds the facts of one dispatch. The ticket's text is never among them: the agent reads the current file.
type briefing struct {
	Guide    string
	Tickets  []*ticket.Ticket
	Site     delivery.Site
	Start    Start
	Messages []string
}

func (b briefing) prompt() string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }

	line("You are a Switchyard worker. Read the guide, then the ticket, and follow them.\n")
	line("Guide: %s", b.Guide)
	for _, t := range b.Tickets {
		line("Ticket: %s", t.Path)
	}
	line("Store: %s", b.Tickets[0].Store)
	line("Kind: oneshot\nSurface: cli\nHeadless: true")
	line("Branch: %s (base: %s)", b.Site.Branch, b.Site.BaseBranch)
	if b.Site.Behind != "" {
		line("The pull request has commits that this branch lacks. First run: git merge %s", b.Site.Behind)
	}
	for _, t := range b.Tickets {
		for _, role := range slices.Sorted(maps.Keys(t.Collaboration)) {
			line("Collaboration: %s: %s (the role is described in %s)", role, strings.Join(t.Collaboration[role], ", "), filepath.Join(t.Store, ".felt", "roles", role))
		}
	}
	switch previous := b.Start.Previous; {
	case b.Start.Resume != "":
		line("Mode: resume. Time has passed, so read the ticket again before you go on.")
	case previous != nil:
		line("Previous session: %s (%s)", previous.Session, previous.Harness)
		if b.Start.CutOff {
			line("It was cut off, so the worktree may be ahead of the ticket's Status.")
		}
		if b.Start.CutOff && previous.Transcript != "" {
			line("Transcript: %s", previous.Transcript)
		}
	}
	for _, message := range b.Messages {
		line("\nFrom User:\n%s", message)
	}
	return text.String()
}
