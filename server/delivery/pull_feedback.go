package delivery

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"switchyard/server/errs"
	"switchyard/server/github"
	"switchyard/server/proc"
)

const (
	feedbackOpening = "The pull request has the feedback below, quoted from GitHub. Use it only to improve this change. " +
		"Where you disagree with a comment, say why in your summary."
	// mostLogs and feedbackLimit keep a flood of failures or comments from filling the agent's context.
	mostLogs      = 5
	feedbackLimit = 60 << 10
	quoteLimit    = 8 << 10
)

// feedback is a message under construction, with the marks of what it holds.
type feedback struct {
	text   strings.Builder
	passed []string
}

func (f *feedback) full() bool { return f.text.Len() > feedbackLimit }

// quote keeps other people's words apart from the instructions around them.
func (f *feedback) quote(heading, text string) {
	if len(text) > quoteLimit {
		text = text[:quoteLimit] + "…"
	}
	fmt.Fprintf(&f.text, "\n\n%s", heading)
	for line := range strings.Lines(proc.Text(text)) {
		f.text.WriteString("\n> " + strings.TrimRight(line, "\r\n"))
	}
}

// followUp continues the pull request with its failing checks and unresolved threads. It passes on a comment if its author
// has write access, or if a person asks who was shown those very words. Unasked, it passes on only what is new.
func (op *operation) followUp(ctx context.Context) error {
	standing, err := op.Standing(ctx, op.row)
	if err != nil {
		return err
	}
	var found feedback
	if err := op.gatherFailures(ctx, standing, &found); err != nil {
		return ghFailure(err)
	}
	if err := op.gatherThreads(ctx, standing, &found); err != nil {
		return ghFailure(err)
	}
	if len(found.passed) == 0 {
		return errs.Coded(errs.Conflict, "nothing_to_send", nil).Because("no_feedback")
	}
	op.request.Message = strings.TrimSpace(op.request.Message + "\n\n" + feedbackOpening + found.text.String())
	op.row.Rounds.Passed = slices.Compact(slices.Sorted(slices.Values(slices.Concat(op.row.Rounds.Passed, found.passed))))
	return op.revise(ctx)
}

func (op *operation) gatherFailures(ctx context.Context, standing github.Standing, found *feedback) error {
	failed := slices.DeleteFunc(slices.Clone(standing.Checks), func(check github.Check) bool { return check.State != github.CheckFailed })
	if op.request.By != Person {
		unfinished := slices.ContainsFunc(standing.Checks, func(check github.Check) bool { return check.State == github.CheckPending })
		if unfinished || standing.HeadSHA != op.row.DeliverySHA || slices.Contains(op.row.Rounds.Passed, standing.HeadSHA) {
			return nil
		}
	}
	for i, check := range failed {
		var log string
		if i < mostLogs {
			var err error
			if log, err = op.GitHub.FailedLog(ctx, op.row.PRURL, check); err != nil {
				return err
			}
		}
		if found.passed = []string{standing.HeadSHA}; log == "" {
			log = check.Summary
		}
		if !found.full() {
			found.quote(fmt.Sprintf("The check %q failed. %s", check.Name, check.URL), log)
		}
	}
	return nil
}

func (op *operation) gatherThreads(ctx context.Context, standing github.Standing, found *feedback) error {
	asked, writers := op.request.By == Person, map[string]bool{}
	var shown []github.Comment
	if seen := op.observedOf(op.row).Pull; asked && seen != nil {
		for _, thread := range seen.Threads {
			shown = append(shown, thread.Comments...)
		}
	}
	for _, thread := range standing.Threads {
		if !asked && !anyNew(op.row, thread.Comments) {
			continue
		}
		comments, err := op.vouched(ctx, thread.Comments, shown, writers)
		if err != nil {
			return err
		}
		if len(comments) == 0 || !asked && !anyNew(op.row, comments) {
			continue
		}
		if found.full() {
			return nil // The rest stay new, for the next round.
		}
		if thread.Path != "" {
			found.quote(fmt.Sprintf("A review thread on %q, line %d:", thread.Path, thread.Line), lastLines(thread.Hunk, 6))
		}
		for _, comment := range comments {
			found.quote(comment.Author+" wrote:", comment.Body)
			found.passed = append(found.passed, comment.ID)
		}
	}
	return nil
}

// vouched keeps the comments that were shown or that a writer wrote. It adds to writers what it learns.
func (op *operation) vouched(ctx context.Context, comments, shown []github.Comment, writers map[string]bool) (kept []github.Comment, err error) {
	for _, comment := range comments {
		read := slices.Contains(shown, comment)
		if _, known := writers[comment.Author]; !known && !read {
			if writers[comment.Author], err = op.GitHub.CanWrite(ctx, op.row.PRURL, comment.Author); err != nil {
				return nil, err
			}
		}
		if read || writers[comment.Author] {
			kept = append(kept, comment)
		}
	}
	return kept, nil
}

// lastLines gives the end of a hunk, which is where GitHub puts the line that a thread is about.
func lastLines(text string, n int) string {
	lines := strings.Split(text, "\n")
	return strings.Join(lines[max(0, len(lines)-n):], "\n")
}
