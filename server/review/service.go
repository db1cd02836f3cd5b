// Package review is what a person reads and writes before deciding: diffs, viewed marks and comments on lines.
package review

import (
	"context"
	"time"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/git"
)

// Service keeps no state of its own.
type Service struct {
	DB         *db.DB
	Events     *events.Hub
	Deliveries *delivery.Service
	Now        func() time.Time
}

// Scope says what a diff is measured from.
type Scope string

// The scopes.
const (
	All   Scope = "all"   // the base
	Since Scope = "since" // the last review, or the base for a unit that has had none
)

// View is one comparison of a delivery. It names its commits, so it stays the same while the work goes on.
type View struct {
	Delivery *db.Delivery
	Spans    Spans

	repo *git.Repo
}

// Open compares a delivery's work as it stands now.
func (s *Service) Open(ctx context.Context, deliveryID string, scope Scope) (*View, error) {
	d, err := s.DB.Delivery(ctx, deliveryID)
	if err != nil {
		return nil, err
	}
	repo, whole, err := s.Deliveries.Spans(ctx, d)
	if err != nil {
		return nil, err
	}
	view := &View{Delivery: d, repo: repo}
	for _, span := range whole {
		view.Spans = append(view.Spans, Span{Span: span, From: span.Base})
	}
	if scope == Since {
		err = s.narrow(ctx, view)
	}
	return view, err
}

// Reopen gives back the view, or the part of it, whose Spans were written as text.
func (s *Service) Reopen(ctx context.Context, deliveryID, text string) (*View, error) {
	d, err := s.DB.Delivery(ctx, deliveryID)
	if err != nil {
		return nil, err
	}
	spans, ok := parseSpans(text, len(d.Units))
	if !ok {
		return nil, errs.Invalidf("%.40q names no diff of this delivery. Open its changes again.", text)
	}
	repo, err := delivery.Repository(ctx, d)
	return &View{Delivery: d, Spans: spans, repo: repo}, err
}
