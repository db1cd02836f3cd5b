package db

import (
	"slices"
	"time"

	"switchyard/server/errs"
)

// Decision is where a delivery stands with the person.
type Decision string

// The decisions. The last four are terminal.
const (
	Building             Decision = "building"
	OnReview             Decision = "on_review"
	NoChanges            Decision = "no_changes"
	PRDraft              Decision = "pr_draft"
	PRReady              Decision = "pr_ready"
	PRClosed             Decision = "pr_closed"
	PRFailed             Decision = "pr_failed"
	ImplementationFailed Decision = "implementation_failed"
	Completed            Decision = "completed"
	Merged               Decision = "merged"
	Discarded            Decision = "discarded"
	Superseded           Decision = "superseded"
)

// WorkOutcome is how the runs went. No git or GitHub failure rewrites it.
type WorkOutcome string

// The outcomes of the work.
const (
	WorkRunning   WorkOutcome = "running"
	WorkSucceeded WorkOutcome = "succeeded"
	WorkPartial   WorkOutcome = "partially_succeeded"
	WorkFailed    WorkOutcome = "failed"
	WorkUnknown   WorkOutcome = "unknown"
)

// DeliveryOutcome is how far the work got towards the base branch.
type DeliveryOutcome string

// The outcomes of a delivery.
const (
	Pending    DeliveryOutcome = "pending"
	Ready      DeliveryOutcome = "ready"
	Delivered  DeliveryOutcome = "delivered"
	Partial    DeliveryOutcome = "partial"
	Unchanged  DeliveryOutcome = "no_changes"
	Retryable  DeliveryOutcome = "retryable_failure"
	Blocked    DeliveryOutcome = "blocked"
	NotStarted DeliveryOutcome = "not_started"
)

// PRState is how far a pull request got.
type PRState string

// The rungs that create-pr can reach.
const (
	PRNone      PRState = "none"
	PRLocalOnly PRState = "local-only"
	PRPushed    PRState = "pushed"
	PRCreated   PRState = "pr-created"
)

// Cleanup is what an ended delivery still has to do with its worktrees and branches.
type Cleanup string

// The kinds of cleanup. The empty one means that nothing is left to do.
const (
	Release Cleanup = "release" // remove only what is clean
	Destroy Cleanup = "destroy" // save everything under a ref, then remove
)

// Delivery is one generation: a launch's units, their outcomes, and the decision on them.
type Delivery struct {
	ID          string   `bun:",pk" json:"id"`
	ProjectID   string   `json:"project_id"`
	ProjectPath string   `json:"-"`
	RailIndex   int      `json:"rail_index"`
	Revision    int64    `json:"revision"`
	TicketIDs   []string `bun:"ticket_ids" json:"ticket_ids"`
	Scope       string   `json:"scope"`
	Mode        string   `json:"mode"`
	// AutoPending holds from settling until the checks are over, and what follows by itself has had its one try.
	AutoPending bool   `json:"-"`
	BaseBranch  string `json:"base_branch"`
	// Branch is the head of the pull request, or the one that a pull request would get.
	Branch string `json:"branch"`

	ImplementationOutcome WorkOutcome     `json:"implementation_outcome"`
	DeliveryOutcome       DeliveryOutcome `json:"delivery_outcome"`
	Decision              Decision        `json:"decision"`
	PRState               PRState         `bun:"pr_state" json:"pr_state"`
	StatusCode            string          `json:"status_code"`
	StatusDetail          string          `json:"status_detail"`

	DeliverySHA string `bun:"delivery_sha" json:"delivery_sha"`
	// MergeSHA is the commit that landed the work, and VerifiedSHA the one on which the project's verify passed.
	MergeSHA    string `bun:"merge_sha" json:"merge_sha"`
	VerifiedSHA string `bun:"verified_sha" json:"verified_sha"`
	PRURL       string `bun:"pr_url" json:"pr_url"`
	PRNumber    int    `bun:"pr_number" json:"pr_number"`
	PRDraft     bool   `bun:"pr_draft" json:"-"`
	// Pushed lists, oldest first, the commits that this lineage put or tried to put on its own remote branch. The branch
	// is still its own only while the tip is one of them.
	Pushed []string `json:"-"`

	SupersedesDeliveryID string `json:"supersedes_delivery_id"`
	IsContinuation       bool   `json:"is_continuation"`
	// Linked marks a continuation that ended while its pull request can still finish the tickets.
	Linked   bool `json:"-"`
	Undoable bool `json:"-"`

	Operation          string    `json:"operation"`
	OperationToken     string    `json:"-"`
	OperationStep      string    `json:"operation_step,omitempty"`
	OperationStartedAt time.Time `bun:",nullzero" json:"operation_started_at,omitzero"`
	Intent             Intent    `json:"-"`
	// Plan is set from the insert until every worktree is whole.
	Plan *Plan `json:"-"`

	Units []*Unit `json:"units"`
	// Checks are written outside the lease.
	Checks   []Check   `json:"checks"`
	Approval *Approval `json:"approval"`
	Rounds   Rounds    `json:"rounds"`
	// Trouble is why the last action failed or fell short.
	Trouble         *errs.Error   `json:"trouble,omitempty"`
	Warnings        []*errs.Error `json:"warnings"`
	Cleanup         Cleanup       `json:"-"`
	CleanupWarnings []*errs.Error `json:"cleanup_warnings"`

	OriginSurface        string    `json:"origin_surface"`
	OriginConversationID string    `json:"origin_conversation_id"`
	CreatedAt            time.Time `json:"created_at"`
	SettledAt            time.Time `bun:",nullzero" json:"settled_at,omitzero"`
	EndedAt              time.Time `bun:",nullzero" json:"ended_at,omitzero"`
}

// Ended reports whether the decision is terminal.
func (d *Delivery) Ended() bool { return !d.EndedAt.IsZero() }

// AlreadyInBase is the warning of a local merge that found work in the base's history. It has a reason unless that was all of it.
const AlreadyInBase = "already_in_base"

// MergedNothing reports whether a local merge found all of the work in the base's history.
func (d *Delivery) MergedNothing() bool {
	return slices.ContainsFunc(d.CleanupWarnings, func(w *errs.Error) bool { return w.Code == AlreadyInBase && w.Reason == "" })
}

// Intent is written before an outside effect, so that recovery can ask whether it happened.
type Intent struct {
	MergeSHA string `json:"merge_sha,omitempty"`
	Verified bool   `json:"verified,omitempty"`
	// AlreadyIn names the units' branches whose commits the base had before this merge.
	AlreadyIn []string `json:"already_in,omitempty"`
	// PullRepo (host/owner/name) and HeadOwner say where a pull request was being opened.
	PullRepo  string `json:"pull_repo,omitempty"`
	HeadOwner string `json:"head_owner,omitempty"`
}

// Plan is what a new generation needs to finish starting, or to be taken back, after a crash.
type Plan struct {
	// Runs holds one run for each unit that has work to do. It is empty when a discard is being undone.
	Runs []*Run `json:"runs"`
	// The Prior fields put the superseded generation back.
	PriorDecision Decision `json:"prior_decision"`
	PriorStatus   string   `json:"prior_status"`
	PriorDetail   string   `json:"prior_detail"`
}
