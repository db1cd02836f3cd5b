package main

import (
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"switchyard/server/client"
	"switchyard/server/errs"
	"switchyard/server/home"
	"switchyard/server/ops"
	"switchyard/server/worker"
)

// startPatience is how long the server that holds the home may take to start answering.
const startPatience = 30 * time.Second

func openCommand() *cobra.Command {
	var printOnly bool
	cmd := &cobra.Command{
		Use: "open", Short: "Sign a browser in to the running server", Args: takes(0, 0),
		RunE: withServer(func(cmd *cobra.Command, api client.Client, _ []string) error {
			anchor(cmd, api.Home)
			mint := linkMaker(cmd, api)
			if !printOnly {
				return invite(api.Home, mint, false)
			}
			link, err := mint()
			if err == nil {
				_, err = fmt.Println(link)
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&printOnly, "print", false, "print the one-time link instead of opening it")
	return cmd
}

// anchor roots the workers' tmux server in this terminal, which a service on macOS cannot do for itself. It needs no
// server, and its failure must not keep anyone from the board.
func anchor(cmd *cobra.Command, h home.Home) {
	if runtime.GOOS != "darwin" {
		return // Looking for tmux can take a login shell.
	}
	if err := worker.AnchorOf(runtime.GOOS, h).Ensure(cmd.Context()); err != nil {
		aside(explain(err))
	}
}

func linkMaker(cmd *cobra.Command, api client.Client) func() (string, error) {
	return func() (string, error) {
		var link struct{ URL string }
		_, err := api.Post(cmd.Context(), "/sign-in-links", nil, &link)
		return link.URL, err
	}
}

// openRunning opens the server that holds the home, which may still be starting.
func openRunning(cmd *cobra.Command, noOpen bool) error {
	h, err := homeOf(cmd)
	if err != nil {
		return err
	}
	url, err := client.Address(h)
	for deadline := time.Now().Add(startPatience); errs.Is(err, client.CodeNoServer) && time.Now().Before(deadline); {
		time.Sleep(pollEvery)
		url, err = client.Address(h)
	}
	if err != nil {
		return err
	}
	anchor(cmd, h)
	fmt.Printf("Switchyard is already serving at %s\n", url)
	return invite(h, linkMaker(cmd, client.Client{Home: h}), noOpen)
}

// invite gets a one-time link to the person. Output that is not a terminal may be a log, so it gets a link only when a
// browser was wanted and none opened. A terminal always gets one, since a confined browser cannot read the home.
func invite(h home.Home, mint func() (string, error), noOpen bool) error {
	lead, needed := "Sign in with this link", isatty.IsTerminal(os.Stdout.Fd())
	if !noOpen {
		link, err := mint()
		if err != nil {
			return err
		}
		lead = "If no browser has opened, use this link"
		if err := ops.OpenBrowser(h, link); err != nil {
			lead, needed = fmt.Sprintf("No browser could be opened (%v). Use this link", err), true
		}
	}
	if !needed {
		return nil
	}
	link, err := mint()
	if err == nil {
		_, err = fmt.Printf("%s, which works once, within five minutes:\n\n  %s\n\n", lead, link)
	}
	return err
}
