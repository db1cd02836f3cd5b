package github

import (
	"context"
	"fmt"
)

// Standing is how near a pull request is to being merged.
type Standing struct {
	State               string
	Draft               bool
	HeadSHA, BaseBranch string
	// Mergeable is MERGEABLE, CONFLICTING, or UNKNOWN while GitHub works it out.
	Mergeable string
	// MergeState is GitHub's mergeStateStatus, such as CLEAN, UNSTABLE, BLOCKED, BEHIND or DIRTY.
	MergeState string
	// ReviewDecision is APPROVED, CHANGES_REQUESTED, REVIEW_REQUIRED or empty.
	ReviewDecision string
	// Checks are those of HeadSHA, by name. There may be none just after a push.
	Checks []Check
	// Threads are the unresolved ones, after the reviews that request changes.
	Threads []Thread
}

const standingFields = `state isDraft headRefOid baseRefName mergeable mergeStateStatus reviewDecision
	commits(last: 1) { nodes { commit { oid statusCheckRollup { contexts(first: 100) { ` + checkPage + ` } } } } }
	latestOpinionatedReviews(first: 100) { ` + reviewPage + ` }
	reviewThreads(first: 100) { ` + threadPage + ` }`

type standingJSON struct {
	State, HeadRefOid, BaseRefName              string
	IsDraft                                     bool
	Mergeable, MergeStateStatus, ReviewDecision string
	Commits                                     page[struct{ Commit commitJSON }]
	LatestOpinionatedReviews                    page[commentJSON]
	ReviewThreads                               page[threadJSON]
}

// Standing reads a pull request with its checks and reviews. That takes one request, unless a list is over 100 long.
func (c *Client) Standing(ctx context.Context, url string) (Standing, error) {
	repo, number, err := ParsePullURL(url)
	if err != nil {
		return Standing{}, err
	}
	var found standingJSON
	if err := c.queryPull(ctx, repo, number, &found, "Standing", standingFields, ""); err != nil {
		return Standing{}, fmt.Errorf("read pull request #%d: %w", number, err)
	}
	checks, err := c.checks(ctx, repo, found)
	if err != nil {
		return Standing{}, fmt.Errorf("list the checks of pull request #%d: %w", number, err)
	}
	requests, err := c.changeRequests(ctx, repo, number, found.LatestOpinionatedReviews)
	if err != nil {
		return Standing{}, fmt.Errorf("list the reviews of pull request #%d: %w", number, err)
	}
	threads, err := c.threads(ctx, repo, number, found.ReviewThreads)
	if err != nil {
		return Standing{}, fmt.Errorf("list the review threads of pull request #%d: %w", number, err)
	}
	return Standing{
		State: found.State, Draft: found.IsDraft, HeadSHA: found.HeadRefOid, BaseBranch: found.BaseRefName,
		Mergeable: found.Mergeable, MergeState: found.MergeStateStatus, ReviewDecision: found.ReviewDecision,
		Checks: checks, Threads: append(requests, threads...),
	}, nil
}
