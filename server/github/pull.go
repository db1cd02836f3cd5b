package github

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The states of a pull request.
const (
	Open   = "OPEN"
	Closed = "CLOSED"
	Merged = "MERGED"
)

const (
	pullFields = "url,number,title,state,isDraft,headRepositoryOwner,headRefName,baseRefName,headRefOid,mergeCommit,isCrossRepository"
	// pageSize is the most that GitHub lists at once.
	pageSize = 100
)

// Pull is a pull request as GitHub last described it.
type Pull struct {
	URL          string
	Number       int
	Title, State string
	Draft        bool
	// DraftRefused is set by Create, where it had to open a ready one.
	DraftRefused bool

	HeadOwner, HeadBranch, BaseBranch string
	HeadSHA, MergeSHA                 string
	// Commits come oldest first. GitHub lists at most 250.
	Commits         []string
	CrossRepository bool
}

// Holds reports whether the commit is the head or one of the listed commits, which stays true after a squash or rebase.
func (p Pull) Holds(sha string) bool {
	return sha != "" && (sha == p.HeadSHA || slices.Contains(p.Commits, sha))
}

type pullJSON struct {
	URL, Title, State                    string
	Number                               int
	IsDraft, IsCrossRepository           bool
	HeadRepositoryOwner                  account
	HeadRefName, BaseRefName, HeadRefOid string
	MergeCommit                          struct{ Oid string }
	Commits                              []struct{ Oid string }
}

func (j pullJSON) pull() Pull {
	pull := Pull{
		URL: j.URL, Number: j.Number, Title: j.Title, State: j.State, Draft: j.IsDraft,
		HeadOwner: j.HeadRepositoryOwner.Login, HeadBranch: j.HeadRefName, BaseBranch: j.BaseRefName,
		HeadSHA: j.HeadRefOid, MergeSHA: j.MergeCommit.Oid, CrossRepository: j.IsCrossRepository,
	}
	for _, commit := range j.Commits {
		pull.Commits = append(pull.Commits, commit.Oid)
	}
	return pull
}

// View reads a pull request.
func (c *Client) View(ctx context.Context, url string) (Pull, error) {
	repo, number, err := ParsePullURL(url)
	if err != nil {
		return Pull{}, err
	}
	var found pullJSON
	if err := c.read(ctx, &found, pullArgs("view", repo, number, "--json=commits,"+pullFields)...); err != nil {
		return Pull{}, fmt.Errorf("read pull request #%d: %w", number, err)
	}
	pull := found.pull()
	// gh stops at the first page, and the commit that matters is among the last.
	if len(pull.Commits) == pageSize {
		out, err := c.run(ctx, "", restArgs(repo, fmt.Sprintf("pulls/%d/commits", number), "--paginate", "--jq=.[].sha")...)
		if err != nil {
			return Pull{}, fmt.Errorf("list the commits of pull request #%d: %w", number, err)
		}
		pull.Commits = strings.Fields(string(out))
	}
	return pull, nil
}

func pullArgs(verb string, repo Repository, number int, flags ...string) []string {
	return append([]string{"pr", verb, strconv.Itoa(number), "--repo=" + repo.String()}, flags...)
}
