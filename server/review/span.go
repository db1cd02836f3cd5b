package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/git"
)

// Span is one unit's part of a view.
type Span struct {
	delivery.Span
	// From is the diff's old side: the base, or what was last reviewed.
	From string
}

func (s Span) String() string { return fmt.Sprintf("%d.%s.%s.%s", s.Unit, s.Base, s.From, s.Work) }

func (s Span) tree(side db.Side) string {
	if side == db.OldSide {
		return s.From
	}
	return s.Work
}

// Spans are in the order of their units.
type Spans []Span

func (all Spans) String() string {
	texts := make([]string, len(all))
	for i, span := range all {
		texts[i] = span.String()
	}
	return strings.Join(texts, "-")
}

// Of finds a unit's span.
func (all Spans) Of(unit int) (Span, bool) {
	at := slices.IndexFunc(all, func(span Span) bool { return span.Unit == unit })
	if at < 0 {
		return Span{}, false
	}
	return all[at], true
}

func parseSpans(text string, units int) (spans Spans, ok bool) {
	for one := range strings.SplitSeq(text, "-") {
		parts := strings.Split(one, ".")
		unit, err := strconv.Atoi(parts[0])
		if err != nil || unit >= units || len(parts) != 4 || len(spans) > 0 && unit <= spans[len(spans)-1].Unit ||
			slices.ContainsFunc(parts[1:], func(id string) bool { return !git.IsObjectID(id) }) {
			return nil, false
		}
		spans = append(spans, Span{Span: delivery.Span{Unit: unit, Base: parts[1], Work: parts[3]}, From: parts[2]})
	}
	return spans, true
}
