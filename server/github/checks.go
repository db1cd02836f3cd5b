package github

import (
	"cmp"
	"context"
	"slices"
	"strings"
)

// The states of a Check. Skipped and neutral ones have passed; cancelled and timed out ones have failed.
const (
	CheckPending = "pending"
	CheckPassed  = "passed"
	CheckFailed  = "failed"
)

// Check is a check run or a commit status. Two workflows can each have one of the same name.
type Check struct {
	Name, State, URL, Summary string
	// JobID is set for a job of GitHub Actions.
	JobID int64
}

const (
	actionsApp = "github-actions"
	// summaryLimit is in characters. An app can write 65,535.
	summaryLimit = 2000

	checkPage = pageInfo + ` nodes {
		... on CheckRun { databaseId name status conclusion detailsUrl title summary
			checkSuite { app { slug } workflowRun { workflow { id } } } }
		... on StatusContext { context state targetUrl description } }`

	checksQuery = `query MoreChecks($owner: String!, $name: String!, $oid: GitObjectID!, $after: String) {
		repository(owner: $owner, name: $name) { object(oid: $oid) { ... on Commit {
			statusCheckRollup { contexts(first: 100, after: $after) { ` + checkPage + ` } } } } } }`
)

type commitJSON struct {
	Oid               string
	StatusCheckRollup struct{ Contexts page[checkJSON] }
}

// checkJSON is a check run, or a commit status when it has a Context.
type checkJSON struct {
	DatabaseID                                           int64
	Name, Status, Conclusion, DetailsURL, Title, Summary string
	CheckSuite                                           struct {
		App         struct{ Slug string }
		WorkflowRun struct{ Workflow struct{ ID string } }
	}

	Context, State, TargetURL, Description string
}

func (j checkJSON) check() Check {
	check := Check{
		Name: cmp.Or(j.Name, j.Context), State: j.state(), URL: cmp.Or(j.DetailsURL, j.TargetURL),
		Summary: cut(cmp.Or(strings.TrimSpace(j.Title+"\n"+j.Summary), j.Description), summaryLimit),
	}
	if j.CheckSuite.App.Slug == actionsApp {
		check.JobID = j.DatabaseID
	}
	return check
}

func (j checkJSON) state() string {
	if j.Context == "" && j.Status != "COMPLETED" {
		return CheckPending
	}
	switch cmp.Or(j.Conclusion, j.State) {
	case "SUCCESS", "NEUTRAL", "SKIPPED":
		return CheckPassed
	case "PENDING", "EXPECTED":
		return CheckPending
	default:
		return CheckFailed
	}
}

// checks asks for further pages by commit, so that a push meanwhile cannot mix in another commit's.
func (c *Client) checks(ctx context.Context, repo Repository, pull standingJSON) ([]Check, error) {
	next := func(after string) (page[checkJSON], error) {
		variables := []string{text("owner", repo.Owner), text("name", repo.Name), text("oid", pull.HeadRefOid)}
		if after != "" {
			variables = append(variables, text("after", after))
		}
		var data struct{ Repository struct{ Object commitJSON } }
		err := c.query(ctx, repo.Host, &data, checksQuery, variables...)
		return data.Repository.Object.StatusCheckRollup.Contexts, err
	}
	var first page[checkJSON]
	if last := pull.Commits.Nodes; len(last) == 1 && last[0].Commit.Oid == pull.HeadRefOid {
		first = last[0].Commit.StatusCheckRollup.Contexts
	} else {
		// The last commit that GitHub lists need not be the head, so start from the head's first page.
		first.PageInfo.HasNextPage = true
	}
	found, err := first.all(next)
	return newest(found), err
}

// newest drops the runs that a later one replaces. It goes by id, since a queued run has no start time.
// GitHub itself lists only the newest status of each context.
func newest(found []checkJSON) (checks []Check) {
	slices.SortStableFunc(found, func(a, b checkJSON) int {
		return cmp.Or(cmp.Compare(a.Name+a.Context, b.Name+b.Context), cmp.Compare(b.DatabaseID, a.DatabaseID))
	})
	seen := map[[4]string]bool{}
	for _, j := range found {
		if key := [4]string{j.Name, j.Context, j.CheckSuite.App.Slug, j.CheckSuite.WorkflowRun.Workflow.ID}; !seen[key] {
			seen[key] = true
			checks = append(checks, j.check())
		}
	}
	return checks
}
