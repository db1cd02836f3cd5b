package auth

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"

	"switchyard/server/errs"
	"switchyard/server/home"
)

const codeNoToken = "no_token"

// ReadToken gives the bearer token in one of a home's token files.
func ReadToken(path string) (string, error) {
	text, err := home.ReadText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("read the token: %w", err)
	}
	token := strings.TrimSpace(string(text))
	if token == "" {
		return "", errs.New(errs.Unauthorized, codeNoToken, "There is no token in %s yet. Run `switchyard` to start the server, which makes one.", filepath.Dir(path))
	}
	return token, nil
}

// CheckToken reports whether bearer is the home's token.
func (s *Service) CheckToken(bearer string) bool { return matches(bearer, s.tokenHash) }

// CheckMCPToken reports whether bearer is the token of external MCP clients.
func (s *Service) CheckMCPToken(bearer string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return matches(bearer, s.mcpHash)
}

// RotateMCPToken replaces that token. The old one is refused from then on.
func (s *Service) RotateMCPToken() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	hashed, err := newToken(s.home.MCPToken())
	if err == nil {
		s.mcpHash = hashed
	}
	return err
}

func matches(bearer, hashed string) bool {
	return subtle.ConstantTimeCompare([]byte(hash(bearer)), []byte(hashed)) == 1
}

func ensureToken(path string) (hashed string, err error) {
	// An editor or a restored backup may have widened the mode, and a rewrite would keep it.
	if err := os.Chmod(path, 0o600); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("make the token private: %w", err)
	}
	token, err := ReadToken(path)
	if errs.Is(err, codeNoToken) {
		return newToken(path)
	}
	return hash(token), err
}

func newToken(path string) (hashed string, err error) {
	token := rand.Text()
	if err := renameio.WriteFile(path, []byte(token+"\n"), 0o600); err != nil {
		return "", fmt.Errorf("save the token: %w", err)
	}
	return hash(token), nil
}
