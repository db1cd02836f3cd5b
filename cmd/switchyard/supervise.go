package main

import (
	"github.com/spf13/cobra"

	"switchyard/server/worker"
)

func superviseCommand() *cobra.Command {
	return &cobra.Command{
		Use: worker.Verb + " DIR", Hidden: true, Args: takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error { return worker.Supervise(args[0]) },
	}
}
