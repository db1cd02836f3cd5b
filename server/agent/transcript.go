package agent

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/google/uuid"
)

// Transcript finds the harness's own record of a session, and when it was last written.
func (a Agent) Transcript(sessionID string) (path string, written time.Time, ok bool) {
	h := harnesses[a.Harness]
	// The id comes from a ticket file, and must not act as a pattern or a path.
	if h.transcripts == "" || uuid.Validate(sessionID) != nil {
		return "", time.Time{}, false
	}
	variable := func(name string) string { return cmp.Or(a.Env[name], os.Getenv(name)) }
	root := cmp.Or(variable(h.homeVariable), filepath.Join(variable("HOME"), h.homeFolder))
	names, _ := fs.Glob(os.DirFS(root), fmt.Sprintf(h.transcripts, sessionID)) // Only a bad pattern fails.
	for _, name := range names {
		if info, err := os.Stat(filepath.Join(root, name)); err == nil && info.ModTime().After(written) {
			path, written = filepath.Join(root, name), info.ModTime()
		}
	}
	return path, written, path != ""
}
