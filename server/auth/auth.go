// Package auth decides who may talk to the server: scripts by token, browsers by session.
package auth

import (
	"crypto/sha256"
	"encoding/hex"
	"sync"
	"time"

	"switchyard/db"
	"switchyard/server/home"
)

// Service checks the credentials of one home.
type Service struct {
	home      home.Home
	db        *db.DB
	tokenHash string
	now       func() time.Time

	mu    sync.Mutex
	links map[string]time.Time // expiry, by the code's hash
}

// New creates the home's token if it has none.
func New(h home.Home, database *db.DB) (*Service, error) {
	token, err := ensureToken(h)
	if err != nil {
		return nil, err
	}
	return &Service{home: h, db: database, tokenHash: hash(token), now: time.Now, links: map[string]time.Time{}}, nil
}

// hash needs no salt or stretching, because every secret here is 128 random bits.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
