package auth

import (
	"context"
	"crypto/rand"
	"maps"
	"time"

	"switchyard/db"
	"switchyard/server/errs"
)

const (
	// SessionLife is how long a browser stays signed in. Browsers keep no cookie beyond 400 days.
	SessionLife = 365 * 24 * time.Hour
	linkLife    = 5 * time.Minute
)

// NewLink gives the code for a sign-in link, which works once, within five minutes.
func (s *Service) NewLink() string {
	code, now := rand.Text(), s.now()
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.links, func(_ string, expiry time.Time) bool { return now.After(expiry) })
	s.links[hash(code)] = now.Add(linkLife)
	return code
}

// Redeem trades a link's code for the value of a session cookie.
func (s *Service) Redeem(ctx context.Context, code string) (cookie string, err error) {
	if !s.takeLink(code) {
		return "", errs.New(errs.Unauthorized, "link_expired", "This sign-in link was already used or has expired. Run `switchyard open` for a new one.")
	}
	cookie = rand.Text()
	if err := s.db.Write(ctx, func(tx db.Tx) error { return tx.AddSession(ctx, hash(cookie), s.now(), SessionLife) }); err != nil {
		return "", err
	}
	return cookie, nil
}

func (s *Service) takeLink(code string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	expiry, found := s.links[hash(code)]
	delete(s.links, hash(code))
	return found && !s.now().After(expiry)
}

// CheckSession reports whether the cookie belongs to a signed-in browser.
func (s *Service) CheckSession(ctx context.Context, cookie string) (bool, error) {
	return s.db.HasSession(ctx, hash(cookie), s.now())
}

// CookieName differs between homes, because every port of localhost shares one cookie jar.
func (s *Service) CookieName() string { return "switchyard_" + s.home.ID() }
