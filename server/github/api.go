package github

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
)

// pageInfo is the selection that fills a page's PageInfo.
const pageInfo = "pageInfo { hasNextPage endCursor }"

// page is a part of a GraphQL connection.
type page[T any] struct {
	Nodes    []T
	PageInfo struct {
		HasNextPage bool
		EndCursor   string
	}
}

// all gives the nodes of this page and of those that follow it.
func (p page[T]) all(next func(after string) (page[T], error)) ([]T, error) {
	nodes := p.Nodes
	for p.PageInfo.HasNextPage {
		var err error
		if p, err = next(p.PageInfo.EndCursor); err != nil {
			return nil, err
		}
		nodes = append(nodes, p.Nodes...)
	}
	return nodes, nil
}

// query reads the data of a GraphQL query. The variables are gh's flags.
func (c *Client) query(ctx context.Context, host string, into any, query string, variables ...string) error {
	// Older Enterprise servers have mergeStateStatus only as a preview.
	args := []string{"api", "graphql", "--hostname=" + host, "--preview=merge-info", text("query", query)}
	return c.read(ctx, &struct{ Data any }{into}, append(args, variables...)...)
}

// queryPull reads fields of a pull request. They must use $after exactly when it is given.
func (c *Client) queryPull(ctx context.Context, repo Repository, number int, into any, name, fields, after string) error {
	declared := "$owner: String!, $name: String!, $pr_number: Int!"
	variables := []string{text("owner", repo.Owner), text("name", repo.Name), "--field=pr_number=" + strconv.Itoa(number)}
	if after != "" {
		declared, variables = declared+", $after: String!", append(variables, text("after", after))
	}
	var data struct{ Repository struct{ PullRequest any } }
	data.Repository.PullRequest = into
	query := fmt.Sprintf("query %s(%s) { repository(owner: $owner, name: $name) { pullRequest(number: $pr_number) { %s } } }", name, declared, fields)
	return c.query(ctx, repo.Host, &data, query, variables...)
}

// text passes a string that gh takes as it is, and never for a number or the name of a file.
func text(name, value string) string { return "--raw-field=" + name + "=" + value }

func restArgs(repo Repository, path string, flags ...string) []string {
	return append([]string{"api", "--hostname=" + repo.Host, "repos/" + repo.Owner + "/" + repo.Name + "/" + path}, flags...)
}

var statusWords = regexp.MustCompile(`(?m)(?:\(|^gh: )HTTP (\d{3})\)?$`)

// httpStatus is the status with which GitHub refused a REST call, or 0. A rate limit, often a 403, is no refusal.
func httpStatus(err error) int {
	if err == nil || Reason(err) == RateLimited {
		return 0
	}
	match := statusWords.FindStringSubmatch(err.Error())
	if match == nil {
		return 0
	}
	status, _ := strconv.Atoi(match[1]) // It is three digits.
	return status
}
