package main

import (
	"encoding/json"
	"strings"

	"github.com/spf13/cobra"

	"switchyard/server/client"
	"switchyard/server/project"
)

func addCommand() *cobra.Command {
	return withJSON(&cobra.Command{
		Use: "add PATH", Short: "Add a repository as a project", Args: takes(1, 1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: withServer(func(cmd *cobra.Command, api client.Client, args []string) error {
			if strings.TrimSpace(args[0]) == "" {
				return usagef("The path is empty. For the current folder, run `switchyard add .`")
			}
			path, err := absolute(args[0])
			if err != nil {
				return err
			}
			var added project.Project
			answer, err := api.Post(cmd.Context(), "/projects", map[string]any{"path": path}, &added)
			if err != nil {
				return err
			}
			if wantsJSON(cmd) {
				return printJSON(json.RawMessage(answer.JSON))
			}
			return say("%s is a project, at %s.\nFrom that folder, give it a ticket with `switchyard new TITLE --start`.", added.Name, added.Path)
		}),
	})
}
