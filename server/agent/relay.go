package agent

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

// RelayVerb is the hidden verb that runs Relay.
const RelayVerb = "relay"

const (
	// relayPatience is how long a CLI's own children may hold its stdout once it has exited.
	relayPatience = 5 * time.Second
	// signalBase is added to a signal's number to make an exit code, as shells do.
	signalBase = 128
)

// A filter rewrites what a CLI prints. A log is read in pages, backwards too, so each of its lines must stand alone.
type filter interface {
	line(text []byte)
	// end follows the last line.
	end()
}

// relayed puts a call behind Relay. env looks on the worker's PATH, which starts with the copy of this program that
// is kept for workers.
func relayed(call Invocation, filter, settings string) Invocation {
	call.Argv = slices.Concat([]string{"/usr/bin/env", "switchyard", RelayVerb, filter, settings}, call.Argv)
	return call
}

// Relay runs a CLI with a filter on its stdout, and returns the code to exit with.
func Relay(args []string) (code int, err error) {
	if len(args) < 3 {
		return 0, errors.New("a relay needs a filter, its settings and a program")
	}
	cmd := exec.Command(args[2], args[3:]...)
	cmd.Stdin, cmd.Stderr, cmd.WaitDelay = os.Stdin, os.Stderr, relayPatience
	lines := &lineSplitter{}
	cmd.Stdout = lines
	switch out := (printer{os.Stdout}); args[0] {
	case Gemini:
		lines.filter = &geminiFilter{out: out}
	case Pi:
		lines.filter = &piFilter{out: out}
	case AppSurface:
		if lines.filter, err = dialApp(cmd, args[1], out); err != nil {
			return 0, err
		}
	default:
		return 0, fmt.Errorf("a relay has no filter %q", args[0])
	}
	defer lines.close()
	return runInPlace(cmd)
}

// runInPlace hands a signal on, and then answers with that signal's code whatever the CLI made of it. The code is how
// the supervisor tells a kill from a failure.
func runInPlace(cmd *exec.Cmd) (code int, err error) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
	if err := cmd.Start(); err != nil {
		return 0, fmt.Errorf("start the agent: %w", err)
	}
	exited := make(chan error)
	go func() { exited <- cmd.Wait() }()
	var killer syscall.Signal
	for {
		select {
		case received := <-signals:
			killer, _ = received.(syscall.Signal)
			_ = cmd.Process.Signal(received) // It may have ended already.
		case err := <-exited:
			if cmd.ProcessState == nil {
				return 0, fmt.Errorf("wait for the agent: %w", err)
			}
			if status, _ := cmd.ProcessState.Sys().(syscall.WaitStatus); killer == 0 && status.Signaled() {
				killer = status.Signal()
			}
			if killer != 0 {
				return signalBase + int(killer), nil
			}
			return cmd.ProcessState.ExitCode(), nil
		}
	}
}

type lineSplitter struct {
	filter  filter
	partial []byte
}

func (s *lineSplitter) Write(chunk []byte) (int, error) {
	for piece := range bytes.Lines(chunk) {
		text, whole := bytes.CutSuffix(piece, []byte("\n"))
		if s.partial = append(s.partial, text...); whole {
			s.filter.line(s.partial)
			s.partial = nil
		}
	}
	return len(chunk), nil
}

func (s *lineSplitter) close() {
	if len(s.partial) > 0 {
		s.filter.line(s.partial)
	}
	s.filter.end()
}

type object = map[string]any

// A printer drops errors: they mean that the other end has gone, and its exit says so.
type printer struct{ to io.Writer }

func (p printer) text(line []byte) { _, _ = fmt.Fprintf(p.to, "%s\n", line) }

func (p printer) json(value any) {
	encoder := json.NewEncoder(p.to)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
}
