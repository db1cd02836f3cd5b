package home

import (
	"errors"
	"fmt"

	"github.com/gofrs/flock"
)

// ErrHeld means that another server runs on this home.
var ErrHeld = errors.New("another server holds this home")

// Lock claims the home for one server. The kernel releases it when the process ends.
func (h Home) Lock() (release func() error, err error) {
	lock := flock.New(h.Path("server.lock"))
	held, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the home: %w", err)
	}
	if !held {
		return nil, ErrHeld
	}
	return lock.Unlock, nil
}
