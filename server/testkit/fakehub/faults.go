package fakehub

import (
	"os"
	"sync"

	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

type faults struct {
	noDrafts, limited, expired, down bool
	// drops holds the operations whose next reply is lost, and whether the hub then goes down.
	drops map[string]bool
	holds map[string]*Held
}

func (h *Hub) locked(change func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	change()
}

// RefuseDrafts makes the repository one whose plan has no draft pull requests.
func (h *Hub) RefuseDrafts() { h.locked(func() { h.noDrafts = true }) }

// RateLimit makes every call fail for a spent rate limit, or ends that.
func (h *Hub) RateLimit(on bool) { h.locked(func() { h.limited = on }) }

// ExpireToken leaves gh with a login that the hub rejects, until LogIn.
func (h *Hub) ExpireToken() { h.locked(func() { h.expired = true }) }

// LogOut takes gh's login away, also from a server that is already running.
func (h *Hub) LogOut() { require.NoError(h.t, os.Remove(h.config("hosts.yml"))) }

// LogIn gives gh a working login.
func (h *Hub) LogIn() {
	h.locked(func() { h.expired = false })
	testkit.WriteFile(h.t, h.config("hosts.yml"), Host+":\n  user: "+Owner+"\n  oauth_token: "+token+"\n")
}

// DropReply carries out the next call of the operation, then cuts the connection.
func (h *Hub) DropReply(operation string) { h.drop(operation, false) }

// DropReplyAndGoDown is DropReply, after which every call fails until Heal.
func (h *Hub) DropReplyAndGoDown(operation string) { h.drop(operation, true) }

func (h *Hub) drop(operation string, thenDown bool) {
	h.mustKnow(operation)
	h.locked(func() { h.drops[operation] = thenDown })
}

// GoDown makes every call fail with a 502 until Heal. git still works.
func (h *Hub) GoDown() { h.locked(func() { h.down = true }) }

// Heal ends an outage.
func (h *Hub) Heal() { h.locked(func() { h.down = false }) }

// Held is a reply that the hub keeps back.
type Held struct {
	hub       *Hub
	operation string
	released  chan struct{}
	once      sync.Once
}

// Hold carries out the next call of the operation, but withholds the reply until Release or the end of the test.
func (h *Hub) Hold(operation string) *Held {
	h.mustKnow(operation)
	held := &Held{hub: h, operation: operation, released: make(chan struct{})}
	h.locked(func() { h.holds[operation] = held })
	h.t.Cleanup(held.Release)
	return held
}

// Wait returns once the call has arrived and has had its effect.
func (held *Held) Wait() {
	h := held.hub
	h.t.Helper()
	testkit.Eventually(h.t, "gh calls "+held.operation, func() (arrived bool) {
		h.locked(func() { arrived = h.holds[held.operation] != held })
		return arrived
	})
}

// Release lets the reply go.
func (held *Held) Release() { held.once.Do(func() { close(held.released) }) }

// Calls counts the calls of an operation that reached the hub, refused ones included.
func (h *Hub) Calls(operation string) (count int) {
	h.mustKnow(operation)
	h.locked(func() { count = h.calls[operation] })
	return count
}

// Requests counts every request that reached the hub, of any operation.
func (h *Hub) Requests() (count int) {
	h.locked(func() { count = h.requests })
	return count
}

func (h *Hub) mustKnow(operation string) {
	if _, ok := endpoints[operation]; !ok {
		require.Contains(h.t, operations, operation, "no such operation")
	}
}
