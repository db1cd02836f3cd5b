package delivery

import (
	"context"
	"maps"
	"slices"
	"strings"

	"switchyard/db"
)

// successor drafts the generation that follows the operation's delivery.
func (op *operation) successor(ctx context.Context) (*db.Delivery, error) {
	d := op.row
	next, err := op.generation(ctx, d.ProjectID, d.ProjectPath)
	if err != nil {
		return nil, err
	}
	next.RailIndex, next.TicketIDs, next.Scope, next.BaseBranch = d.RailIndex, d.HeldTickets(), d.Scope, d.BaseBranch
	next.OriginSurface, next.OriginConversationID = d.OriginSurface, d.OriginConversationID
	return next, nil
}

// revise goes on with the same work in the same worktrees, dirty or not.
func (op *operation) revise(ctx context.Context) error {
	repo, err := op.repo(ctx)
	if err != nil {
		return err
	}
	next, err := op.successor(ctx)
	if err != nil {
		return err
	}
	switch next.Rounds = op.row.Rounds; op.request.By {
	case Settling:
		next.Rounds.Fixes++
	case Watch:
		next.Rounds.Fixes, next.Rounds.FollowUps = 0, next.Rounds.FollowUps+1
	default:
		next.Rounds.Fixes, next.Rounds.FollowUps = 0, 0
	}
	if op.request.By != Person {
		next.Mode = op.row.Mode // Nobody launched this one, so a setting that changed meanwhile does not reach it.
	}
	for _, unit := range op.row.Included() {
		next.Units = append(next.Units, inherit(op.row, unit))
	}
	switch {
	case op.row.PRURL != "":
		if err := op.continuePull(ctx, repo, next); err != nil {
			return err
		}
	case len(op.row.Pushed) > 0:
		next.Branch, next.Pushed = op.row.Branch, op.row.Pushed
	}
	if _, err := op.begin(ctx, repo, next, op.request.Order, op); err != nil {
		return err
	}
	op.stopChecks(op.row.ID)
	op.answerID = next.ID
	return nil
}

// noteFor gives a lone unit every note, since a continuation joins several units in one.
func (o Order) noteFor(next *db.Delivery, unit *db.Unit) string {
	if len(next.Units) > 1 {
		return o.Notes[unit.Branch]
	}
	var notes []string
	for _, branch := range slices.Sorted(maps.Keys(o.Notes)) {
		notes = append(notes, o.Notes[branch])
	}
	return strings.Join(slices.Compact(notes), "\n\n")
}

// spares reports whether a revision is meant only for other units.
func (o Order) spares(unit *db.Unit, prior *operation) bool {
	if prior == nil || prior.row.PRURL != "" || o.Message != "" || o.Notes[unit.Branch] != "" {
		return false
	}
	units := prior.row.Included()
	return slices.ContainsFunc(units, func(before *db.Unit) bool { return before.Branch == unit.Branch && before.FinalSHA != "" }) &&
		slices.ContainsFunc(units, func(other *db.Unit) bool { return o.Notes[other.Branch] != "" })
}
