package dispatch

import "context"

// TickOnce is for a dispatcher whose loop is not running.
func (d *Dispatcher) TickOnce(ctx context.Context) error { return d.tick(ctx) }
