package delivery

import (
	"context"
	"encoding/json"
	"slices"

	"switchyard/db"
	"switchyard/server/errs"
)

// Snapshot is the authoritative view of a delivery. No surface works out for itself what is legal.
type Snapshot struct {
	*db.Delivery
	Actions []Action
	// Observed changes without a new revision, so the JSON leaves it out.
	Observed
}

// Offers reports whether the action is legal now.
func (s *Snapshot) Offers(action Action) bool { return slices.Contains(s.Actions, action) }

// MarshalJSON gives null for what is absent and [] for what is empty.
func (s *Snapshot) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		*db.Delivery
		Actions         []Action      `json:"actions"`
		Operation       *string       `json:"operation"`
		PRURL           *string       `json:"pr_url"`
		PRNumber        *int          `json:"pr_number"`
		DeliverySHA     *string       `json:"delivery_sha"`
		Supersedes      *string       `json:"supersedes_delivery_id"`
		Conversation    *string       `json:"origin_conversation_id"`
		Warnings        []*errs.Error `json:"warnings"`
		CleanupWarnings []*errs.Error `json:"cleanup_warnings"`
		Checks          []db.Check    `json:"checks"`
	}{
		s.Delivery, append([]Action{}, s.Actions...), orNull(s.Operation), orNull(s.PRURL), orNull(s.PRNumber),
		orNull(s.DeliverySHA), orNull(s.SupersedesDeliveryID), orNull(s.OriginConversationID),
		append([]*errs.Error{}, s.Warnings...), append([]*errs.Error{}, s.CleanupWarnings...), append([]db.Check{}, s.Checks...),
	})
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// Snapshot adds to a row what may be done with it.
func (s *Service) Snapshot(d *db.Delivery) *Snapshot {
	snapshot := &Snapshot{Delivery: d, Observed: s.observedOf(d)}
	for _, action := range Actions {
		if d.Operation == "" && Legal(action, d, s.Now()) {
			snapshot.Actions = append(snapshot.Actions, action)
		}
	}
	return snapshot
}

// Get reads one delivery, ended or not.
func (s *Service) Get(ctx context.Context, id string) (*Snapshot, error) {
	row, err := s.DB.Delivery(ctx, id)
	if err != nil {
		return nil, err
	}
	return s.Snapshot(row), nil
}

// Open lists a project's open deliveries by rail.
func (s *Service) Open(ctx context.Context, projectID string) ([]*Snapshot, error) {
	rows, err := s.DB.OpenDeliveries(ctx)
	return s.snapshots(slices.DeleteFunc(rows, func(d *db.Delivery) bool { return d.ProjectID != projectID })), err
}

// History lists a ticket's generations, newest first.
func (s *Service) History(ctx context.Context, ticketID string) ([]*Snapshot, error) {
	rows, err := s.DB.DeliveriesOf(ctx, ticketID)
	return s.snapshots(rows), err
}

func (s *Service) snapshots(rows []*db.Delivery) []*Snapshot {
	list := make([]*Snapshot, len(rows))
	for i, row := range rows {
		list[i] = s.Snapshot(row)
	}
	return list
}
