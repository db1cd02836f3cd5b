package main

import (
	"github.com/spf13/cobra"

	"switchyard/server/client"
)

func resumeCommand() *cobra.Command {
	var order startOrder
	cmd := onTicket(&cobra.Command{
		Use: "resume TICKET", Short: "Start a ticket again in its agent's last session", Args: takes(1, 1),
		RunE: withServer(func(cmd *cobra.Command, api client.Client, args []string) error {
			return order.send(cmd, api, args[0], "previous")
		}),
	})
	order.bind(cmd)
	return cmd
}
