package siding

import (
	"fmt"
	"os"
	"path/filepath"

	"switchyard/server/testkit"
)

// Stall is a point in a hook or a project's command at which it waits for the test.
type Stall struct {
	s   *Siding
	dir string
}

// Stall makes one, which lets go when the test ends.
func (s *Siding) Stall() *Stall {
	p := &Stall{s: s, dir: s.T.TempDir()}
	testkit.WriteFile(s.T, filepath.Join(p.dir, "held"), "")
	return p
}

// Script is the shell text that waits.
func (p *Stall) Script() string {
	return fmt.Sprintf(": > '%[1]s/reached'; while [ -e '%[1]s/held' ]; do sleep 0.05; done", p.dir)
}

// Reached reports whether the script has begun.
func (p *Stall) Reached() bool {
	_, err := os.Stat(filepath.Join(p.dir, "reached"))
	return err == nil
}

// Wait returns once the script has begun.
func (p *Stall) Wait() {
	p.s.T.Helper()
	testkit.Eventually(p.s.T, "the script is reached", p.Reached)
}

// Release lets it go on, now and in future.
func (p *Stall) Release() { _ = os.Remove(filepath.Join(p.dir, "held")) }
