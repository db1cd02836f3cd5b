package main

import (
	"strings"

	"github.com/spf13/cobra"

	"switchyard/server/worker"
)

func closeCommand() *cobra.Command {
	var notes writeBack
	var question, reason string
	cmd := &cobra.Command{
		Use: "close [TICKET]", Short: "End this worker's run as done, blocked or failed", Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			verdict := worker.Verdict{Kind: worker.Closed}
			switch blocked, failed := cmd.Flags().Changed("blocked"), cmd.Flags().Changed("failed"); {
			case blocked && failed:
				return usagef("Give --blocked or --failed, not both.")
			case blocked:
				verdict = worker.Verdict{Kind: worker.Blocked, Text: strings.TrimSpace(question)}
			case failed:
				verdict = worker.Verdict{Kind: worker.Failed, Text: strings.TrimSpace(reason)}
			}
			if verdict.Kind != worker.Closed && verdict.Text == "" {
				return usagef("--%s needs words that the person can act on.", verdict.Kind)
			}
			return notes.end(verdict, args)
		},
	}
	notes.bind(cmd)
	cmd.Flags().StringVar(&question, "blocked", "", "wait for the person's answer to this `question`")
	cmd.Flags().StringVar(&reason, "failed", "", "give up, for this `reason`")
	return cmd
}
