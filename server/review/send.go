package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
)

// quotedLines is how much of a comment's code the agent is shown. It can read the rest.
const quotedLines = 40

const preamble = "Review comments on your changes. Act on each one, or say why not. Paths are from the top of the repository."

// Drafts lists the comments that wait on a delivery, by unit, file and line.
func (s *Service) Drafts(ctx context.Context, d *db.Delivery) ([]Comment, error) {
	if count, err := s.CountDrafts(ctx, d); err != nil || count == 0 {
		return nil, err
	}
	view, err := s.Open(ctx, d.ID, All)
	if err != nil {
		return nil, err
	}
	comments, err := s.Comments(ctx, view)
	comments = slices.DeleteFunc(comments, func(c Comment) bool { return !c.Waits() })
	slices.SortStableFunc(comments, func(a, b Comment) int {
		return cmp.Or(a.Unit-b.Unit, strings.Compare(a.Path, b.Path), a.Line-b.Line)
	})
	return comments, err
}

// Every picks all the drafts.
func Every(Comment) bool { return true }

// SendBack is Decide for a revise that is a review: the picked drafts go to their units' agents, and Since measures from
// this generation afterwards. A revise that does not come through here leaves both as they were.
func (s *Service) SendBack(ctx context.Context, request delivery.Request, pick func(Comment) bool) (snapshot *delivery.Snapshot, pending bool, err error) {
	if request.Action != delivery.Revise {
		return nil, false, errs.Invalidf("comments goes with %s. Leave it out for %s.", delivery.Revise, request.Action)
	}
	reading := context.WithoutCancel(ctx) // As for Decide, ctx says only how long the caller waits.
	d, err := s.DB.Delivery(reading, request.DeliveryID)
	if err != nil {
		return nil, false, err
	}
	drafts, err := s.Drafts(reading, d)
	if err != nil {
		return nil, false, err
	}
	drafts = slices.DeleteFunc(drafts, func(c Comment) bool { return !pick(c) })
	// Of a delivery that has moved on, Decide has the truer thing to say.
	if len(drafts) == 0 && strings.TrimSpace(request.Message) == "" && d.Decision == request.Expected {
		return nil, false, errs.Coded(errs.Invalid, "nothing_to_send", nil).Because("blank")
	}
	request.Notes = map[string]string{}
	for _, c := range drafts {
		branch := d.Units[c.Unit].Branch
		request.Notes[branch] = cmp.Or(request.Notes[branch], preamble) + "\n\n" + c.note()
	}
	request.With = func(ctx context.Context, tx db.Tx, next *db.Delivery) error {
		for _, c := range drafts {
			if err := tx.MarkSent(ctx, &c.Comment, next.ID); err != nil {
				return err
			}
		}
		return tx.RecordReview(ctx, next.ID)
	}
	return s.Deliveries.Decide(ctx, request)
}

// note words a comment for the agent.
func (c Comment) note() string {
	var note strings.Builder
	fmt.Fprintf(&note, "%s:%d", c.Path, c.Line)
	if len(c.Code) > 1 {
		fmt.Fprintf(&note, "-%d", c.EndLine())
	}
	if c.Side == db.OldSide {
		note.WriteString(" (on the old side of the diff, before your change)")
	} else if c.Outdated {
		note.WriteString(" (in an earlier version; these lines have changed since)")
	}
	code := strings.Join(c.Code[:min(len(c.Code), quotedLines)], "\n")
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	fmt.Fprintf(&note, "\n%s\n%s\n%s\n", fence, code, fence)
	if more := len(c.Code) - quotedLines; more > 0 {
		fmt.Fprintf(&note, "(and %d more lines)\n", more)
	}
	if c.Author != "" {
		fmt.Fprintf(&note, "From the reviewer %s: ", c.Author)
	}
	return note.String() + strings.TrimSpace(c.Text)
}
