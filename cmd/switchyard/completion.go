package main

import (
	"github.com/spf13/cobra"

	"switchyard/server/client"
)

// addCompletion adds Cobra's own command, which would answer an unknown shell with its help and success.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if cmd.Name() == "completion" {
			cmd.Short, cmd.Args = "Print the completion script for bash, zsh, fish or powershell", noSuchCommand
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
}

// onTicket completes a command whose first argument is a ticket, and which prints.
func onTicket(cmd *cobra.Command) *cobra.Command {
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, _ string) (offers []string, _ cobra.ShellCompDirective) {
		h, err := homeOf(cmd)
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		// A failure offers nothing, since a shell has no place for an error.
		switch api := (client.Client{Home: h}); {
		case len(args) == 0:
			tickets, _ := client.List[client.Ticket](cmd.Context(), api, "/tickets", "tickets", nil)
			for _, t := range tickets {
				offers = append(offers, cobra.CompletionWithDesc(handle(t), oneLine(t.Name)))
			}
		case len(args) == 1 && cmd.Name() == "decide":
			if d, _, err := latestDelivery(cmd.Context(), api, args[0]); err == nil {
				offers = d.Actions
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
	return withJSON(cmd)
}
