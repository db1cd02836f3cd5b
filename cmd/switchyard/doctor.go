package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"switchyard/server/errs"
	"switchyard/server/home"
	"switchyard/server/ops"
)

func doctorCommand() *cobra.Command {
	var patience time.Duration
	cmd := withJSON(&cobra.Command{
		Use: "doctor", Short: "Check this machine and home, and say how to fix what is wrong", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if patience <= 0 {
				return usagef("--timeout must be more than zero, like 30s.")
			}
			h, err := home.Locate(cmd.Flag("home").Value.String())
			if err != nil {
				return err
			}
			doctor := ops.Doctor{OS: runtime.GOOS, Home: h, Version: version(), Service: ops.NewService(runtime.GOOS, h, os.Environ()), Patience: patience}
			checks, failures := doctor.Examine(cmd.Context()), 0
			for _, check := range checks {
				if check.Status == ops.Failure {
					failures++
				}
			}
			if wantsJSON(cmd) {
				err = printJSON(map[string]any{"ok": failures == 0, "checks": checks})
			} else {
				err = say("%s", checksText(checks))
			}
			if err == nil && failures > 0 {
				return errs.New(errs.Refused, "checks_failed", "%d of %d checks failed.", failures, len(checks))
			}
			return err
		},
	})
	cmd.Flags().DurationVar(&patience, "timeout", 15*time.Second, "how long the checks may take")
	return cmd
}

func checksText(checks []ops.Check) string {
	width := 0
	for _, check := range checks {
		width = max(width, utf8.RuneCountInString(oneLine(check.Name)))
	}
	var rows []string
	for _, check := range checks {
		rows = append(rows, fmt.Sprintf("%-7s  %-*s  %s", check.Status, width, oneLine(check.Name), check.Detail))
		if check.Remedy != "" {
			rows = append(rows, fmt.Sprintf("%-7s  %-*s  ↳ %s", "", width, "", check.Remedy))
		}
	}
	return strings.Join(rows, "\n")
}
