package main

import (
	"github.com/spf13/cobra"

	"switchyard/server/board"
	"switchyard/server/client"
	"switchyard/server/ticket"
)

func resumeCommand() *cobra.Command {
	var order startOrder
	cmd := onTicket(&cobra.Command{
		Use: "resume TICKET", Short: "Start a ticket again in its last session, or put a standing one back on schedule", Args: takes(1, 1),
		RunE: withServer(func(cmd *cobra.Command, api client.Client, args []string) error {
			t, err := api.Ticket(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			if t.Kind == string(ticket.Standing) && order == (startOrder{}) && t.State != string(board.Waiting) {
				return triage("resume")(cmd, args)
			}
			return order.send(cmd, api, args[0], "previous")
		}),
	})
	order.bind(cmd)
	return cmd
}
