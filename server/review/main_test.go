package review_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/server/delivery"
	"switchyard/server/review"
	"switchyard/server/testkit/siding"
)

func TestMain(m *testing.M) {
	siding.Isolate()
	os.Exit(m.Run())
}

// bench is a project with a person who reviews.
type bench struct {
	*siding.Siding
	review *review.Service
}

// newBench makes the test parallel.
func newBench(t *testing.T) *bench {
	t.Helper()
	t.Parallel()
	s := siding.New(t)
	return &bench{s, &review.Service{DB: s.DB, Events: s.Events, Deliveries: s.Service, Now: s.Now}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// text puts each word on a line.
func text(words string) string { return strings.ReplaceAll(words, " ", "\n") + "\n" }

func (b *bench) view(d *delivery.Snapshot, scope review.Scope) *review.View {
	return must(b.review.Open(b.T.Context(), d.ID, scope))
}

func (b *bench) add(d *delivery.Snapshot, draft review.Draft) string {
	return must(b.review.Add(b.T.Context(), b.view(d, review.All), draft))
}

func (b *bench) trySend(d *delivery.Snapshot, message string, pick func(review.Comment) bool) (*delivery.Snapshot, error) {
	request := delivery.Request{DeliveryID: d.ID, Action: delivery.Revise, Expected: d.Decision, Order: delivery.Order{Message: message}}
	next, _, err := b.review.SendBack(b.T.Context(), request, pick)
	return next, err
}

func (b *bench) send(d *delivery.Snapshot, message string) *delivery.Snapshot {
	b.T.Helper()
	next, err := b.trySend(d, message, review.Every)
	require.NoError(b.T, err)
	return next
}

// comments words each as its text, place and state.
func (b *bench) comments(d *delivery.Snapshot) (all []string) {
	for _, c := range must(b.review.Comments(b.T.Context(), b.view(d, review.All))) {
		line := fmt.Sprintf("%s %s:%d", c.Text, c.Path, c.Line)
		if c.Sent {
			line += " sent"
		}
		if c.Outdated {
			line += " outdated"
		}
		all = append(all, line)
	}
	return all
}

// files words each as its path and counts.
func (b *bench) files(d *delivery.Snapshot, scope review.Scope) (all []string) {
	for _, f := range must(b.review.Files(b.T.Context(), b.view(d, scope))) {
		line := fmt.Sprintf("%s +%d -%d", f.Path, f.Additions, f.Deletions)
		if f.Viewed {
			line += " viewed"
		}
		all = append(all, line)
	}
	return all
}
