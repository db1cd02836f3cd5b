package worker

import (
	"bytes"
	"strings"

	"switchyard/server/agent"
	"switchyard/server/proc"
)

const (
	excerptLimit = 8 << 10
	outputEvents = 40
)

// Report is what a worker's whole log says.
type Report struct {
	agent.Report
	// Stderr is the end of the error stream.
	Stderr string
	// Output is the last events of both streams, as text.
	Output string
}

// Report reads the whole log, in flat memory.
func (s *Supervisors) Report(ref Ref, harness string) (Report, error) {
	status, err := s.Status(ref)
	if err != nil {
		return Report{}, err
	}
	return withLog(s.Dir(ref), harness, func(l *logView) (Report, error) {
		var stdout, stderr excerpt
		err := l.forward(0, func(line []byte, _ int64) bool {
			if text, ok := bytes.CutPrefix(line, []byte(stderrMark)); ok {
				stderr.add(text)
			} else {
				stdout.add(line)
			}
			if harness != agent.Command {
				l.events(line)
			}
			return true
		})
		if err != nil {
			return Report{}, err
		}
		report := Report{Report: l.reader.Report, Stderr: stderr.String()}
		if harness == agent.Command {
			report.LastMessage = stdout.String()
			report.Finished = status.State == Ended && status.ExitCode == 0 && !status.Stopped && !status.Signalled
		}
		if status.Interactive {
			// The end of a turn is not the end of the work, until the person leaves.
			report.Finished = report.Finished && status.Quit
			// A limit never ends a terminal interface, and must not bring back one that the person left.
			report.Limited = false
			report.ResumeRefused = report.SessionID == "" && agent.TerminalOf(harness).RefusesResume(report.Stderr)
		}
		last, err := l.tail(l.size, outputEvents)
		report.Output = asText(last.Events)
		return report, err
	})
}

func asText(events []agent.Event) string {
	var text excerpt
	for _, event := range events {
		if event.Kind == agent.ToolCall {
			event.Text = event.Tool + ": " + event.Text
		}
		if event.Text != "" {
			text.add([]byte(event.Text))
		}
	}
	return text.String()
}

// An excerpt keeps the end of the lines that are added to it.
type excerpt struct{ kept []byte }

func (e *excerpt) add(line []byte) {
	e.kept = append(append(e.kept, line...), '\n')
	if len(e.kept) > 4*excerptLimit {
		e.kept = append(e.kept[:0], e.kept[len(e.kept)-2*excerptLimit:]...)
	}
}

func (e *excerpt) String() string {
	if len(e.kept) <= excerptLimit {
		return proc.Text(string(e.kept))
	}
	// The cut may have split a character.
	return "…" + strings.TrimLeft(proc.Text(string(e.kept[len(e.kept)-excerptLimit:])), "\uFFFD")
}
