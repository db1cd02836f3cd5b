package ticket

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"switchyard/db"
	"switchyard/server/errs"
)

const keepDeleted = 30 * 24 * time.Hour

// Deleted is a ticket whose text can still be restored.
type Deleted struct {
	Key, Name, Slug string
	DeletedAt       time.Time
}

// Delete removes the ticket's own file and keeps its text. Child tickets and attachments stay.
func (x *Index) Delete(ctx context.Context, key string) error {
	return x.atFile(ctx, key, func(s *store, t *Ticket) error {
		err := withLock(t.Path, func() error {
			// The copy that is kept must be what is on disk now.
			doc, err := x.readNow(ctx, s, t)
			if err != nil {
				return err
			}
			if doc.unopened {
				return errs.New(errs.Conflict, "ticket_unreadable", "No copy of %s can be kept (%s). Remove the file yourself.", t.Path, doc.Ticket.Problem.describe())
			}
			return x.exclusively(ctx, s, func() error {
				if err := os.Remove(t.Path); err != nil {
					return fmt.Errorf("delete the ticket: %w", err)
				}
				return x.refresh(ctx, s, deleted, t.Path)
			})
		})
		if dir := filepath.Dir(t.Path); err == nil && dir != s.root {
			_ = syscall.Rmdir(dir) // fails, as it should, unless the folder is empty
		}
		return err
	})
}

// Deleted lists a store's deletions of the last 30 days, newest first.
func (x *Index) Deleted(ctx context.Context, store string) ([]Deleted, error) {
	rows, err := x.db.DeletedTickets(ctx, filepath.Clean(store), time.Now().Add(-keepDeleted))
	if err != nil {
		return nil, err
	}
	var list []Deleted
	for _, row := range rows {
		if !x.livesOn(row.Key) {
			list = append(list, Deleted{Key: row.Key, Name: row.Name, Slug: row.Slug, DeletedAt: time.UnixMilli(row.DeletedAt).UTC()})
		}
	}
	return list, nil
}

func (x *Index) livesOn(id string) bool {
	t := x.Get(id)
	return t != nil && t.ID == id
}

// Restore writes a deleted ticket back, beside its old place if that is taken. An armed one comes back held.
func (x *Index) Restore(ctx context.Context, key string) (restored *Ticket, err error) {
	row, err := x.db.DeletedTicket(ctx, key)
	if err != nil {
		return nil, err
	}
	s, err := x.writable(ctx, row.Store)
	if err != nil {
		return nil, err
	}
	err = x.exclusively(ctx, s, func() error {
		// A second click waits here for the first.
		if _, err := x.db.DeletedTicket(ctx, key); err != nil {
			return err
		}
		if x.livesOn(key) {
			return errs.New(errs.Conflict, "ticket_exists", "%s is already back on the board.", row.Name)
		}
		path, err := s.placeFor(row.Path)
		if err != nil {
			return err
		}
		if err := x.holdAhead(ctx, s, parse(path, string(row.Text)), key); err != nil {
			return err
		}
		if err := x.writeBack(ctx, s, path); err != nil {
			return err
		}
		restored, err = x.at(path)
		return err
	})
	return restored, err
}

func (s *store) placeFor(path string) (string, error) {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return "", fmt.Errorf("create the ticket's folder: %w", err)
	}
	if !namedAsTicket(path) {
		path = ownFile(dir)
	}
	if _, err := os.Lstat(path); missing(err) && s.entries[path] == nil {
		return path, nil
	}
	if dir != s.root {
		dir = filepath.Dir(dir)
	}
	return s.reserve(dir, stem(path))
}

// holdAhead indexes a ticket as lost and held before its file exists, so that no crash can leave it armed and free.
func (x *Index) holdAhead(ctx context.Context, s *store, doc *Document, deletedKey string) error {
	b := &batch{}
	b.read(doc, nil, true)
	b.saves[0].entry.lost = true
	ctx = context.WithoutCancel(ctx)
	err := x.db.Write(ctx, func(tx db.Tx) error {
		if err := b.write(ctx, tx, s.dir); err != nil {
			return err
		}
		return tx.DropDeletedTicket(ctx, deletedKey, nil)
	})
	if err == nil {
		x.mu.Lock()
		defer x.mu.Unlock()
		b.apply(s)
	}
	return err
}
