package auth

import "time"

// Advance moves the service's clock ahead of the real one.
func (s *Service) Advance(by time.Duration) {
	s.now = func() time.Time { return time.Now().Add(by) }
}
