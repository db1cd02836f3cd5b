package main

import (
	"github.com/spf13/cobra"

	"switchyard/server/worker"
)

func handoffCommand() *cobra.Command {
	var notes writeBack
	cmd := &cobra.Command{
		Use: "handoff [TICKET]", Short: "Leave the rest of this run to a fresh worker", Args: takes(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			return notes.end(worker.Verdict{Kind: worker.HandedOff}, args)
		},
	}
	notes.bind(cmd)
	return cmd
}
