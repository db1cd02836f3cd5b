package views

import (
	"slices"
	"strconv"

	"switchyard/server/delivery"
	"switchyard/server/review"
)

// Review is one comparison of a delivery, with what the person has marked and written on it.
type Review struct {
	Delivery *delivery.Snapshot
	Spans    review.Spans
	Scope    review.Scope
	// Reviewed says that there is an earlier review to measure from.
	Reviewed bool
	Files    []review.File
	Comments []review.Comment
}

// url asks for more of the same comparison.
func (r Review) url(part string, query ...string) string {
	return link(append([]string{"deliveries", r.Delivery.ID, part, "?", "at", r.Spans.String()}, query...)...)
}

func (r Review) totals() (additions, deletions, viewed int) {
	for _, file := range r.Files {
		additions, deletions = additions+file.Additions, deletions+file.Deletions
		if file.Viewed {
			viewed++
		}
	}
	return additions, deletions, viewed
}

// comments lists the drafts or the sent ones.
func (r Review) comments(sent bool) []review.Comment {
	return slices.DeleteFunc(slices.Clone(r.Comments), func(c review.Comment) bool { return c.Sent != sent })
}

func (r Review) waiting() int {
	return len(slices.DeleteFunc(slices.Clone(r.Comments), func(c review.Comment) bool { return !c.Waits() }))
}

// fileOf gives the index of a comment's file, or -1 if this comparison does not have it.
func (r Review) fileOf(c review.Comment) int {
	return slices.IndexFunc(r.Files, func(f review.File) bool { return f.Unit == c.Unit && (f.Path == c.Path || f.OldPath == c.Path) })
}

// units gives the run of files that each unit has.
func (r Review) units() (branches []review.Branch) {
	for i, file := range r.Files {
		if i == 0 || file.Unit != r.Files[i-1].Unit {
			branches = append(branches, review.Branch{Start: i})
		}
		branches[len(branches)-1].End = i + 1
	}
	return branches
}

func (r Review) unitTitle(file int) string { return r.Delivery.Units[r.Files[file].Unit].Titles[0] }

func (r Review) branchURL(b review.Branch) string {
	return r.url("tree", "start", strconv.Itoa(b.Start), "end", strconv.Itoa(b.End), "depth", strconv.Itoa(b.Depth))
}
