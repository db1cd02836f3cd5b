// Package auth decides who may talk to the server: scripts and MCP clients by token, browsers by session, and chat
// agents by capability.
package auth

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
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

	mu           sync.Mutex
	mcpHash      string
	links        map[string]time.Time // expiry, by the code's hash
	capabilities map[string]Binding   // by the bearer's hash
}

// New closes the home to other users, creates the tokens that it lacks, and clears an earlier server's capabilities.
func New(h home.Home, database *db.DB) (*Service, error) {
	// A folder that existed before it became a home has whatever mode it was made with.
	if err := os.Chmod(string(h), 0o700); err != nil {
		slog.Warn("other users may be able to read the home", "error", err)
	}
	tokenHash, err := ensureToken(h.Token())
	if err != nil {
		return nil, err
	}
	mcpHash, err := ensureToken(h.MCPToken())
	if err != nil {
		return nil, err
	}
	if err := os.RemoveAll(h.Capabilities()); err != nil {
		return nil, fmt.Errorf("remove old capabilities: %w", err)
	}
	return &Service{
		home: h, db: database, tokenHash: tokenHash, mcpHash: mcpHash, now: time.Now,
		links: map[string]time.Time{}, capabilities: map[string]Binding{},
	}, nil
}

// hash needs no salt or stretching, because every secret here is 128 random bits.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
