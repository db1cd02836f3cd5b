package review

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/oklog/ulid/v2"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/events"
)

const textLimit, authorLimit, rangeLimit = 64 << 10, 100, 1000

var idForm = regexp.MustCompile(`^[0-9A-Za-z-]{16,40}$`)

// Draft is a comment to add.
type Draft struct {
	// ID is optional. Adding it a second time only changes the text, so a save can be repeated.
	ID   string
	Unit int
	Path string
	// Side defaults to the new one, and EndLine to Line.
	Side          db.Side
	Line, EndLine int
	Text          string
	// Author is empty for the person.
	Author string
}

func checkText(text string) error {
	switch {
	case strings.TrimSpace(text) == "":
		return errs.Invalidf("A comment's text cannot be blank. Write something, or remove the comment.")
	case len(text) > textLimit:
		return errs.New(errs.TooLarge, "too_large", "A comment's text may be 64 KiB at most. Shorten it.")
	case strings.ContainsRune(text, 0) || !utf8.ValidString(text):
		return errs.Invalidf("The comment's text holds a NUL character, or is not UTF-8. Put that right and save again.")
	}
	return nil
}

func (d Draft) check() error {
	switch {
	case !idForm.MatchString(d.ID):
		return errs.Invalidf("A comment's id is 16 to 40 letters, digits and hyphens, not %.40q.", d.ID)
	case d.Side != db.OldSide && d.Side != db.NewSide:
		return errs.Invalidf("side must be old or new, not %.40q.", d.Side)
	case d.Line < 1:
		return errs.Invalidf("line must be a whole number from 1 up, not %d.", d.Line)
	case d.EndLine < d.Line:
		return errs.Invalidf("end_line must be %d or more, not %d.", d.Line, d.EndLine)
	case d.EndLine-d.Line >= rangeLimit:
		return errs.Invalidf("A comment may cover %d lines at most. Choose fewer.", rangeLimit)
	case len(d.Author) > authorLimit || strings.ContainsAny(d.Author, "\x00\r\n"):
		return errs.Invalidf("author must be one line of %d bytes at most.", authorLimit)
	}
	return checkText(d.Text)
}

// Add keeps a draft on lines of a view, and gives its id. The code is read from the repository, as that view has it.
func (s *Service) Add(ctx context.Context, view *View, draft Draft) (string, error) {
	draft.ID, draft.Side, draft.EndLine = cmp.Or(draft.ID, ulid.Make().String()), cmp.Or(draft.Side, db.NewSide), cmp.Or(draft.EndLine, draft.Line)
	if err := draft.check(); err != nil {
		return "", err
	}
	d := view.Delivery
	if err := s.Edit(ctx, d.ID, draft.ID, draft.Text); !errs.Is(err, "not_found") {
		return draft.ID, err
	}
	// A generation that was superseded while the person wrote passes the draft on.
	if d.Ended() && d.Decision != db.Superseded || d.Plan != nil {
		return "", errs.Coded(errs.Conflict, "review_closed", nil)
	}
	span, change, err := view.change(ctx, draft.Unit, draft.Path)
	if err != nil {
		return "", err
	}
	path, tree := pathOn(draft.Side, change), span.tree(draft.Side)
	file, err := view.lines(ctx, tree, path)
	switch {
	case change.Binary || errors.Is(err, fs.ErrNotExist):
		return "", errs.Invalidf("%s has no lines on the %s side. Say it in the message of Send back.", path, draft.Side)
	case err != nil:
		return "", err
	case draft.EndLine > len(file):
		return "", errs.Invalidf("%s has no line %d on the %s side, where it ends at line %d.", path, draft.EndLine, draft.Side, len(file))
	}
	row := &db.Comment{
		ID: draft.ID, DeliveryID: d.ID, TicketID: d.Units[draft.Unit].TicketIDs[0], Author: strings.TrimSpace(draft.Author), Text: draft.Text,
		Path: path, Side: draft.Side, Tree: tree, Line: draft.Line, Code: file[draft.Line-1 : draft.EndLine], CreatedAt: s.Now(),
	}
	row.Surroundings = surroundings(file, row)
	if err := s.DB.Write(ctx, func(tx db.Tx) error { return tx.InsertComment(ctx, row) }); err != nil {
		return "", err
	}
	s.announce(d)
	return row.ID, nil
}

// Edit replaces a draft's text.
func (s *Service) Edit(ctx context.Context, deliveryID, id, text string) error {
	if err := checkText(text); err != nil {
		return err
	}
	_, err := s.changeDraft(ctx, deliveryID, id, func(tx db.Tx, row *db.Comment) error {
		row.Text = text
		return tx.SaveComment(ctx, row)
	})
	return err
}

// Remove drops a draft.
func (s *Service) Remove(ctx context.Context, deliveryID, id string) error {
	d, err := s.changeDraft(ctx, deliveryID, id, func(tx db.Tx, row *db.Comment) error { return tx.DeleteComment(ctx, row) })
	if err == nil {
		s.announce(d)
	}
	return err
}

func (s *Service) changeDraft(ctx context.Context, deliveryID, id string, change func(db.Tx, *db.Comment) error) (d *db.Delivery, err error) {
	err = s.DB.Write(ctx, func(tx db.Tx) error {
		if d, err = tx.Delivery(ctx, deliveryID); err != nil {
			return err
		}
		row, err := tx.Comment(ctx, deliveryID, id)
		if err != nil {
			return err
		}
		if row.Sent {
			return errs.Coded(errs.Conflict, "comment_sent", nil)
		}
		return change(tx, row)
	})
	return d, err
}

// CountDrafts counts the drafts that wait on a delivery, without reading the repository.
func (s *Service) CountDrafts(ctx context.Context, d *db.Delivery) (int, error) {
	return s.DB.CountDrafts(ctx, d)
}

// announce has the cards count again.
func (s *Service) announce(d *db.Delivery) {
	s.Events.Publish(events.Event{Type: events.TicketChanged, ProjectID: d.ProjectID, TicketKeys: d.TicketIDs})
}
