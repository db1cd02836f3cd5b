package github

import (
	"context"
	"fmt"
	"strings"

	"switchyard/server/errs"
	"switchyard/server/proc"
)

// GitHub's limits, in characters.
const (
	titleLimit = 256
	bodyLimit  = 65536
)

// Create opens a draft, or a ready pull request where drafts are not supported. If the target has an open one, perhaps
// from an attempt whose reply was lost, that is returned instead, so a call is always safe to repeat.
// HeadSHA and Commits are empty when GitHub confirmed the new pull request but then could not be read.
func (c *Client) Create(ctx context.Context, t Target, title, body string) (Pull, error) {
	title, body = cut(strings.Join(strings.Fields(proc.Text(title)), " "), titleLimit), cut(body, bodyLimit)
	if title == "" || t.Head == "" || t.Base == "" {
		return Pull{}, errs.Invalidf("Give the pull request a title, a head branch and a base branch.")
	}
	pull, err := c.create(ctx, t, title, body, true)
	if err != nil && strings.Contains(err.Error(), "Draft pull requests are not supported") {
		pull, err = c.create(ctx, t, title, body, false)
		pull.DraftRefused = err == nil
	}
	return pull, err
}

func (c *Client) create(ctx context.Context, t Target, title, body string, draft bool) (Pull, error) {
	pull, err := c.submit(ctx, t, title, body, draft)
	if err == nil {
		if full, err := c.View(ctx, pull.URL); err == nil {
			return full, nil
		}
		return pull, nil
	}
	if Ambiguous(err) {
		if found, err := c.Find(ctx, t); err == nil && found != nil && found.State == Open {
			return *found, nil
		}
	}
	return Pull{}, fmt.Errorf("open a pull request from %s: %w", t.Head, err)
}

func (c *Client) submit(ctx context.Context, t Target, title, body string, draft bool) (Pull, error) {
	head := t.Head
	if t.fromFork() {
		head = t.HeadOwner + ":" + head
	}
	// --head is what keeps gh from pushing or forking.
	out, err := c.run(ctx, body, "pr", "create", "--repo="+t.Repo.String(), "--head="+head, "--base="+t.Base,
		"--title="+title, "--body-file=-", fmt.Sprintf("--draft=%t", draft))
	if err != nil {
		return Pull{}, err
	}
	url := proc.Text(string(out))
	_, number, err := ParsePullURL(url)
	if err != nil {
		return Pull{}, &Failure{Reason: Failed, Detail: "gh gave no address for the pull request: " + url}
	}
	return Pull{
		URL: url, Number: number, Title: title, State: Open, Draft: draft,
		HeadOwner: t.headOwner(), HeadBranch: t.Head, BaseBranch: t.Base, CrossRepository: t.fromFork(),
	}, nil
}

func cut(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
