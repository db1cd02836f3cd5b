package delivery

import (
	"context"
	"sync"
)

// gate bounds how many callers are inside for each key. The limit comes with each call, since it is a setting.
type gate struct {
	mu     sync.Mutex
	inside map[string]int
	freed  chan struct{}
}

func (g *gate) enter(ctx context.Context, key string, limit int) (leave func(), err error) {
	for {
		g.mu.Lock()
		if g.inside == nil {
			g.inside, g.freed = map[string]int{}, make(chan struct{})
		}
		freed, room := g.freed, g.inside[key] < limit
		if room {
			g.inside[key]++
		}
		g.mu.Unlock()
		if room {
			return func() { g.leave(key) }, nil
		}
		select {
		case <-freed:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (g *gate) leave(key string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.inside[key]--
	close(g.freed)
	g.freed = make(chan struct{})
}
