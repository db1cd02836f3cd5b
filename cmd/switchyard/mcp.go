package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"switchyard/server/client"
	"switchyard/server/mcp"
)

func mcpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "mcp", Short: "Speak MCP on stdin and stdout, for an agent's client to run", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			h, err := homeOf(cmd)
			if err != nil {
				return err
			}
			if _, err := client.Address(h); err != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), err, "Until then, each tool call is refused.")
			}
			return mcp.Bridge(cmd.Context(), h, version())
		},
	}
}
