package github

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
)

// Target says which branch is to be merged where.
type Target struct {
	// Repo is where the pull request lives: the parent, for a fork.
	Repo Repository
	// HeadOwner owns the repository that holds Head. Empty means the owner of Repo.
	HeadOwner, Head, Base string
}

func (t Target) headOwner() string { return cmp.Or(t.HeadOwner, t.Repo.Owner) }

func (t Target) fromFork() bool { return !strings.EqualFold(t.headOwner(), t.Repo.Owner) }

// Matches reports whether a pull request of t.Repo has exactly this head owner, head and base.
func (t Target) Matches(p Pull) bool {
	// The owner is not compared within one repository, whose remote URL still works after a rename.
	sameOwner := !p.CrossRepository
	if t.fromFork() {
		sameOwner = strings.EqualFold(p.HeadOwner, t.HeadOwner)
	}
	return sameOwner && p.HeadBranch == t.Head && p.BaseBranch == t.Base
}

// Find gives the target's open pull request, else its newest closed or merged one, else nil.
func (c *Client) Find(ctx context.Context, t Target) (*Pull, error) {
	// Asking for commits as well would exceed GitHub's limit on the size of a query.
	var newestFirst []pullJSON
	err := c.read(ctx, &newestFirst, "pr", "list", "--repo="+t.Repo.String(), "--head="+t.Head, "--base="+t.Base,
		"--state=all", "--limit="+strconv.Itoa(pageSize), "--json="+pullFields)
	if err != nil {
		return nil, fmt.Errorf("look for a pull request from %s: %w", t.Head, err)
	}
	url := ""
	for _, listed := range newestFirst {
		if t.Matches(listed.pull()) && (url == "" || listed.State == Open) {
			url = listed.URL
		}
	}
	if url == "" {
		return nil, nil
	}
	pull, err := c.View(ctx, url)
	if err != nil {
		return nil, err
	}
	return &pull, nil
}
