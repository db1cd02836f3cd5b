//go:build !linux

package worker

// adoptOrphans has no counterpart outside Linux. There a tree finds orphans by their session and environment.
func adoptOrphans() error { return nil }
