// Package testkit holds what tests share: real repositories, a real database, the built binary and fakes of far sides.
package testkit

import (
	"testing"
	"time"
)

// patience is generous because it only ever runs out in a failing test.
const patience = 90 * time.Second

// Eventually waits until the condition holds, and fails the test with what it waited for.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for !holds() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(15 * time.Millisecond)
	}
}
