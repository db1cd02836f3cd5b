package github

import (
	"cmp"
	"context"
	"strings"
)

// Thread is an unresolved review thread or, without a Path, the body of a review that requests changes.
// It has at least one comment.
type Thread struct {
	ID, Path string
	// Line is 0 for a whole file. In an outdated thread it is the line that was first commented on.
	Line     int
	Outdated bool
	Hunk     string
	// Comments come oldest first.
	Comments []Comment
}

// Comment is one message of a Thread. Author ends in [bot] for an app, and is empty for a deleted account.
type Comment struct{ ID, Author, Body, URL string }

const (
	commentFields = `id state body url author { __typename login }`
	reviewPage    = pageInfo + ` nodes { ` + commentFields + ` }`
	commentPage   = pageInfo + ` nodes { diffHunk ` + commentFields + ` }`
	threadPage    = pageInfo + ` nodes { id path line originalLine isResolved isOutdated comments(first: 100) { ` + commentPage + ` } }`

	moreReviews  = `latestOpinionatedReviews(first: 100, after: $after) { ` + reviewPage + ` }`
	moreThreads  = `reviewThreads(first: 100, after: $after) { ` + threadPage + ` }`
	moreComments = `query MoreComments($thread: ID!, $after: String!) { node(id: $thread) { ... on PullRequestReviewThread {
		comments(first: 100, after: $after) { ` + commentPage + ` } } } }`
)

type threadJSON struct {
	ID, Path               string
	Line, OriginalLine     int
	IsResolved, IsOutdated bool
	Comments               page[commentJSON]
}

// commentJSON is a review, or a comment in a thread.
type commentJSON struct {
	ID, State, Body, URL, DiffHunk string
	Author                         struct {
		Type  string `json:"__typename"`
		Login string
	}
}

func (j commentJSON) comment() Comment {
	author := j.Author.Login
	// GraphQL leaves the suffix off, which would let an app pass for the person of the same name.
	if j.Author.Type == "Bot" {
		author = strings.TrimSuffix(author, "[bot]") + "[bot]"
	}
	return Comment{ID: j.ID, Author: author, Body: j.Body, URL: j.URL}
}

func (c *Client) changeRequests(ctx context.Context, repo Repository, number int, first page[commentJSON]) ([]Thread, error) {
	reviews, err := first.all(func(after string) (page[commentJSON], error) {
		var more standingJSON
		err := c.queryPull(ctx, repo, number, &more, "MoreReviews", moreReviews, after)
		return more.LatestOpinionatedReviews, err
	})
	var threads []Thread
	for _, review := range reviews {
		if review.State == "CHANGES_REQUESTED" && strings.TrimSpace(review.Body) != "" {
			threads = append(threads, Thread{ID: review.ID, Comments: []Comment{review.comment()}})
		}
	}
	return threads, err
}

func (c *Client) threads(ctx context.Context, repo Repository, number int, first page[threadJSON]) ([]Thread, error) {
	found, err := first.all(func(after string) (page[threadJSON], error) {
		var more standingJSON
		err := c.queryPull(ctx, repo, number, &more, "MoreThreads", moreThreads, after)
		return more.ReviewThreads, err
	})
	if err != nil {
		return nil, err
	}
	var threads []Thread
	for _, j := range found {
		if j.IsResolved {
			continue
		}
		thread, err := c.thread(ctx, repo, j)
		if err != nil {
			return nil, err
		}
		if len(thread.Comments) > 0 {
			threads = append(threads, thread)
		}
	}
	return threads, nil
}

func (c *Client) thread(ctx context.Context, repo Repository, j threadJSON) (Thread, error) {
	comments, err := j.Comments.all(func(after string) (page[commentJSON], error) {
		var more struct{ Node threadJSON }
		err := c.query(ctx, repo.Host, &more, moreComments, text("thread", j.ID), text("after", after))
		return more.Node.Comments, err
	})
	thread := Thread{ID: j.ID, Path: j.Path, Line: cmp.Or(j.Line, j.OriginalLine), Outdated: j.IsOutdated}
	for _, comment := range comments {
		// GitHub shows the caller the comments of their own review before it is submitted.
		if comment.State != "PENDING" {
			thread.Hunk = cmp.Or(thread.Hunk, comment.DiffHunk)
			thread.Comments = append(thread.Comments, comment.comment())
		}
	}
	return thread, err
}
