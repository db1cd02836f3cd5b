// Switchyard runs coding agents on your tickets and brings their work back for a decision.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	_ "time/tzdata" // A schedule's zone must resolve on a machine that has no zone files.

	"github.com/spf13/cobra"

	"switchyard/server/client"
	"switchyard/server/errs"
	"switchyard/server/home"
	"switchyard/views"
)

func main() {
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "switchyard:", printable(explain(err)))
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	var options serveOptions
	root := &cobra.Command{
		Use:   "switchyard",
		Short: "Run coding agents on your tickets, and decide on their work",
		Long: "Switchyard runs coding agents on your tickets and brings their work back for a decision.\n" +
			"With no command it serves the board and opens it, or opens the one that is already running.",
		SilenceUsage: true, SilenceErrors: true, Version: version(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			err := serveHome(cmd, options)
			if errors.Is(err, home.ErrHeld) {
				return openRunning(cmd, options.noOpen)
			}
			return err
		},
	}
	options.bind(root, defaultPort)
	root.PersistentFlags().String("home", "", "the `folder` of Switchyard's state (default $SWITCHYARD_HOME, else ~/.switchyard)")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w. See `%s --help`", err, cmd.CommandPath())
	})
	addGroup(root, "Server:", serveCommand(), openCommand())
	addGroup(root, "For workers:", closeCommand(), handoffCommand())
	root.AddCommand(versionCommand(), superviseCommand(), relayCommand())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// takes checks the number of arguments, and answers a wrong one with the command's form.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return errs.Invalidf("An argument is missing. Usage: %s", cmd.UseLine())
		case len(args) > most:
			return errs.Invalidf("%q is one argument too many. Put quotes around text that has spaces. Usage: %s", args[most], cmd.UseLine())
		}
		return nil
	}
}

func homeOf(cmd *cobra.Command) (home.Home, error) { return home.Open(cmd.Flag("home").Value.String()) }

// withServer makes a command's action out of one that calls the running server.
func withServer(act func(cmd *cobra.Command, api client.Client, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		h, err := homeOf(cmd)
		if err != nil {
			return err
		}
		return act(cmd, client.Client{Home: h}, args)
	}
}

// explain keeps what wraps an error, and words the error itself for a person.
func explain(err error) string {
	known, ok := errors.AsType[*errs.Error](err)
	if !ok {
		return err.Error()
	}
	return strings.Replace(err.Error(), known.Error(), views.ExplainFully(context.Background(), known), 1)
}
