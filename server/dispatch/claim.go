package dispatch

import "context"

// claim waits until it can take a ticket for one launch, stop or edit.
func (d *Dispatcher) claim(ctx context.Context, key string) (release func(), err error) {
	for {
		d.mu.Lock()
		busy := d.claims[key]
		if busy == nil {
			defer d.mu.Unlock()
			return d.grant(key), nil
		}
		d.mu.Unlock()
		select {
		case <-busy:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// claimAsSeen is the tick's claim. It gives nil for a ticket that someone has claimed since the tick began, because
// what the tick knows of that one is out of date. The claim's end brings another tick.
func (d *Dispatcher) claimAsSeen(key string) (release func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.touched[key] {
		return nil
	}
	return d.grant(key)
}

// grant needs d.mu held.
func (d *Dispatcher) grant(key string) (release func()) {
	done := make(chan struct{})
	d.claims[key], d.touched[key] = done, true
	return func() {
		d.mu.Lock()
		delete(d.claims, key)
		d.mu.Unlock()
		close(done)
		d.Wake()
	}
}

// beginTick forgets the claims that have ended.
func (d *Dispatcher) beginTick() {
	d.mu.Lock()
	defer d.mu.Unlock()
	clear(d.touched)
	for key := range d.claims {
		d.touched[key] = true
	}
}
