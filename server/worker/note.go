package worker

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"switchyard/server/agent"
	"switchyard/server/errs"
)

// noteMark starts each line of the log that is an agent.Note.
const noteMark = "[note] "

// Hook records what one of Claude Code's hooks tells, in a worker's folder.
func Hook(dir string, input io.Reader) error {
	if !filepath.IsAbs(dir) || !exists(filepath.Join(dir, claimFile)) {
		return errs.Invalidf("%s does not name a worker's folder.", EnvDir)
	}
	note, err := agent.ReadHook(input)
	if err != nil {
		return err
	}
	return addNote(dir, note)
}

// addNote writes the log first, so that whoever sees a turn over also sees its last message.
func addNote(dir string, note agent.Note) error {
	log, err := os.OpenFile(filepath.Join(dir, outputFile), os.O_WRONLY|os.O_APPEND, 0)
	if err == nil {
		_, err = log.Write(slices.Concat([]byte(noteMark), note.Line(), []byte("\n")))
		err = errors.Join(err, log.Close())
	}
	if err == nil && note.Phase != "" {
		err = os.WriteFile(filepath.Join(dir, phaseFile), []byte(note.Phase), 0o600)
	}
	if err != nil {
		return fmt.Errorf("note the agent's step: %w", err)
	}
	return nil
}

// readPhase is empty before the first turn, and for the instant in which the phase is written.
func readPhase(dir string) agent.Phase {
	text, _ := os.ReadFile(filepath.Join(dir, phaseFile))
	return agent.Phase(text)
}
