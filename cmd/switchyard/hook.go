package main

import (
	"os"

	"github.com/spf13/cobra"

	"switchyard/server/agent"
	"switchyard/server/worker"
)

func hookCommand() *cobra.Command {
	return &cobra.Command{
		Use: agent.HookVerb, Hidden: true, Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error { return worker.Hook(os.Getenv(worker.EnvDir), os.Stdin) },
	}
}
