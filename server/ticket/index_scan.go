package ticket

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"
)

const (
	// absencePause lets an editor's save, a move or a recursive removal finish before a missing file is believed.
	absencePause = 100 * time.Millisecond
	absenceLooks = 20
)

// Scan lists every store now. A store that fails is no error: it turns stale, and Stores says why.
func (x *Index) Scan(ctx context.Context) error { return x.scanAll(ctx, x.polled()) }

func (x *Index) scanAll(ctx context.Context, stores []*store) error {
	var scans sync.WaitGroup
	for _, s := range stores {
		scans.Go(func() { x.scan(ctx, s) })
	}
	scans.Wait()
	return ctx.Err()
}

// scan reports whether the store answered.
func (x *Index) scan(ctx context.Context, s *store) bool {
	err := s.scanning.take(ctx, s, x.patience)
	if err == nil {
		_, err = bounded(ctx, s, x.patience, func() (struct{}, error) {
			defer s.scanning.release()
			return struct{}{}, x.scanNow(ctx, s)
		})
	}
	if err != nil && ctx.Err() == nil {
		x.markStale(s, err)
	}
	return err == nil
}

func (x *Index) markStale(s *store, cause error) {
	if health := x.view.Load().health(s.dir); !health.Stale || health.Cause != cause.Error() {
		x.change(func() { s.health.Stale, s.health.Cause = true, cause.Error() })
	}
}

func (x *Index) scanNow(ctx context.Context, s *store) error {
	paths, gone, err := x.look(ctx, s)
	for before, looks := 0, 0; err == nil && gone > 0 && gone != before && looks < absenceLooks; looks++ {
		time.Sleep(absencePause)
		before = gone
		paths, gone, err = x.look(ctx, s)
	}
	if err != nil {
		return err
	}
	return x.exclusively(ctx, s, func() error {
		absent, health := deleted, Store{Dir: s.dir, Scanned: true}
		_, rootErr := os.Stat(s.root)
		if missing(rootErr) || s.replaced() {
			absent = vanished
		}
		b, err := x.reconcile(ctx, s, paths, absent)
		if err != nil {
			return err
		}
		if health.Foreign, err = s.claim(); err != nil {
			return err
		}
		// A folder with no .felt and no tickets to miss is only an empty store.
		if _, dirErr := os.Stat(s.dir); missing(rootErr) && (dirErr != nil || len(s.entries) > 0) {
			health.Stale, health.Cause = true, fmt.Sprintf("%s is missing.", s.root)
			health.Scanned = x.view.Load().health(s.dir).Scanned
		}
		b.firstListing = !s.listed && !health.Stale
		return x.commit(ctx, s, b, &health)
	})
}

// look lists the store and names the files to read: new, changed or missing. It holds no lock while it walks, so
// what it saw is only ever a hint.
func (x *Index) look(ctx context.Context, s *store) (paths []string, gone int, err error) {
	found, err := listStore(ctx, s.root)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, 0, fmt.Errorf("list the store: %w", err)
	}
	s.folders.Store(&found.folders)
	x.mu.Lock()
	defer x.mu.Unlock()
	for path, stamp := range found.stamps {
		if e := s.entries[path]; e == nil || e.stamp != stamp || e.unsettled || e.lost {
			paths = append(paths, path)
		}
	}
	for path, e := range s.entries {
		if _, listed := found.stamps[path]; !listed {
			paths = append(paths, path)
			if !e.lost {
				gone++
			}
		}
	}
	return paths, gone, nil
}
