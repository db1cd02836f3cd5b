package worker

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"

	"switchyard/server/errs"
)

// VerdictKind is how a worker says that it ended.
type VerdictKind string

// The kinds of verdict.
const (
	Closed    VerdictKind = "closed"
	Blocked   VerdictKind = "blocked"
	Failed    VerdictKind = "failed"
	HandedOff VerdictKind = "handed_off"
)

const verdictLimit = 64 << 10

// Verdict is a worker's own word on its work.
type Verdict struct {
	Kind VerdictKind `json:"kind"`
	// Text is the question or the reason.
	Text    string `json:"text,omitempty"`
	Outcome string `json:"outcome,omitempty"`
}

// WriteVerdict replaces the verdict in a worker's folder. It touches nothing else, so it works in a sandbox.
func WriteVerdict(dir string, v Verdict) error {
	switch {
	case !v.known():
		return errs.Invalidf("%q is not a verdict.", v.Kind)
	case len(v.Text)+len(v.Outcome) > verdictLimit:
		return errs.New(errs.TooLarge, "too_large", "A verdict holds at most %d KB. Put the details in the ticket.", verdictLimit>>10)
	case !filepath.IsAbs(dir) || !exists(dir):
		return errs.Invalidf("%s does not name a worker's folder. Only an agent that Switchyard started can give a verdict.", EnvDir)
	}
	text, err := json.Marshal(v)
	if err == nil {
		err = renameio.WriteFile(filepath.Join(dir, verdictFile), text, 0o600, renameio.WithTempDir(dir))
	}
	if err != nil {
		return fmt.Errorf("write the verdict: %w", err)
	}
	return nil
}

// readVerdict turns a file that an agent spoiled into a failure, so that the run ends and says why.
func readVerdict(dir string) *Verdict {
	v, err := readRecord[Verdict](dir, verdictFile)
	if err == nil && v != nil && !v.known() {
		err = fmt.Errorf("unknown kind %q", v.Kind)
	}
	if err != nil {
		return &Verdict{Kind: Failed, Text: "The worker's verdict could not be read: " + err.Error()}
	}
	return v
}

func (v Verdict) known() bool {
	return slices.Contains([]VerdictKind{Closed, Blocked, Failed, HandedOff}, v.Kind)
}
