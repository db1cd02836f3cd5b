package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"switchyard/server/home"
	"switchyard/server/ops"
)

func serviceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "service", Short: "Run the server at each login, under systemd or launchd", Args: noSuchCommand, SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	install := serviceAction("install", "Install this home's service and start it, or update and restart it", installService)
	install.Flags().Int("port", defaultPort, "the port on 127.0.0.1; an installed service keeps its own unless this is given")
	cmd.AddCommand(install,
		serviceAction("uninstall", "Stop and remove the service; workers and the home stay", uninstallService),
		serviceAction("status", "Say whether the service is installed and running", showService))
	return cmd
}

func serviceAction(use, short string, act func(*cobra.Command, home.Home, ops.Service) error) *cobra.Command {
	return withJSON(&cobra.Command{
		Use: use, Short: short, Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := os.UserHomeDir(); err != nil {
				return fmt.Errorf("locate the folder of your services: %w", err)
			}
			h, err := home.Locate(cmd.Flag("home").Value.String())
			if err != nil {
				return err
			}
			return act(cmd, h, ops.NewService(runtime.GOOS, h, os.Environ()))
		},
	})
}

func installService(cmd *cobra.Command, h home.Home, service ops.Service) error {
	binary, err := lastingPath()
	if err != nil {
		return err
	}
	port, err := cmd.Flags().GetInt("port")
	if err != nil {
		return err
	}
	before, err := service.Installed()
	if err != nil {
		return err
	}
	if before != nil && before.Binary != "" && !cmd.Flags().Changed("port") {
		port = before.Port
	}
	if err := service.Install(cmd.Context(), binary, port); err != nil {
		return err
	}
	anchor(cmd, h)
	if withheld := service.Withheld(); len(withheld) > 0 {
		aside("The service does not get " + strings.Join(withheld, ", ") + ". Log each program in, or put an agent's key under env in agents.json.")
	}
	if remedy := service.EndsAtLogout(cmd.Context()); remedy != "" {
		aside("The service and its workers will end when you log out. To keep them, run `" + remedy + "`.")
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), startPatience)
	defer cancel()
	url, err := service.Await(ctx)
	if err != nil {
		return err
	}
	if wantsJSON(cmd) {
		return showService(cmd, h, service)
	}
	return say("The service is serving at %s. Sign in with `switchyard open`.", url)
}

// lastingPath prefers the name on the PATH, since a package manager's link outlasts the versioned folder behind it.
func lastingPath() (string, error) {
	binary, err := os.Executable()
	if err != nil {
		return "", fmt.Errorf("locate this program: %w", err)
	}
	if named, err := exec.LookPath("switchyard"); err == nil {
		own, _ := os.Stat(binary) // SameFile is false for what cannot be read.
		if other, _ := os.Stat(named); os.SameFile(own, other) {
			return named, nil
		}
	}
	return binary, nil
}

func uninstallService(cmd *cobra.Command, h home.Home, service ops.Service) error {
	switch removed, err := service.Uninstall(cmd.Context()); {
	case err != nil:
		return err
	case wantsJSON(cmd):
		return printJSON(map[string]bool{"removed": removed})
	case removed:
		return say("The service is stopped and removed. Workers carry on, and %s is as it was.", h)
	}
	return say("No service is installed for %s.", h)
}

func showService(cmd *cobra.Command, h home.Home, service ops.Service) error {
	found, err := service.Installed()
	pid := 0
	if found != nil {
		pid, err = service.PID(cmd.Context())
	}
	switch {
	case err != nil:
		return err
	case wantsJSON(cmd):
		return printJSON(struct {
			Present bool `json:"installed"`
			Running bool `json:"running"`
			PID     int  `json:"pid,omitempty"`
			*ops.Installed
		}{found != nil, pid != 0, pid, found})
	case found == nil:
		return say("No service is installed for %s. `switchyard service install` makes one.", h)
	case pid == 0:
		return say("%s is installed, but not running. `switchyard service install` starts it.", found.File)
	}
	return say("%s is running %s on port %d, as process %d.", found.File, found.Binary, found.Port, pid)
}
