package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"switchyard/server/client"
	"switchyard/server/errs"
	"switchyard/views"
)

const codeUsage = "usage"

var exitCodes = map[string]int{codeUsage: 2, client.CodeNoServer: 3}

// remedies add the command line's own way to a sentence that was written for a card. A key is a code, or a code and a reason.
var remedies = map[string]string{
	"confirmation_required":              "To confirm, add --confirm.",
	"merge_local_blocked.dirty":          "To merge around them, add --keep-local-edits.",
	"merge_local_blocked.base_rewritten": "To confirm, add --confirm.",
	"origin_is_fork":                     "To choose, run create-pr with --pr-target parent or --pr-target fork.",
	"tickets_in_flight":                  "`switchyard show TICKET` lists what you can decide.",
	"confirm_armed":                      "That is `switchyard start TICKET`.",
	"ticket_rewound":                     "That is `switchyard start TICKET`.",
	"host_missing":                       "That is `switchyard start TICKET`.",
}

func usagef(format string, args ...any) error {
	return errs.New(errs.Invalid, codeUsage, format, args...)
}

// report prints a command's failure, and gives the exit code.
func report(cmd *cobra.Command, err error) int {
	known, message := errs.From(err), explain(err)
	if wantsJSON(cmd) {
		_ = writeJSON(os.Stderr, struct { // There is nowhere left to report a failure.
			Error   string `json:"error"`
			Message string `json:"message"`
			Reason  string `json:"reason,omitempty"`
		}{known.Code, message, known.Reason})
	} else {
		fmt.Fprintln(os.Stderr, "switchyard:", printable(message))
	}
	return cmp.Or(exitCodes[known.Code], 1)
}

// explain keeps what wraps an error, and words the error itself for a person.
func explain(err error) string {
	known, ok := errors.AsType[*errs.Error](err)
	if !ok {
		return err.Error()
	}
	sentence := known.Message
	if sentence == "" {
		sentence = views.ExplainFully(context.Background(), known)
	}
	remedy := cmp.Or(remedies[known.Code+"."+known.Reason], remedies[known.Code])
	return strings.TrimSpace(strings.Replace(err.Error(), known.Error(), sentence, 1) + "\n" + remedy)
}
