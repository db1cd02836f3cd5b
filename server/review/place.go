package review

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
)

// Comment is a stored one as it stands in a view. Its Path and Line have followed the code, unless that is gone.
type Comment struct {
	db.Comment
	// Unit is NoUnit once its ticket has left the delivery.
	Unit     int
	Outdated bool
	// ShownAt is the line, on the side ShownOn, under which it belongs. ShownOn is empty if there is none.
	ShownOn db.Side
	ShownAt int
}

// NoUnit is the Unit of a comment that no agent of this delivery could act on.
const NoUnit = -1

// EndLine is the last line that it covers.
func (c Comment) EndLine() int { return c.Line + len(c.Code) - 1 }

// Waits reports whether Send back would take it along.
func (c Comment) Waits() bool { return !c.Sent && c.Unit != NoUnit }

// Comments lists the drafts and sent comments of a view's generation and those before it, oldest first.
func (s *Service) Comments(ctx context.Context, view *View) ([]Comment, error) {
	rows, err := s.DB.Comments(ctx, view.Delivery.ID)
	if err != nil {
		return nil, err
	}
	return view.place(ctx, rows)
}

func (v *View) place(ctx context.Context, rows []*db.Comment) ([]Comment, error) {
	comments := make([]Comment, len(rows))
	finder := &finder{View: v, files: map[[2]string][]string{}}
	for i, row := range rows {
		c := &comments[i]
		c.Comment, c.Unit = *row, slices.Index(v.Delivery.Units, v.Delivery.UnitOf(row.TicketID))
		if c.Unit == NoUnit || v.Delivery.Units[c.Unit].LetGo {
			c.Unit, c.Outdated = NoUnit, true
		} else if span, ok := v.Spans.Of(c.Unit); ok {
			// Of a file that has grown too large to read nothing is known, which is not the same as gone.
			if err := finder.follow(ctx, span, c); err != nil && !errs.Is(err, "too_large") {
				return nil, err
			}
		}
	}
	return comments, nil
}

// finder reads each file once.
type finder struct {
	*View
	files map[[2]string][]string
}

func (f *finder) follow(ctx context.Context, span Span, c *Comment) error {
	path, line, err := f.find(ctx, span, c, c.Side)
	if err != nil {
		return err
	}
	if line > 0 {
		c.Path, c.Line = path, line
		c.ShownOn, c.ShownAt = c.Side, c.EndLine()
		return nil
	}
	if c.Side == db.OldSide {
		// The two scopes have different old sides, so missing from this one says nothing until the work has moved on.
		c.Outdated = c.DeliveryID != f.Delivery.ID && span.From == span.Base
		return nil
	}
	// Since a review, the code that the agent was asked to change is on the old side.
	if c.Outdated = true; span.From != span.Base {
		if _, line, err = f.find(ctx, span, c, db.OldSide); line > 0 {
			c.ShownOn, c.ShownAt = db.OldSide, line+len(c.Code)-1
		}
	}
	return err
}

// find gives the line at which a comment's code begins on one side, or 0.
func (f *finder) find(ctx context.Context, span Span, c *Comment, side db.Side) (path string, line int, err error) {
	path, tree := c.Path, span.tree(side)
	if tree == c.Tree {
		return path, c.Line, nil
	}
	file, err := f.read(ctx, tree, path)
	if err == nil && file == nil && side == db.NewSide {
		if path, err = f.renamed(ctx, c, tree); err == nil && path != "" {
			file, err = f.read(ctx, tree, path)
		}
	}
	return path, locate(file, &c.Comment), err
}

func (f *finder) read(ctx context.Context, tree, path string) ([]string, error) {
	file, known := f.files[[2]string{tree, path}]
	if known {
		return file, nil
	}
	file, err := f.lines(ctx, tree, path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	f.files[[2]string{tree, path}] = file
	return file, nil
}

// renamed gives the name that a comment's file has in tree, or "".
func (f *finder) renamed(ctx context.Context, c *Comment, tree string) (string, error) {
	changes, err := f.repo.Changes(ctx, c.Tree, tree)
	if err != nil {
		return "", ctx.Err() // git may have pruned what the comment was written on.
	}
	if at := slices.IndexFunc(changes, func(change git.FileChange) bool { return change.OldPath == c.Path }); at >= 0 {
		return changes[at].Path, nil
	}
	return "", nil
}
