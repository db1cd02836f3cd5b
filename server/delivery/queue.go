package delivery

import (
	"cmp"
	"context"

	"switchyard/db"
)

// approve records a person's word. Package landing acts on it.
func (op *operation) approve(ctx context.Context) error {
	op.row.Approval = &db.Approval{At: op.Now(), Confirm: op.request.Confirm, KeepLocalEdits: op.request.KeepLocalEdits}
	return op.save(ctx, nil)
}

// QueuePlace counts from 1 among the open deliveries that are queued for the same base branch. It is 0 outside the queue.
func QueuePlace(d *db.Delivery, open []*db.Delivery) (place int) {
	if !d.Queued() {
		return 0
	}
	for _, other := range open {
		if other.Queued() && other.ProjectID == d.ProjectID && other.BaseBranch == d.BaseBranch &&
			cmp.Or(other.Approval.At.Compare(d.Approval.At), cmp.Compare(other.ID, d.ID)) <= 0 {
			place++
		}
	}
	return place
}
