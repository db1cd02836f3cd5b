package github

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	"switchyard/server/errs"
)

const (
	mergeFields = "state isDraft headRefOid mergeStateStatus reviewDecision isMergeQueueEnabled"

	// GitHub starts to work out a merge state when it is first asked.
	settleTries = 3
	settlePause = time.Second
)

var fullSHA = regexp.MustCompile(`^(?:[0-9a-f]{40}|[0-9a-f]{64})$`)

type mergeJSON struct {
	State, HeadRefOid, MergeStateStatus, ReviewDecision string
	IsDraft, IsMergeQueueEnabled                        bool
}

// Merge merges a pull request now if its head is sha, and succeeds if it is already merged at sha. It fails with
// HeadMoved or NotMergeable, or with Failed while GitHub has yet to work out whether it can merge.
func (c *Client) Merge(ctx context.Context, url, sha string, squash bool) error {
	repo, number, err := ParsePullURL(url)
	if err != nil {
		return err
	}
	if !fullSHA.MatchString(sha) {
		return errs.Invalidf("Give the full hash of the commit to merge.")
	}
	if err := c.merge(ctx, repo, number, sha, squash); err != nil {
		return fmt.Errorf("merge pull request #%d: %w", number, err)
	}
	return nil
}

// merge does not use gh pr merge, which turns on auto-merge where the base has a merge queue.
func (c *Client) merge(ctx context.Context, repo Repository, number int, sha string, squash bool) error {
	before, err := c.settledMergeState(ctx, repo, number)
	switch {
	case err != nil:
		return err
	case before.HeadRefOid != sha:
		return before.moved(sha)
	case before.State == Merged:
		return nil
	}
	if err := before.obstacle(); err != nil {
		return err
	}
	method := "merge"
	if squash {
		method = "squash"
	}
	_, err = c.run(ctx, "", restArgs(repo, fmt.Sprintf("pulls/%d/merge", number), "--method=PUT", text("sha", sha), text("merge_method", method))...)
	if !Ambiguous(err) {
		return err
	}
	// A refusal is checked too: someone else may just have merged or pushed.
	if after, unread := c.mergeState(ctx, repo, number); unread == nil {
		if after.HeadRefOid != sha {
			return after.moved(sha)
		}
		if after.State == Merged {
			return nil
		}
	}
	words := strings.TrimPrefix(err.Error(), "gh: ")
	switch httpStatus(err) {
	case http.StatusConflict:
		return &Failure{Reason: HeadMoved, Detail: words}
	case http.StatusMethodNotAllowed, http.StatusForbidden, http.StatusUnprocessableEntity:
		return &Failure{Reason: NotMergeable, Detail: words}
	default:
		return err
	}
}

func (c *Client) mergeState(ctx context.Context, repo Repository, number int) (mergeJSON, error) {
	var found mergeJSON
	err := c.queryPull(ctx, repo, number, &found, "MergeState", mergeFields, "")
	return found, err
}

func (c *Client) settledMergeState(ctx context.Context, repo Repository, number int) (mergeJSON, error) {
	for try := 1; ; try++ {
		found, err := c.mergeState(ctx, repo, number)
		if err != nil || found.State != Open || found.MergeStateStatus != "UNKNOWN" || try == settleTries {
			return found, err
		}
		select {
		case <-time.After(settlePause):
		case <-ctx.Done(): // The next read fails.
		}
	}
}

func (j mergeJSON) moved(sha string) error {
	return &Failure{Reason: HeadMoved, Detail: fmt.Sprintf("the head is now %.7s, not %.7s", j.HeadRefOid, sha)}
}

// obstacle stops a merge that is not known to meet the base's rules, because GitHub lets an administrator past them
// without being asked. A draft or a conflict can hide an unmet rule.
func (j mergeJSON) obstacle() error {
	var why string
	switch state := j.MergeStateStatus; {
	case j.State != Open:
		why = "it is closed"
	case j.IsMergeQueueEnabled:
		why = "the base branch takes changes only through its merge queue"
	case state == "CLEAN", state == "UNSTABLE", state == "HAS_HOOKS":
		return nil
	case j.IsDraft:
		why = "it is still a draft"
	case state == "UNKNOWN":
		return &Failure{Reason: Failed, Detail: "GitHub has not yet worked out whether it can be merged"}
	case state == "DIRTY":
		why = "it conflicts with the base branch (GitHub says DIRTY)"
	default:
		if j.ReviewDecision != "" && j.ReviewDecision != "APPROVED" {
			state += ", " + j.ReviewDecision
		}
		why = "the base branch's rules do not allow it yet (GitHub says " + state + ")"
	}
	return &Failure{Reason: NotMergeable, Detail: why}
}
