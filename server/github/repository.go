package github

import (
	"context"
	"fmt"
	"strings"
)

// Repository names a repository on github.com or an Enterprise host.
type Repository struct{ Host, Owner, Name string }

// String is HOST/OWNER/NAME, as gh takes it.
func (r Repository) String() string { return r.Host + "/" + r.Owner + "/" + r.Name }

// Is compares two names as GitHub does, without regard to case.
func (r Repository) Is(other Repository) bool { return strings.EqualFold(r.String(), other.String()) }

// RepositoryInfo is what GitHub says of a repository, under its present name.
type RepositoryInfo struct {
	Repository
	// Parent is set for a fork.
	Parent        *Repository
	DefaultBranch string
}

type account struct{ Login string }

type repositoryJSON struct {
	Name             string
	Owner            account
	Parent           *repositoryJSON
	DefaultBranchRef struct{ Name string }
}

// Repository looks a repository up.
func (c *Client) Repository(ctx context.Context, repo Repository) (RepositoryInfo, error) {
	var found repositoryJSON
	if err := c.read(ctx, &found, "repo", "view", "--json=name,owner,parent,defaultBranchRef", "--", repo.String()); err != nil {
		return RepositoryInfo{}, fmt.Errorf("look up %s: %w", repo, err)
	}
	info := RepositoryInfo{
		Repository:    Repository{Host: repo.Host, Owner: found.Owner.Login, Name: found.Name},
		DefaultBranch: found.DefaultBranchRef.Name,
	}
	if found.Parent != nil {
		info.Parent = &Repository{Host: repo.Host, Owner: found.Parent.Owner.Login, Name: found.Parent.Name}
	}
	return info, nil
}
