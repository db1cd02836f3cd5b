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
	began := time.Now()
	for !holds() {
		if time.Since(began) > patience {
			t.Fatalf("gave up waiting until %s", what)
		}
		// A long wait asks less often, and leaves the processor to what it waits for.
		time.Sleep(15*time.Millisecond + min(time.Since(began)/10, 150*time.Millisecond))
	}
}
