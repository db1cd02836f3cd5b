package views

import (
	"context"
	"slices"

	"switchyard/db"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/project"
	"switchyard/server/ticket"
	"switchyard/server/worker"
)

// button is one thing to do from a card. It opens a dialog or the panel, or else posts to its URL.
type button struct {
	label, url string
	opens      string
	style      string
}

const (
	opensDialog = "dialog"
	opensPanel  = "panel"
)

// setAsideLabels say what `status: open` means for each kind.
var setAsideLabels = map[ticket.Kind]string{ticket.Oneshot: "to_backlog", ticket.Standing: "pause", ticket.Pinned: "to_rest"}

// buttons gives what a card offers, the primary one first. Those in rest wait under More.
func (c Card) buttons(ctx context.Context) (shown, rest []button) {
	key, kind := c.Ticket.Key, c.Ticket.Kind()
	post := func(label, verb, style string) button {
		return button{label: T(ctx, "action."+label), url: link("tickets", key, verb), style: style}
	}
	setAside := post(setAsideLabels[kind], "reopen", "quiet last")
	edit := button{label: T(ctx, "action.edit_file"), url: TicketURL(key, TabFile), opens: opensPanel}
	switch {
	case c.Foreign && c.Delivery == nil:
	case c.Face == board.Deciding:
		return c.decisions(ctx)
	case c.Face == board.Failed && c.Ended.Capture:
		shown = []button{post("start_as_is", "start", "primary"), setAside}
	case kind == ticket.Standing && c.Face == board.Resting:
		shown = []button{post("resume_schedule", "resume", "primary"), post("run_and_unpause", "start", "")}
	case kind == ticket.Standing && (c.Face == board.ByHand || c.Face == board.Failed):
		shown = []button{post("resume_schedule", "resume", "primary"), post("run_now", "start", ""), setAside}
	case c.Face == board.Scheduled:
		shown = []button{post("run_now", "start", "primary"), setAside}
	case c.Face == board.Failed:
		shown, rest = []button{post("start_again", "start", "primary"), setAside}, c.sessions(ctx)
	case c.Face == board.Resting && c.InPanel:
		shown = []button{post("start", "start", "primary")}
	case c.Face == board.Resting:
		shown = []button{post("start", "start", "start")}
	case c.Face == board.Held:
		shown = append(c.remedies(post, edit), post(setAsideLabels[kind], "stop", "quiet last"))
	case c.Face == board.Paused && c.Hold.Code == dispatch.RunCeiling:
		shown, rest = []button{post("go_on", "start", "primary"), post("stop", "stop", "quiet last")}, c.sessions(ctx)
	case c.Face == board.InQueue && c.Hold != nil && c.Hold.Code == dispatch.DailyBudget:
		shown = []button{post("start_anyway", "force", ""), post("stop", "stop", "quiet last")}
	case c.Face == board.Paused && c.Live.Fault == nil && c.Hold.Code != "question":
		shown, rest = []button{post("try_now", "force", ""), post("stop", "stop", "quiet last")}, c.sessions(ctx)
	case c.Face == board.InQueue:
		shown = []button{post("run_now", "force", ""), post("stop", "stop", "quiet last")}
	case c.Live.Interactive && !c.InPanel:
		terminal := button{label: T(ctx, "action.open_terminal"), url: TicketURL(key, TabTerminal), opens: opensPanel}
		if c.Live.Awaiting == worker.AwaitingDialog {
			terminal.style = "primary"
		}
		shown = []button{terminal, post("stop", "stop", "quiet last")}
	case c.Run != nil:
		shown = []button{post("stop", "stop", "quiet last")}
	case c.Face == board.Unreadable && c.Ticket.Problem.Code == "duplicate_id" && key != c.Ticket.ID:
		shown = []button{post("new_id", "identify", "primary"), edit}
	case c.Face == board.Unreadable:
		shown = []button{edit}
	case c.Face == board.ByHand && kind == ticket.Pinned:
		shown, rest = []button{post("accept_run", "accept", "primary"), post("run_again", "start", "")}, c.sessions(ctx)
	case c.Face == board.ByHand:
		shown, rest = []button{post("accept", "accept", "primary"), post("run_again", "start", ""), setAside}, c.sessions(ctx)
	case c.Face == board.Finished && c.InPanel:
		shown = []button{post("reopen", "reopen", "")}
	}
	if last := c.ended(); last != nil && c.Face != board.Finished {
		for _, action := range last.Actions {
			shown = append([]button{decisionButton(ctx, last, action)}, shown...)
		}
	}
	return shown, rest
}

// sessions let the person choose what Start would choose for them.
func (c Card) sessions(ctx context.Context) []button {
	return []button{
		{label: T(ctx, "action.resume_session"), url: link("tickets", c.Ticket.Key, "start", "?", "resume_mode", "previous")},
		{label: T(ctx, "action.new_session"), url: link("tickets", c.Ticket.Key, "start", "?", "resume_mode", "fresh")},
	}
}

func (c Card) remedies(post func(label, verb, style string) button, edit button) []button {
	switch code := c.Hold.Code; {
	case code == "uid_missing":
		return []button{post("give_id", "identify", "primary")}
	case code == "confirm_armed" || code == "ticket_rewound" || code == "host_missing":
		return []button{post("start", "start", "primary")}
	case code == "project_dir_missing":
		return []button{edit}
	case dispatch.Forceable(c.Hold):
		return []button{post("start_anyway", "force", "")}
	case dispatch.Passing(c.Hold):
		return nil
	}
	return []button{post("try_again", "start", "primary")}
}

// decisions only orders and words the snapshot's actions. What is legal is the snapshot's to say.
func (c Card) decisions(ctx context.Context) (shown, rest []button) {
	d := c.Delivery
	if d.Operation != "" {
		return []button{{label: T(ctx, "action.cancel"), url: link("deliveries", d.ID, "cancel"), style: "quiet last"}}, nil
	}
	shown = troubleButtons(ctx, d)
	recurs := c.Ticket.Kind() != ticket.Oneshot && len(d.TicketIDs) == 1
	var last []button
	for _, action := range c.preferred() {
		b := decisionButton(ctx, d, action)
		if recurs && action == delivery.Acknowledge {
			b.label = T(ctx, "action.accept_run")
		}
		switch {
		case !d.Offers(action):
		case recurs && action == delivery.Refine && d.Offers(delivery.Acknowledge): // Both put it back at rest.
		case action == delivery.Dismiss || action == delivery.Discard && !d.Offers(delivery.Dismiss):
			b.style = "quiet last"
			last = append(last, b)
		case len(shown) < 2 && action != delivery.Discard:
			shown = append(shown, b)
		default:
			rest = append(rest, b)
		}
	}
	if len(shown) > 0 && c.Column == board.NeedsYou {
		shown[0].style = "primary"
	}
	if d.Decision == db.ImplementationFailed {
		rest = append(rest, c.sessions(ctx)...)
	}
	if d.DeliverySHA != "" {
		rest = append(rest, button{label: T(ctx, "action.check_out"), url: link("deliveries", d.ID, "confirm", CheckOut), opens: opensDialog})
	}
	return append(shown, last...), rest
}

// preferred ranks every action for this card.
func (c Card) preferred() []delivery.Action {
	d := c.Delivery
	first := []delivery.Action{delivery.MergeLocal}
	switch {
	case needsAgent(d.Delivery):
		first = []delivery.Action{delivery.Revise, delivery.RetrySettle}
	case d.PRURL != "":
		first = []delivery.Action{delivery.Reopen, delivery.CreatePR, delivery.Publish, delivery.PollMerge}
	case d.Trouble != nil && (d.Trouble.Code == "no_remote" || d.Trouble.Code == "remote_not_github"):
	case d.Decision == db.PRDraft:
		first = []delivery.Action{delivery.CreatePR, delivery.MergeLocal}
	case c.Settings.LandsBy == project.LandsByPR:
		first = []delivery.Action{delivery.CreatePR}
	}
	var ranked []delivery.Action
	for _, action := range slices.Concat(first, []delivery.Action{delivery.Acknowledge, delivery.Revise}, delivery.Actions) {
		if !slices.Contains(ranked, action) {
			ranked = append(ranked, action)
		}
	}
	return ranked
}

// needsAgent reports whether what is wrong is best put right by sending the work back.
func needsAgent(d *db.Delivery) bool {
	return d.DeliveryOutcome == db.Blocked || d.Decision == db.ImplementationFailed ||
		d.Trouble != nil && (slices.Contains([]string{"conflict", "units_conflict", "moved"}, d.Trouble.Reason) || d.Trouble.Code == "verify_failed")
}

// troubleButtons are the remedies that one kind of trouble has.
func troubleButtons(ctx context.Context, d *delivery.Snapshot) []button {
	switch {
	case d.Trouble == nil:
	case d.Trouble.Code == "origin_is_fork" && d.Offers(delivery.CreatePR):
		return []button{
			{label: T(ctx, "action.pull_on", "Name", d.Trouble.Args["Parent"]), url: decideURL(d, delivery.CreatePR, "pr_target", delivery.TargetParent)},
			{label: T(ctx, "action.pull_on", "Name", d.Trouble.Args["Fork"]), url: decideURL(d, delivery.CreatePR, "pr_target", delivery.TargetFork)},
		}
	case d.Trouble.Code == "merge_local_blocked" && d.Trouble.Reason == "dirty" && d.Offers(delivery.MergeLocal):
		return []button{{label: T(ctx, "action.merge_around"), url: link("deliveries", d.ID, "confirm", string(delivery.MergeLocal), "?", "keep_local_edits", "yes"), opens: opensDialog}}
	}
	return nil
}

// CheckOut names the dialog for checking a delivery out, beside those of the actions.
const CheckOut = "checkout"

func decisionButton(ctx context.Context, d *delivery.Snapshot, action delivery.Action) button {
	label, asks := "action."+string(action), slices.Contains([]delivery.Action{delivery.MergeLocal, delivery.CreatePR, delivery.Revise, delivery.Discard}, action)
	switch {
	case action == delivery.Revise && d.Decision == db.ImplementationFailed:
		label, asks = "action.start_again", false
	case action == delivery.Revise && needsAgent(d.Delivery):
		label = "action.send_back_to_fix"
	case action == delivery.CreatePR && d.PRURL != "":
		label, asks = "action.push_again", false
	case action == delivery.CreatePR && d.Decision == db.PRDraft:
		label = "action.retry_pull"
	}
	if asks {
		return button{label: T(ctx, label), url: link("deliveries", d.ID, "confirm", string(action)), opens: opensDialog}
	}
	return button{label: T(ctx, label), url: decideURL(d, action)}
}

// decideURL binds a decision to one delivery, and to the state in which the person saw it.
func decideURL(d *delivery.Snapshot, action delivery.Action, more ...string) string {
	return link(append([]string{"deliveries", d.ID, "decide", "?", "action", string(action), "expected", string(d.Decision)}, more...)...)
}
