package home

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/google/renameio/v2"
)

// Host names this machine in tickets. The hostname is saved at first use, because a laptop's changes with its network.
func (h Home) Host() (string, error) {
	if host := strings.TrimSpace(os.Getenv("SWITCHYARD_HOST")); host != "" {
		return host, nil
	}
	saved, err := ReadText(h.Path("host"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("read the host id: %w", err)
	}
	if host := strings.TrimSpace(string(saved)); host != "" {
		return host, nil
	}
	host, err := os.Hostname()
	if err != nil {
		return "", fmt.Errorf("read the hostname: %w", err)
	}
	if err := renameio.WriteFile(h.Path("host"), []byte(host+"\n"), 0o600); err != nil {
		return "", fmt.Errorf("save the host id: %w", err)
	}
	return host, nil
}
