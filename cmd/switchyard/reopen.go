package main

import "github.com/spf13/cobra"

func reopenCommand() *cobra.Command {
	return onTicket(&cobra.Command{
		Use: "reopen TICKET", Short: "Put a closed ticket back in the backlog", Args: takes(1, 1), RunE: triage("reopen"),
	})
}
