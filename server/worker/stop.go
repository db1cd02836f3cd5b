package worker

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Stop ends a worker with all that it started, and returns when none of it is alive. A worker that has not started
// never will, and counts as Ended and Stopped. One that had already ended or vanished keeps its status.
func (s *Supervisors) Stop(ctx context.Context, ref Ref) error {
	dir := s.Dir(ref)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("create the worker's folder: %w", err)
	}
	if !exists(filepath.Join(dir, claimFile)) {
		if _, err := (claim{At: time.Now(), Cancelled: true}).stake(dir); err != nil {
			return err
		}
	}
	dropLaunch(dir)
	return await(ctx, func() (bool, error) {
		status, err := readStatus(dir)
		switch {
		case err != nil || status.State == Ended:
			return true, err
		case status.State == Vanished:
			return true, endOrphans(ctx, dir)
		}
		// A file, unlike a signal, cannot reach a stranger, and the order stands if the server dies now.
		if err := os.WriteFile(filepath.Join(dir, stopFile), nil, 0o600); err != nil {
			return true, fmt.Errorf("tell the worker to stop: %w", err)
		}
		return false, nil
	})
}

func endOrphans(ctx context.Context, dir string) error {
	claimed, err := readRecord[claim](dir, claimFile)
	if err != nil || claimed == nil {
		return err
	}
	if err := (&tree{dir: dir, agent: *claimed}).end(ctx); err != nil {
		return err
	}
	claimed.sweep()
	return nil
}
