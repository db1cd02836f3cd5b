package main

import "github.com/spf13/cobra"

func acceptCommand() *cobra.Command {
	return onTicket(&cobra.Command{
		Use: "accept TICKET", Short: "Mark a ticket done that has no work to decide on; a standing one goes back on schedule", Args: takes(1, 1), RunE: triage("accept"),
	})
}
