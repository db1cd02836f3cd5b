package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"switchyard/server/client"
	"switchyard/server/delivery"
)

type decision struct {
	ref, message, target string
	action               delivery.Action
	confirm, keepEdits   bool
	comments             bool
}

func decideCommand() *cobra.Command {
	var d decision
	cmd := onTicket(&cobra.Command{
		Use: "decide TICKET ACTION", Short: "Merge a ticket's work, open a pull request, send it back or discard it", Args: takes(2, 2),
		Long:       "Decide on a ticket's work. `switchyard show TICKET` says which actions are possible now.\n\n" + actionList(delivery.Actions),
		SuggestFor: []string{"merge", "discard", "revise"},
		RunE: withServer(func(cmd *cobra.Command, api client.Client, args []string) (err error) {
			d.ref, d.action = args[0], delivery.Action(args[1])
			if err := d.check(cmd); err != nil {
				return err
			}
			if d.message, err = textOrStdin(d.message); err != nil {
				return err
			}
			after, snapshot, err := d.carryOut(cmd.Context(), api)
			if err != nil {
				return err
			}
			if wantsJSON(cmd) {
				return printJSON(map[string]any{"ok": true, "snapshot": snapshot})
			}
			parts := []string{whereabouts(cmd.Context(), after), warnings(after)}
			if d.action == delivery.Revise {
				parts[0] = "Sent back."
			}
			if after.Trouble != nil {
				parts = append(parts, explain(after.Trouble))
			}
			// A ticket that was deleted goes with its delivery, and the decision stands without it.
			if t, err := api.Ticket(cmd.Context(), d.ref); err == nil {
				parts = append(parts, standing(t.Ticket))
			}
			return say("%s", lines(parts...))
		}),
	})
	flags := cmd.Flags()
	flags.StringVarP(&d.message, "message", "m", "", "with revise: `text` that says what should change, or - to read standard input")
	flags.BoolVar(&d.comments, "comments", false, "with revise: also send the draft comments of the review")
	flags.BoolVar(&d.confirm, "confirm", false, "with discard: also discard work that was never committed; with merge-local: also merge commits that the base has dropped")
	flags.BoolVar(&d.keepEdits, "keep-local-edits", false, "with merge-local: merge around your uncommitted changes")
	flags.StringVar(&d.target, "pr-target", "", "with create-pr, when origin is a fork: open it on the parent or the fork")
	return cmd
}

// check refuses a flag that the action would ignore, since a message that was typed would be lost.
func (d decision) check(cmd *cobra.Command) error {
	if !slices.Contains(delivery.Actions, d.action) {
		return usagef("%q is not an action. Give one of these:\n%s", d.action, actionList(delivery.Actions))
	}
	for flag, actions := range map[string][]string{
		"message": {"revise", "resolve", "follow-up"}, "keep-local-edits": {"merge-local", "queue-merge"}, "pr-target": {"create-pr"},
		"comments": {"revise"}, "confirm": {"discard", "merge-local", "queue-merge"},
	} {
		if cmd.Flags().Changed(flag) && !slices.Contains(actions, string(d.action)) {
			return usagef("--%s goes with %s. Leave it out for %s.", flag, strings.Join(actions, " or "), d.action)
		}
	}
	if !slices.Contains([]string{"", delivery.TargetParent, delivery.TargetFork}, d.target) {
		return usagef("--pr-target is %s or %s, not %q.", delivery.TargetParent, delivery.TargetFork, d.target)
	}
	return nil
}
