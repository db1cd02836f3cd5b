package db

import (
	"slices"
	"time"
)

// CheckState is how far the project's verify command has come on one commit.
type CheckState string

// The states of a check. The last four are results.
const (
	CheckWaiting   CheckState = "waiting"
	CheckRunning   CheckState = "running"
	CheckComparing CheckState = "comparing" // it failed, and is being run on the base
	CheckPassed    CheckState = "passed"
	CheckFailed    CheckState = "failed"
	CheckBaseFails CheckState = "base_fails"
	CheckUnknown   CheckState = "unknown" // it could not be run
)

// Over reports whether the state is a result.
func (s CheckState) Over() bool { return s != CheckWaiting && s != CheckRunning && s != CheckComparing }

// Check is the project's verify command on one commit.
type Check struct {
	Unit    int        `json:"unit"`
	SHA     string     `json:"sha"`
	Command string     `json:"command"`
	State   CheckState `json:"state"`
	// Joined says that SHA is a batch's joined commit. Unit is then its first.
	Joined bool `json:"joined,omitempty"`
	// InSetup says that the setup command failed first.
	InSetup bool `json:"in_setup,omitempty"`
	// Output is the end of what a failure printed.
	Output    string    `json:"output,omitempty"`
	StartedAt time.Time `json:"started_at,omitzero"`
	EndedAt   time.Time `json:"ended_at,omitzero"`
}

// Afresh is the same check before it has run.
func (c Check) Afresh() Check {
	return Check{Unit: c.Unit, SHA: c.SHA, Command: c.Command, Joined: c.Joined, State: CheckWaiting}
}

// Checking reports whether a result is still to come.
func (d *Delivery) Checking() bool {
	return slices.ContainsFunc(d.Checks, func(c Check) bool { return !c.State.Over() })
}

// CheckAgainst reports whether a check has ended in anything but a pass.
func (d *Delivery) CheckAgainst() bool {
	return slices.ContainsFunc(d.Checks, func(c Check) bool { return c.State.Over() && c.State != CheckPassed })
}

// MayAsk reports whether an agent's last words could be a question.
func (d *Delivery) MayAsk() bool {
	return slices.ContainsFunc(d.Units, func(unit *Unit) bool { return unit.Result.MayAsk() })
}

// Approval is a person's word to merge one generation when its turn comes or, with a pull request, when that is green.
type Approval struct {
	At             time.Time `json:"at"`
	Confirm        bool      `json:"confirm,omitempty"`
	KeepLocalEdits bool      `json:"keep_local_edits,omitempty"`
}

// Queued reports whether the delivery is in the merge queue.
func (d *Delivery) Queued() bool { return d.Approval != nil && d.PRURL == "" }

// Rounds is what a lineage remembers about the times that it went back to its agent.
type Rounds struct {
	// Fixes and FollowUps count the automatic ones since a person last sent it back.
	Fixes     int `json:"fixes"`
	FollowUps int `json:"follow_ups"`
	// Passed names the pull request's comments and failed commits that the agent has been given.
	Passed []string `json:"passed_on,omitempty"`
}
