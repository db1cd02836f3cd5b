package review

import (
	"context"
	"slices"

	"switchyard/db"
	"switchyard/server/git"
)

// Page names some lines of one file's diff.
type Page struct {
	Unit int
	Path string
	// Whole shows the unchanged lines too.
	Whole         bool
	Offset, Limit int
}

// Line is one line of a diff, ready to show.
type Line struct {
	git.PatchLine
	Tokens []Token
	// Comments are those whose last line this is.
	Comments []Comment
}

// Patch gives a page as git wrote it.
func (v *View) Patch(ctx context.Context, page Page) (git.Patch, error) {
	span, change, err := v.change(ctx, page.Unit, page.Path)
	if err != nil {
		return git.Patch{}, err
	}
	return v.patch(ctx, span, change, page)
}

func (v *View) patch(ctx context.Context, span Span, change git.FileChange, page Page) (git.Patch, error) {
	if page.Whole {
		return v.repo.WholePatch(ctx, span.From, span.Work, change, page.Offset, page.Limit)
	}
	return v.repo.Patch(ctx, span.From, span.Work, change, page.Offset, page.Limit)
}

// Lines gives a page with its colours and comments, and the offset of the next, which is 0 at the end.
func (s *Service) Lines(ctx context.Context, view *View, page Page) (lines []Line, next int, err error) {
	span, change, err := view.change(ctx, page.Unit, page.Path)
	if err != nil {
		return nil, 0, err
	}
	patch, err := view.patch(ctx, span, change, page)
	if err != nil {
		return nil, 0, err
	}
	rows, err := s.DB.Comments(ctx, view.Delivery.ID)
	if err != nil {
		return nil, 0, err
	}
	comments, err := view.place(ctx, slices.DeleteFunc(rows, func(row *db.Comment) bool { return row.Path != change.Path && row.Path != change.OldPath }))
	if err != nil {
		return nil, 0, err
	}
	for _, plain := range patch.Lines {
		line := Line{PatchLine: plain, Tokens: []Token{{Text: plain.Text}}}
		for _, comment := range comments {
			if comment.ShownOn != "" && comment.Unit == page.Unit && comment.ShownAt == line.number(comment.ShownOn) {
				line.Comments = append(line.Comments, comment)
			}
		}
		lines = append(lines, line)
	}
	view.colour(ctx, span, change, lines)
	markWords(lines)
	return lines, patch.Next, nil
}

func (l *Line) number(side db.Side) int {
	if side == db.OldSide {
		return l.Old
	}
	return l.New
}
