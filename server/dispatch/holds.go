package dispatch

import (
	"maps"

	"switchyard/server/errs"
)

// Holds gives the reason for each armed ticket that is not launching, and for each whose run is left in the queue,
// by key.
func (d *Dispatcher) Holds() map[string]*errs.Error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return maps.Clone(d.holds)
}

// setHolds publishes a tick's reasons. Whoever claimed a ticket meanwhile knows better than the tick.
func (d *Dispatcher) setHolds(holds map[string]*errs.Error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for key := range d.touched {
		if holds[key] = d.holds[key]; holds[key] == nil {
			delete(holds, key)
		}
	}
	var changed []string
	for key, hold := range holds {
		if !sameHold(d.holds[key], hold) {
			changed = append(changed, key)
		}
	}
	for key := range d.holds {
		if holds[key] == nil {
			changed = append(changed, key)
		}
	}
	d.holds = holds
	d.announce(changed...)
}

// noteHold sets or clears the reason of a ticket that the caller has claimed.
func (d *Dispatcher) noteHold(key string, hold *errs.Error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if sameHold(d.holds[key], hold) {
		return
	}
	if d.holds[key] = hold; hold == nil {
		delete(d.holds, key)
	}
	d.announce(key)
}

func sameHold(a, b *errs.Error) bool {
	return a == b || a != nil && b != nil && a.Code == b.Code && a.Reason == b.Reason && a.Message == b.Message && maps.Equal(a.Args, b.Args)
}
