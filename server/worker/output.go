package worker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	// stderrMark starts each line of stderr in the log, which holds both streams so that one offset pages them.
	stderrMark = "[stderr] "
	// lineLimit is far above any event that matters, and keeps every reader's memory flat.
	lineLimit = 2 << 20
	// drainPatience runs out only when a process that could not be ended still holds a pipe.
	drainPatience = 10 * time.Second
)

// output carries an agent's two streams into its log, in whole lines.
type output struct {
	log *os.File
	// stdout and stderr are the agent's ends of the pipes.
	stdout, stderr *os.File
	copying        sync.WaitGroup
}

func openOutput(dir string) (*output, error) {
	log, err := os.OpenFile(filepath.Join(dir, outputFile), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, fmt.Errorf("create the worker's log: %w", err)
	}
	o := &output{log: log}
	if o.stdout, err = o.pipe(""); err == nil {
		o.stderr, err = o.pipe(stderrMark)
	}
	return o, err
}

func (o *output) pipe(mark string) (*os.File, error) {
	from, to, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("open a pipe for the agent's output: %w", err)
	}
	o.copying.Go(func() {
		lines := &lineWriter{log: o.log, mark: mark}
		_, err := io.Copy(lines, from)
		if len(lines.partial) > 0 {
			_, _ = lines.Write([]byte("\n")) // It never fails.
		}
		if err := errors.Join(err, lines.lost, from.Close()); err != nil {
			o.note(fmt.Errorf("some output is missing: %w", err))
		}
	})
	return to, nil
}

// note puts a fault of the supervisor's where a person will see it.
func (o *output) note(fault error) {
	_, _ = fmt.Fprintf(o.log, "%sswitchyard: %v\n", stderrMark, fault) // There is nowhere else to say it.
}

func (o *output) close() {
	_, _ = o.stdout.Close(), o.stderr.Close() // The supervisor wrote nothing to them.
	drained := make(chan struct{})
	go func() {
		o.copying.Wait()
		close(drained)
	}()
	select {
	case <-drained:
	case <-time.After(drainPatience):
	}
	_, _ = o.log.Sync(), o.log.Close() // The exit record matters more than a log that did not reach the disk.
}

// lineWriter never fails, so that a full disk does not block the agent on its pipe.
type lineWriter struct {
	log            io.Writer
	mark           string
	partial, whole []byte
	lost           error
}

func (w *lineWriter) Write(chunk []byte) (int, error) {
	w.whole = w.whole[:0]
	for piece := range bytes.Lines(chunk) {
		text, complete := bytes.CutSuffix(piece, []byte("\n"))
		w.partial = append(w.partial, text[:min(len(text), lineLimit-len(w.partial))]...)
		if complete {
			w.whole = append(append(append(w.whole, w.mark...), w.partial...), '\n')
			w.partial = w.partial[:0]
		}
	}
	if _, err := w.log.Write(w.whole); err != nil {
		w.lost = err
	}
	return len(chunk), nil
}
