// Package auth decides who may talk to the server: scripts by token, browsers by session.
package auth

import (
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"os"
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

// New closes the home to other users, and creates its token if it has none.
func New(h home.Home, database *db.DB) (*Service, error) {
	// A folder that existed before it became a home has whatever mode it was made with.
	if err := os.Chmod(string(h), 0o700); err != nil {
		slog.Warn("other users may be able to read the home", "error", err)
	}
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
