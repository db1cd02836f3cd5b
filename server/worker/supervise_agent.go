package worker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"switchyard/server/home"
)

const (
	stopCheckEvery = 100 * time.Millisecond
	// signalBase is added to a signal's number to make an exit code, as shells do.
	signalBase = 128
)

// killSignals come from outside, unlike those of a crash.
var killSignals = []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGKILL, syscall.SIGTERM}

// runAgent returns when the agent's whole tree has ended and all of its output is in the log.
func (s *supervisor) runAgent(killed context.Context) (exit, error) {
	output, err := openOutput(s.dir)
	if err != nil {
		return exit{}, err
	}
	defer output.close()
	if err := s.spawnAgent(output); err != nil {
		output.note(err)
		return exit{Code: noExitCode}, nil
	}
	if err := home.WriteJSON(filepath.Join(s.dir, claimFile), s.claimed); err != nil {
		output.note(err)
	}
	code := noExitCode
	exited := make(chan struct{})
	go reap(s.claimed.PID, func(agentCode int) {
		code = agentCode
		close(exited)
	})

	ended := s.watch(killed, exited)
	if err := (&tree{dir: s.dir, agent: s.claimed, inside: true}).end(context.WithoutCancel(killed)); err != nil {
		output.note(err)
		return exit{}, err
	}
	<-exited
	ended.Code = code
	// Claude Code and shells catch a signal and exit with its code, so the code is all there is to go by.
	ended.Signalled = ended.Signalled || (!ended.Stopped && slices.Contains(killSignals, syscall.Signal(code-signalBase)))
	return ended, nil
}

func (s *supervisor) spawnAgent(output *output) error {
	prompt, err := os.Open(filepath.Join(s.dir, promptFile))
	if err != nil {
		return fmt.Errorf("open the prompt: %w", err)
	}
	defer func() { _ = prompt.Close() }() // It was only read.
	// Without this check, a missing folder is reported as a missing program.
	if _, err := os.Stat(s.launch.Dir); err != nil {
		return fmt.Errorf("enter the agent's folder: %w", err)
	}
	cmd := exec.Command(s.launch.Argv[0], s.launch.Argv[1:]...)
	cmd.Dir, cmd.Env = s.launch.Dir, s.launch.Env
	cmd.Stdin, cmd.Stdout, cmd.Stderr = prompt, output.stdout, output.stderr
	// In a session of its own it has no terminal to prompt on, and "kill 0" spares the supervisor.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("start the agent: %w", err)
	}
	s.claimed.PID, s.claimed.SpawnedAt = cmd.Process.Pid, time.Now()
	return nil
}

// watch waits for the first reason to end the tree.
func (s *supervisor) watch(killed context.Context, exited <-chan struct{}) exit {
	for {
		select {
		case <-exited:
			return exit{}
		case <-killed.Done():
			return exit{Signalled: true}
		case <-time.After(stopCheckEvery):
			if exists(filepath.Join(s.dir, stopFile)) {
				return exit{Stopped: true}
			}
		}
	}
}

// reap collects adopted orphans as well as the agent, until there is no child left.
func reap(agent int, exited func(code int)) {
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, 0, nil)
		switch {
		case errors.Is(err, syscall.ECHILD):
			return
		case pid != agent:
			continue
		case status.Signaled():
			exited(signalBase + int(status.Signal()))
		default:
			exited(status.ExitStatus())
		}
		agent = 0 // A later orphan may get the same pid.
	}
}
