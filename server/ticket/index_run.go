package ticket

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"

	"switchyard/db"
)

const (
	quietTime    = 50 * time.Millisecond
	shortestRest = 2 * time.Second
	longestRest  = 30 * time.Second
	// restFactor keeps the scans of a large, idle store to a small share of one core.
	restFactor = 30
)

// Run keeps the index current until ctx ends, and then closes it.
func (x *Index) Run(ctx context.Context) {
	var followers sync.WaitGroup
	followed := map[string]*store{}
	expiry := time.NewTimer(0)
	defer expiry.Stop()
	for ctx.Err() == nil {
		for _, s := range x.polled() {
			if followed[s.dir] != s {
				followed[s.dir] = s
				followers.Go(func() { x.follow(ctx, s, watchLimit()) })
			}
		}
		select {
		case <-ctx.Done():
		case <-x.storesChanged:
		case <-expiry.C:
			expiry.Reset(time.Hour)
			err := x.db.Write(ctx, func(tx db.Tx) error { return tx.ExpireDeletedTickets(ctx, time.Now().Add(-keepDeleted)) })
			if err != nil && ctx.Err() == nil {
				slog.Warn("old deleted tickets stay until the next try", "error", err)
			}
		}
	}
	followers.Wait()
	if err := x.Close(); err != nil {
		slog.Warn("a store's lock stays until the process ends", "error", err)
	}
}

// watchLimit is the folders watched per store. macOS spends a descriptor on every file in each.
func watchLimit() int {
	if runtime.GOOS == "darwin" {
		return 100
	}
	return 2000
}

// follow scans one store on a timer, and sooner when a watch fires. Watches are a bonus: any of them may fail.
func (x *Index) follow(ctx context.Context, s *store, watches int) {
	watcher, err := fsnotify.NewWatcher()
	var changes <-chan fsnotify.Event
	var faults <-chan error
	if err == nil {
		defer watcher.Close()
		changes, faults = watcher.Events, watcher.Errors
	}
	timer := time.NewTimer(0)
	defer timer.Stop()
	var took time.Duration
	hurried := true
	hurry := func() {
		if !hurried {
			hurried = true
			timer.Reset(min(max(quietTime, took), shortestRest))
		}
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.closed:
			return
		case <-changes:
			hurry()
		case fault := <-faults:
			slog.Debug("scanning because the watcher may have missed a change", "store", s.dir, "error", fault)
			hurry()
		case <-timer.C:
			start := time.Now()
			answered := x.scan(ctx, s)
			took, hurried = time.Since(start), false
			timer.Reset(min(max(shortestRest, restFactor*took), longestRest))
			// A file may have arrived in a new folder before its watch did.
			if answered && watcher != nil && watch(watcher, *s.folders.Load(), watches) {
				hurry()
			}
		}
	}
}

// watch moves the watches onto the first folders, and reports whether it added any.
func watch(watcher *fsnotify.Watcher, folders []string, limit int) bool {
	unwatched := map[string]bool{}
	folders = folders[:min(limit, len(folders))]
	for _, folder := range folders {
		unwatched[folder] = true
	}
	for _, folder := range watcher.WatchList() {
		if !unwatched[folder] {
			_ = watcher.Remove(folder) // fails when the kernel has already dropped it
		}
		delete(unwatched, folder)
	}
	before := len(watcher.WatchList())
	for _, folder := range folders {
		if unwatched[folder] && watcher.Add(folder) != nil {
			break
		}
	}
	return len(watcher.WatchList()) > before
}
