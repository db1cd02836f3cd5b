package auth

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/google/renameio/v2"

	"switchyard/server/errs"
	"switchyard/server/home"
)

const codeNoToken = "no_token"

// ReadToken gives the bearer token of the home's server.
func ReadToken(h home.Home) (string, error) {
	text, err := home.ReadText(h.Token())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("read the token: %w", err)
	}
	token := strings.TrimSpace(string(text))
	if token == "" {
		return "", errs.New(errs.Unauthorized, codeNoToken, "There is no token in %s yet. Run `switchyard` to start the server, which makes one.", h)
	}
	return token, nil
}

// CheckToken reports, in constant time, whether bearer is the home's token.
func (s *Service) CheckToken(bearer string) bool {
	return subtle.ConstantTimeCompare([]byte(hash(bearer)), []byte(s.tokenHash)) == 1
}

func ensureToken(h home.Home) (string, error) {
	// An editor or a restored backup may have widened the mode, and a rewrite would keep it.
	if err := os.Chmod(h.Token(), 0o600); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("make the token private: %w", err)
	}
	token, err := ReadToken(h)
	if !errs.Is(err, codeNoToken) {
		return token, err
	}
	token = rand.Text()
	if err := renameio.WriteFile(h.Token(), []byte(token+"\n"), 0o600); err != nil {
		return "", fmt.Errorf("save the token: %w", err)
	}
	return token, nil
}
