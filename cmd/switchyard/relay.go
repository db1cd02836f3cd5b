package main

import (
	"os"

	"github.com/spf13/cobra"

	"switchyard/server/agent"
)

func relayCommand() *cobra.Command {
	return &cobra.Command{
		Use: agent.RelayVerb + " FILTER SETTINGS PROGRAM [ARGUMENT...]", Hidden: true, DisableFlagParsing: true,
		RunE: func(_ *cobra.Command, args []string) error {
			code, err := agent.Relay(args)
			if err == nil {
				os.Exit(code)
			}
			return err
		},
	}
}
