package main

import (
	"github.com/spf13/cobra"

	"switchyard/server/client"
)

func stopCommand() *cobra.Command {
	return onTicket(&cobra.Command{
		Use: "stop TICKET", Short: "End a ticket's run, and keep its work", Args: takes(1, 1),
		RunE: withServer(func(cmd *cobra.Command, api client.Client, args []string) error {
			return move(cmd, api, "/stop", args[0], map[string]any{}, "")
		}),
	})
}
