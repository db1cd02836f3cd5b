package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"switchyard/server/dispatch"
	"switchyard/server/errs"
	"switchyard/server/ticket"
	"switchyard/server/worker"
)

// writeBack is what a worker leaves in its ticket. It runs in the agent's sandbox, so it opens neither the home nor a socket.
type writeBack struct{ outcome, status string }

func (w *writeBack) bind(cmd *cobra.Command) {
	cmd.Flags().StringVar(&w.outcome, "outcome", "", "one or two sentences for the card")
	cmd.Flags().StringVar(&w.status, "status", "", "the ticket's new ## Status section, or - to read standard input")
}

// end records the verdict even when the ticket cannot be written.
func (w *writeBack) end(verdict worker.Verdict, args []string) error {
	dir := os.Getenv(worker.EnvDir)
	if dir == "" {
		return errs.Invalidf("Only an agent that Switchyard started can end its run. To move a ticket yourself, use `switchyard stop`, `accept` or `reopen`.")
	}
	verdict.Outcome = strings.TrimSpace(w.outcome)
	unwritten := w.write(verdict, strings.Join(args, ""))
	if err := worker.WriteVerdict(dir, verdict); err != nil {
		return err
	}
	if unwritten != nil {
		return fmt.Errorf("the verdict is recorded, but the ticket was not written: %w", unwritten)
	}
	// Not on stdout, the end of which is a command agent's message to the person.
	_, err := fmt.Fprintf(os.Stderr, "Recorded as %s. End your turn now.\n", strings.ReplaceAll(string(verdict.Kind), "_", " "))
	return err
}

func (w *writeBack) write(verdict worker.Verdict, ref string) error {
	status, err := textOrStdin(w.status)
	if err != nil {
		return err
	}
	path, err := locateTicket(ref, os.Getenv("SWITCHYARD_TICKET_PATH"))
	if err != nil {
		return err
	}
	outcome := cmp.Or(verdict.Outcome, verdict.Text)
	if verdict.Kind == worker.Blocked {
		outcome = dispatch.BlockedPrefix + " " + strings.TrimSpace(strings.TrimPrefix(verdict.Text, dispatch.BlockedPrefix))
	}
	_, err = ticket.UpdateFile(path, func(edit *ticket.Edit) error {
		if outcome != "" {
			edit.Set("outcome", outcome)
		}
		if strings.TrimSpace(status) != "" {
			edit.SetSection("Status", status)
		}
		return nil
	})
	return err
}

// locateTicket takes ref as a file's path, or else as an id or slug in the store of the worker's own ticket.
func locateTicket(ref, own string) (string, error) {
	if info, err := os.Stat(ref); err == nil && info.Mode().IsRegular() && filepath.Ext(ref) == ".md" {
		return filepath.Abs(ref)
	}
	at := strings.LastIndex(own, "/.felt/")
	switch {
	case ref == "" && own != "":
		return own, nil
	case at < 0:
		return "", errs.NotFoundf("No ticket was found. Give the path of its file, as the prompt names it.")
	}
	store, wanted := own[:at]+"/.felt/", strings.ToLower(strings.Trim(ref, "/"))
	var whole, ends []string
	err := fs.WalkDir(os.DirFS(store), ".", func(name string, _ fs.DirEntry, unlisted error) error {
		if filepath.Ext(name) != ".md" {
			return unlisted
		}
		slug := strings.ToLower(strings.TrimSuffix(name, ".md"))
		if folder := filepath.Dir(slug); filepath.Base(folder) == filepath.Base(slug) {
			slug = folder
		}
		if slug == wanted || hasID(store+name, ref) {
			whole = append(whole, store+name)
		} else if strings.HasSuffix(slug, "/"+wanted) {
			ends = append(ends, store+name)
		}
		return nil
	})
	if len(whole) == 0 {
		whole = ends
	}
	switch {
	case err != nil:
		return "", fmt.Errorf("list the store: %w", err)
	case len(whole) != 1:
		return "", errs.NotFoundf("%q fits %d tickets in %s. Give the path of its file, as the prompt names it.", ref, len(whole), store)
	}
	return whole[0], nil
}

func hasID(path, id string) bool {
	document, err := ticket.ReadFile(path)
	return err == nil && strings.EqualFold(document.Ticket.ID, id)
}
