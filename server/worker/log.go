package worker

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"switchyard/server/agent"
)

// A logView is a worker's log as long as it was when opened. A log that does not exist yet is empty.
type logView struct {
	file    io.ReaderAt
	size    int64
	written time.Time
	reader  *agent.Reader
}

func withLog[T any](dir, harness string, read func(*logView) (T, error)) (result T, err error) {
	file, err := os.Open(filepath.Join(dir, outputFile))
	if errors.Is(err, fs.ErrNotExist) {
		return read(&logView{file: bytes.NewReader(nil), reader: agent.NewReader(harness, time.Time{})})
	}
	if err != nil {
		return result, fmt.Errorf("open the worker's log: %w", err)
	}
	info, err := file.Stat()
	if err == nil {
		result, err = read(&logView{file: file, size: info.Size(), written: info.ModTime(), reader: agent.NewReader(harness, info.ModTime())})
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return result, fmt.Errorf("read the worker's log: %w", err)
	}
	return result, nil
}

func (l *logView) events(line []byte) []agent.Event {
	if text, ok := bytes.CutPrefix(line, []byte(stderrMark)); ok {
		return l.reader.Stderr(text)
	}
	if text, ok := bytes.CutPrefix(line, []byte(noteMark)); ok {
		return l.reader.Note(text)
	}
	return l.reader.Stdout(line)
}

// forward visits each whole line from an offset, with the offset after it, while visit returns true.
func (l *logView) forward(from int64, visit func(line []byte, end int64) bool) error {
	lines := bufio.NewReaderSize(io.NewSectionReader(l.file, from, l.size-from), 64<<10)
	var line []byte
	for {
		piece, err := lines.ReadSlice('\n')
		from += int64(len(piece))
		line = append(line, piece[:min(len(piece), lineLimit-len(line))]...)
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			continue
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		if !visit(bytes.TrimSuffix(line, []byte("\n")), from) {
			return nil
		}
		line = line[:0]
	}
}

// backward visits each whole line before an offset, last first, with its extent, while visit returns true.
func (l *logView) backward(before int64, visit func(line []byte, start, end int64) bool) error {
	// held is the part of the log from base up to the end of the next line to visit.
	var held []byte
	base := before
	for base > 0 || len(held) > 0 {
		newline := bytes.LastIndexByte(held[:max(0, len(held)-1)], '\n')
		if newline < 0 && base > 0 && len(held) <= 2*lineLimit {
			more := make([]byte, min(base, int64(max(len(held), 16<<10))))
			base -= int64(len(more))
			if _, err := l.file.ReadAt(more, base); err != nil {
				return err
			}
			held = append(more, held...)
			continue
		}
		line, whole := bytes.CutSuffix(held[newline+1:], []byte("\n"))
		if whole && !visit(line, base+int64(newline+1), base+int64(len(held))) {
			return nil
		}
		held = held[:newline+1]
	}
	return nil
}
