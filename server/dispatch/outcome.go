package dispatch

import (
	"cmp"
	"path/filepath"
	"strings"

	"switchyard/server/home"
	"switchyard/server/ticket"
	"switchyard/server/worker"
)

// outcomesFile, in a worker's folder, holds the outcomes that its tickets had when it began.
const outcomesFile = "outcomes.json"

func writeOutcomes(workerDir string, tickets []*ticket.Ticket) error {
	outcomes := map[string]string{}
	for _, t := range tickets {
		outcomes[t.ID] = t.Outcome
	}
	return home.WriteJSON(filepath.Join(workerDir, outcomesFile), outcomes)
}

func readOutcomes(workerDir string) (outcomes map[string]string) {
	_ = home.ReadJSON(filepath.Join(workerDir, outcomesFile), &outcomes) // Without them, an old outcome passes for new.
	return outcomes
}

// renewOutcome keeps an earlier question or failure from standing as the outcome of work that succeeded.
func (e End) renewOutcome(edit *ticket.Edit, before string) {
	if now := edit.Ticket.Outcome; now != "" && now != before && !strings.HasPrefix(now, BlockedPrefix) {
		return
	}
	outcome := cmp.Or(cmp.Or(e.Status.Verdict, &worker.Verdict{}).Outcome, gist(e.Report.LastMessage))
	setOrUnset(edit, "outcome", outcome, outcome == "")
}

// BlockedPrefix marks a ticket's outcome as a question.
const BlockedPrefix = "Blocked:"

// gist is the first paragraph of a message, short enough for a ticket's outcome.
func gist(message string) string {
	const limit = 300
	paragraph, _, _ := strings.Cut(words(message), "\n\n")
	if letters := []rune(paragraph); len(letters) > limit {
		return string(letters[:limit]) + "…"
	}
	return paragraph
}
