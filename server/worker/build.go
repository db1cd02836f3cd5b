package worker

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
)

// buildLockFile is beside a kept build. Each supervisor that runs the build holds it shared.
const buildLockFile = ".in-use"

// keepBuild gives this executable a path in the home, under the name that agents call. Workers need it for longer
// than the original lasts: go run deletes that, and an upgrade replaces it.
func (s *Supervisors) keepBuild() (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if exists(s.build) {
		return s.build, nil
	}
	source, err := filepath.EvalSymlinks(s.binary)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(source)
	if err != nil {
		return "", err
	}
	build := s.home.Path("builds", fmt.Sprintf("%x-%x", info.ModTime().UnixNano(), info.Size()), "switchyard")
	if err := os.MkdirAll(filepath.Dir(build), 0o700); err != nil {
		return "", err
	}
	if !exists(build) && os.Link(source, build) != nil {
		content, err := os.ReadFile(source)
		if err != nil {
			return "", err
		}
		if err := renameio.WriteFile(build, content, 0o700); err != nil {
			return "", err
		}
	}
	s.build = build
	return build, nil
}

// dropOtherBuilds removes the kept builds that no worker uses any more.
func dropOtherBuilds(build string) error {
	current := filepath.Dir(build)
	entries, err := os.ReadDir(filepath.Dir(current))
	for _, entry := range entries {
		dir := filepath.Join(filepath.Dir(current), entry.Name())
		if dir == current {
			continue
		}
		lock := flock.New(filepath.Join(dir, buildLockFile))
		if unused, _ := lock.TryLock(); unused { // What cannot be locked is kept.
			err = errors.Join(err, os.RemoveAll(dir), lock.Unlock())
		}
	}
	return err
}
