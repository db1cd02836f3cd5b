package mcp

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/git"
)

// decisionPatience is how long a call waits for its action, which then goes on without it.
const decisionPatience = 20 * time.Second

// deliveryState is the part of a snapshot that a decision rests on, under the API's names.
type deliveryState struct {
	ID                    string             `json:"id"`
	ProjectID             string             `json:"project_id"`
	Decision              db.Decision        `json:"decision"`
	ImplementationOutcome db.WorkOutcome     `json:"implementation_outcome"`
	DeliveryOutcome       db.DeliveryOutcome `json:"delivery_outcome"`
	BaseBranch            string             `json:"base_branch"`
	PRURL                 string             `json:"pr_url,omitempty"`
	Operation             string             `json:"operation,omitempty" jsonschema:"an action that is still under way"`
	Actions               []delivery.Action  `json:"actions" jsonschema:"what is legal now"`
	Units                 []unitState        `json:"units"`
	Checks                []checkState       `json:"checks,omitempty" jsonschema:"the project's own check on each unit's commit"`
	Forecast              *delivery.Forecast `json:"forecast,omitempty" jsonschema:"how a merge would go now"`
	Problems              []string           `json:"problems,omitempty"`
	OriginSurface         string             `json:"origin_surface"`
}

type checkState struct {
	Unit   int           `json:"unit"`
	Joined bool          `json:"joined,omitempty" jsonschema:"it is about all units together"`
	State  db.CheckState `json:"state"`
	Output string        `json:"output,omitempty"`
}

type unitState struct {
	TicketIDs   []string    `json:"ticket_ids"`
	Branch      string      `json:"branch"`
	Summary     string      `json:"summary" jsonschema:"the agent's own words"`
	FailureCode string      `json:"failure_code,omitempty"`
	Evidence    db.Evidence `json:"evidence" jsonschema:"what git measured"`
}

func (s *Server) state(d *delivery.Snapshot, err error) (deliveryState, error) {
	if err != nil {
		return deliveryState{}, err
	}
	out := deliveryState{
		ID: d.ID, ProjectID: d.ProjectID, Decision: d.Decision, ImplementationOutcome: d.ImplementationOutcome, DeliveryOutcome: d.DeliveryOutcome,
		BaseBranch: d.BaseBranch, PRURL: d.PRURL, Operation: d.Operation, Actions: append([]delivery.Action{}, d.Actions...), OriginSurface: d.OriginSurface,
	}
	for _, unit := range d.Units {
		summary := clip(unit.Result.Summary, min(2*noteLimit, answerBudget/len(d.Units)))
		out.Units = append(out.Units, unitState{unit.TicketIDs, unit.Branch, summary, unit.FailureCode, unit.Evidence})
	}
	for _, check := range d.Checks {
		out.Checks = append(out.Checks, checkState{check.Unit, check.Joined, check.State, clip(check.Output, answerBudget/2/len(d.Checks))})
	}
	out.Forecast = d.Forecast
	for _, problem := range slices.Concat([]*errs.Error{d.Trouble}, d.Warnings, d.CleanupWarnings) {
		if problem != nil {
			out.Problems = append(out.Problems, s.word(problem))
		}
	}
	return out, nil
}

func (s *Server) getDelivery(ctx context.Context, in onDelivery) (deliveryState, error) {
	return s.state(s.delivery(ctx, in.Delivery))
}

type listDeliveriesArgs struct {
	inProject
	Ticket string `json:"ticket,omitempty" jsonschema:"list this ticket's deliveries, ended ones too, newest first"`
	paged
}

type deliveryList struct {
	Deliveries []deliveryState `json:"deliveries"`
	more
}

func (s *Server) listDeliveries(ctx context.Context, in listDeliveriesArgs) (out deliveryList, _ error) {
	snapshots, err := s.snapshots(ctx, in)
	for _, snapshot := range snapshots {
		if state, err := s.state(snapshot, callerOf(ctx).reaches(snapshot.ProjectID)); err == nil {
			out.Deliveries = append(out.Deliveries, state)
		}
	}
	out.Deliveries, out.more = pageOf(out.Deliveries, in.paged)
	return out, err
}

func (s *Server) snapshots(ctx context.Context, in listDeliveriesArgs) ([]*delivery.Snapshot, error) {
	if in.Ticket != "" {
		card, err := s.card(ctx, in.Ticket)
		if err != nil {
			return nil, err
		}
		return s.Deliveries.History(ctx, card.Ticket.Key)
	}
	of, err := s.project(ctx, in.inProject)
	if err != nil {
		return nil, err
	}
	return s.Deliveries.Open(ctx, of.ID)
}

type getDiffArgs struct {
	onDelivery
	paged
}

type fileList struct {
	Files []delivery.File `json:"files"`
	Total int             `json:"total"`
	more
}

func (s *Server) getDiff(ctx context.Context, in getDiffArgs) (out fileList, _ error) {
	if _, err := s.delivery(ctx, in.Delivery); err != nil {
		return out, err
	}
	files, err := s.Deliveries.Diff(ctx, in.Delivery)
	out.Total = len(files)
	out.Files, out.more = pageOf(files, in.paged)
	return out, err
}

type getPatchArgs struct {
	onDelivery
	Path string `json:"path"`
	Unit count  `json:"unit,omitempty" jsonschema:"the file's unit, from get_diff"`
	paged
}

func (s *Server) getPatch(ctx context.Context, in getPatchArgs) (text, error) {
	if _, err := s.delivery(ctx, in.Delivery); err != nil {
		return text{}, err
	}
	patch, err := s.Deliveries.Patch(ctx, in.Delivery, int(in.Unit), in.Path, int(in.Offset), in.limit(usualLines))
	signs := map[string]string{"add": "+", "del": "-", "context": " "}
	var page git.Lines
	for _, line := range patch.Lines {
		page.Lines = append(page.Lines, signs[line.Kind]+line.Text)
	}
	if page.Lines, page.Next = fitting(page.Lines), patch.Next; len(page.Lines) < len(patch.Lines) {
		page.Next = int(in.Offset) + len(page.Lines)
	}
	return textOf(page, err)
}

type decideArgs struct {
	onDelivery
	Action   delivery.Action `json:"action"`
	Expected db.Decision     `json:"expected_decision" jsonschema:"the delivery's decision as you last read it; the call is refused if it has moved on"`
	Confirm  bool            `json:"confirm,omitempty" jsonschema:"go on although the last call answered confirmation_required"`
}

func (s *Server) decide(ctx context.Context, in decideArgs) (deliveryState, error) {
	return s.carryOut(ctx, delivery.Request{DeliveryID: in.Delivery, Action: in.Action, Expected: in.Expected, Confirm: in.Confirm})
}

type sendBack delivery.Action

type reviseArgs struct {
	onDelivery
	Message  string      `json:"message,omitempty" jsonschema:"what the agent should change; needed unless action is set"`
	Action   sendBack    `json:"action,omitempty" jsonschema:"resolve has it merge the base in, and follow-up gives it the pull request's failing checks and comments"`
	Expected db.Decision `json:"expected_decision" jsonschema:"the delivery's decision as you last read it; the call is refused if it has moved on"`
}

func (s *Server) revise(ctx context.Context, in reviseArgs) (deliveryState, error) {
	action, message := cmp.Or(delivery.Action(in.Action), delivery.Revise), strings.TrimSpace(in.Message)
	if action == delivery.Revise && message == "" {
		return deliveryState{}, errs.Invalidf("message is empty. Say what the agent should change.")
	}
	return s.carryOut(ctx, delivery.Request{DeliveryID: in.Delivery, Action: action, Expected: in.Expected, Order: order(ctx, "", message)})
}

func (s *Server) carryOut(ctx context.Context, request delivery.Request) (deliveryState, error) {
	current, err := s.delivery(ctx, request.DeliveryID)
	if err != nil {
		return deliveryState{}, err
	}
	if current.Decision != request.Expected { // Decide would say that someone else has decided, even of a wrong guess.
		return deliveryState{}, errs.New(errs.Conflict, "stale_decision",
			"The delivery's decision is %s, not %.40q. Read it again with get_delivery.", current.Decision, request.Expected)
	}
	ctx, cancel := context.WithTimeout(ctx, decisionPatience)
	defer cancel()
	snapshot, _, err := s.Deliveries.Decide(ctx, request)
	return s.state(snapshot, err)
}
