package review

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/git"
)

var markForm = regexp.MustCompile(`^[0-9a-f]{32}$`)

// File is one changed file of a view.
type File struct {
	delivery.File
	// Mark stands for the file's whole change from the base, so it is the same in both scopes.
	Mark   string `json:"-"`
	Viewed bool   `json:"-"`
}

// Files lists a view's files by unit and path.
func (s *Service) Files(ctx context.Context, view *View) ([]File, error) {
	viewed, err := s.DB.ViewedMarks(ctx, view.Delivery.ID)
	if err != nil {
		return nil, err
	}
	files := []File{}
	for _, span := range view.Spans {
		whole, err := view.repo.Changes(ctx, span.Base, span.Work)
		if err != nil {
			return nil, err
		}
		sides := make(map[string]string, len(whole))
		for _, change := range whole {
			sides[change.Path] = change.Sides
		}
		changes, err := view.repo.Changes(ctx, span.From, span.Work)
		if err != nil {
			return nil, err
		}
		slices.SortFunc(changes, func(a, b git.FileChange) int { return strings.Compare(a.Path, b.Path) })
		ticket := view.Delivery.Units[span.Unit].TicketIDs[0]
		for _, change := range changes {
			sum := sha256.Sum256([]byte(ticket + "\x00" + change.Path + "\x00" + cmp.Or(sides[change.Path], change.Sides)))
			mark := hex.EncodeToString(sum[:16])
			files = append(files, File{delivery.File{FileChange: change, Unit: span.Unit}, mark, viewed[mark]})
		}
	}
	return files, nil
}

// SetViewed sets or clears a File's Mark, for this generation and those that follow.
func (s *Service) SetViewed(ctx context.Context, deliveryID, mark string, viewed bool) error {
	if !markForm.MatchString(mark) {
		return errs.Invalidf("%.40q names no file of this diff. Open its changes again.", mark)
	}
	return s.DB.Write(ctx, func(tx db.Tx) error {
		if _, err := tx.Delivery(ctx, deliveryID); err != nil {
			return err
		}
		return tx.SetViewed(ctx, deliveryID, mark, viewed)
	})
}

// change finds one file of the view.
func (v *View) change(ctx context.Context, unit int, path string) (Span, git.FileChange, error) {
	if span, ok := v.Spans.Of(unit); ok {
		changes, err := v.repo.Changes(ctx, span.From, span.Work)
		if err != nil {
			return span, git.FileChange{}, err
		}
		if at := slices.IndexFunc(changes, func(change git.FileChange) bool { return change.Path == path }); at >= 0 {
			return span, changes[at], nil
		}
	}
	return Span{}, git.FileChange{}, errs.NotFoundf("This diff has no file %.200q in unit %d.", path, unit)
}

// pathOn is a file's name on one side of its change.
func pathOn(side db.Side, change git.FileChange) string {
	if side == db.OldSide {
		return cmp.Or(change.OldPath, change.Path)
	}
	return change.Path
}

// lines reads a file in the form that a patch shows it.
func (v *View) lines(ctx context.Context, tree, path string) (lines []string, err error) {
	content, err := v.repo.ReadFile(ctx, tree, path)
	for line := range strings.Lines(string(content)) {
		lines = append(lines, git.ShownLine(strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")))
	}
	return lines, err
}
