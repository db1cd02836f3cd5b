package ticket

import (
	"context"
	"errors"

	"switchyard/server/errs"
)

// RestoreStore writes back the tickets that vanished with a store. Armed ones come back held.
func (x *Index) RestoreStore(ctx context.Context, dir string) error {
	s, err := x.writable(ctx, dir)
	if err != nil {
		return err
	}
	return x.exclusively(ctx, s, func() error {
		b := &batch{}
		var paths []string
		for path, e := range s.entries {
			if e.lost {
				paths = append(paths, path)
				b.amend(e, func(e *entry) { e.held = true })
			}
		}
		if err := x.commit(ctx, s, b, nil); err != nil {
			return err
		}
		return x.writeBack(ctx, s, paths...)
	})
}

// writeBack gives lost entries their files again. A file that has appeared meanwhile wins.
func (x *Index) writeBack(ctx context.Context, s *store, paths ...string) (failures error) {
	for _, path := range paths {
		text, err := x.db.TicketText(context.WithoutCancel(ctx), s.entries[path].row)
		if err == nil {
			err = writeNew(path, text)
		}
		if failures == nil && !errs.Is(err, "ticket_exists") {
			failures = err
		}
	}
	failures = errors.Join(failures, x.refresh(ctx, s, unproven, paths...))
	if failures != nil {
		x.change(func() {}) // shows what is still lost
	}
	return failures
}

// ForgetStore counts the tickets that vanished with a store as deleted. Each can still be restored for 30 days.
func (x *Index) ForgetStore(ctx context.Context, dir string) error {
	s, err := x.store(dir)
	if err != nil {
		return err
	}
	err = x.exclusively(ctx, s, func() error {
		b := &batch{}
		for _, e := range s.entries {
			if e.lost {
				b.drops = append(b.drops, drop{e, x.view.Load().keyOnceDeleted(e)})
			}
		}
		return x.commit(ctx, s, b, nil)
	})
	if err != nil {
		return err
	}
	return x.scanAll(ctx, []*store{s})
}
