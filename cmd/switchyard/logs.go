package main

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"switchyard/server/agent"
	"switchyard/server/board"
	"switchyard/server/client"
	"switchyard/server/dispatch"
)

const (
	logPage = 1000
	// resultLines is how much of a tool's output is shown without --full.
	resultLines = 3
)

type logReader struct {
	cmd          *cobra.Command
	api          client.Client
	follow, full bool
	tail         int
	path, cursor string
}

func logsCommand() *cobra.Command {
	var r logReader
	r.cmd = onTicket(&cobra.Command{
		Use: "logs TICKET", Short: "Print what a ticket's agents said and did", Args: takes(1, 1),
		RunE: withServer(func(_ *cobra.Command, api client.Client, args []string) error {
			if r.tail < 0 || r.tail > logPage {
				return usagef("--tail takes a number up to %d. Leave it out for the whole log.", logPage)
			}
			r.api = api
			return r.run(args[0])
		}),
	})
	r.cmd.Flags().BoolVarP(&r.follow, "follow", "f", false, "keep printing until the run ends or waits")
	r.cmd.Flags().IntVarP(&r.tail, "tail", "n", 0, "begin about this many `steps` before the end")
	r.cmd.Flags().BoolVar(&r.full, "full", false, "print more than the first lines of each tool's output")
	return r.cmd
}

// run reads the ticket before its log, so that the last steps of a run that has ended are never missed.
func (r *logReader) run(ref string) error {
	for told := ""; ; time.Sleep(pollEvery) {
		t, err := r.api.Ticket(r.cmd.Context(), ref)
		if err != nil {
			return err
		}
		ref = t.ID
		if r.path, err = client.TicketPath(ref); err != nil {
			return err
		}
		if err := r.catchUp(); err != nil {
			return err
		}
		state := board.State(t.State)
		if !r.follow || state != board.Running && state != board.Queued {
			if r.cursor == "" {
				aside("No agent has worked on it yet.")
			}
			if r.cursor == "" || r.follow {
				aside(standing(t.Ticket))
			}
			return nil
		}
		if why := obstacle(t.Ticket); why != "" && why != told {
			aside(why)
			told = why
		}
	}
}

// catchUp goes on until the cursor rests, because a page can be empty before the log is at its end.
func (r *logReader) catchUp() error {
	for {
		query := url.Values{"limit": {strconv.Itoa(logPage)}, "cursor": {r.cursor}}
		if r.tail > 0 {
			query, r.tail = url.Values{"limit": {strconv.Itoa(r.tail)}, "before": {"end"}}, 0
		}
		var log dispatch.Log
		if _, err := r.api.Get(r.cmd.Context(), r.path+"/log?"+query.Encode(), &log); err != nil {
			return err
		}
		for _, entry := range log.Entries {
			if err := r.print(entry); err != nil {
				return err
			}
		}
		if log.Later == r.cursor {
			return nil
		}
		r.cursor = log.Later
	}
}

func (r *logReader) print(entry dispatch.Entry) error {
	if wantsJSON(r.cmd) {
		return printJSON(entry)
	}
	if text := describeStep(entry, r.full); text != "" {
		return say("%s", text)
	}
	return nil
}

func describeStep(entry dispatch.Entry, full bool) string {
	switch entry.Kind {
	case agent.Said:
		return "You: " + entry.Text
	case dispatch.WorkerBegan:
		verb := "started"
		if entry.Resumed {
			verb = "resumed"
		}
		parts := []string{fmt.Sprintf("── %s %s, %s", oneLine(entry.Text), verb, entry.At.Local().Format("Jan 2 15:04:05"))}
		for _, message := range entry.Messages {
			parts = append(parts, indent(message, "You: "))
		}
		return lines(parts...)
	case agent.ToolCall:
		return "▸ " + entry.Tool + " " + entry.Text
	case agent.ToolResult:
		rows := strings.Split(entry.Text, "\n")
		if more := len(rows) - resultLines; more > 1 && !full && !entry.Failed {
			rows = append(rows[:resultLines], fmt.Sprintf("… %d more lines", more))
		}
		if entry.Failed {
			rows = append(rows, "That failed.")
		} else if entry.Text == "" {
			return ""
		}
		return indent(strings.Join(rows, "\n"), "  │ ")
	case agent.Result:
		if entry.Failed {
			return "── The turn failed. " + entry.Text
		}
		return "── Turn ended"
	case agent.Usage:
		return ""
	}
	return entry.Text
}
