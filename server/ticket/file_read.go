package ticket

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"switchyard/server/errs"
	"switchyard/server/home"
)

// MaxSize is the limit on a ticket file, in bytes.
const MaxSize = 1 << 20

// Document is one reading of a file.
type Document struct {
	Ticket *Ticket
	// Text is the whole file, Body is what follows the frontmatter, and Version is a hash of Text.
	Text, Body, Version string

	parts    layout
	stamp    string
	modified time.Time
	undated  bool // the file has no created-at
	unopened bool // Text is empty because the file could not be read at all
}

// ReadFile reads a ticket. A file that is there but unreadable is a Document whose Ticket has a Problem.
func ReadFile(path string) (*Document, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, fmt.Errorf("locate the ticket: %w", err)
	}
	// The stat comes first: a write in between then leaves an old stamp, and the next scan reads again.
	info, err := os.Stat(path)
	var text []byte
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not a regular file")
	case info.Size() > MaxSize:
		err = errors.New("the file is larger than the limit of 1 MiB")
	default:
		text, err = home.ReadText(path)
	}
	if missing(err) {
		return nil, noFile(path)
	}
	doc := parse(path, string(text))
	if err != nil {
		doc.Ticket.Problem, doc.unopened = unreadable(0, "%v", err), true
	}
	if info != nil {
		doc.stamp, doc.modified = stampOf(info), info.ModTime().UTC()
	}
	if doc.undated = doc.Ticket.CreatedAt.IsZero(); doc.undated {
		doc.Ticket.CreatedAt = doc.modified
	}
	return doc, nil
}

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func noFile(path string) error {
	return fmt.Errorf("%w (%w)", errs.NotFoundf("There is no ticket file at %s.", path), fs.ErrNotExist)
}

// stampOf changes when the file does, and costs no read.
func stampOf(info fs.FileInfo) string {
	var inode uint64
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		inode = stat.Ino
	}
	return fmt.Sprintf("%x %x %x %x", info.Size(), info.ModTime().UnixNano(), uint32(info.Mode()), inode)
}

func (p *Problem) describe() string {
	if p.Line == 0 {
		return p.Cause
	}
	return fmt.Sprintf("line %d: %s", p.Line, p.Cause)
}

func unreadableError(t *Ticket) error {
	return errs.New(errs.Conflict, "ticket_unreadable", "%s cannot be read (%s). Fix the file and try again.", t.Path, t.Problem.describe())
}
