package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"switchyard/server/dispatch"
	"switchyard/server/errs"
	"switchyard/server/ticket"
	"switchyard/server/worker"
)

func claimCommand() *cobra.Command {
	return &cobra.Command{
		Use: "claim [TICKET]", Short: "Keep other workers off an unarmed ticket until this run ends", Args: takes(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := os.Getenv(worker.EnvDir)
			if dir == "" {
				return errs.Invalidf("Only an agent that Switchyard started can claim a ticket. To run one yourself, use `switchyard start`.")
			}
			path, err := locateTicket(strings.Join(args, ""), os.Getenv("SWITCHYARD_TICKET_PATH"))
			if err != nil {
				return err
			}
			runID := filepath.Base(filepath.Dir(dir))
			if _, err := ticket.UpdateFile(path, func(edit *ticket.Edit) error { return dispatch.MarkClaimed(edit, runID) }); err != nil {
				return err
			}
			return say("Claimed %s.", path)
		},
	}
}
