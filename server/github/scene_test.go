package github_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/server/github"
	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
)

const branch = "feat/cart"

var shop = github.Repository{Host: "github.com", Owner: "acme", Name: "shop"}

// scene is a checkout whose one commit of work has been pushed to a branch.
type scene struct {
	*testing.T
	repo   *testkit.Repo
	hub    *fakehub.Hub
	gh     *github.Client
	target github.Target
	sha    string
}

func newScene(t *testing.T) *scene {
	t.Helper()
	repo := testkit.NewRepo(t)
	hub := fakehub.New(t, repo)
	repo.Git("switch", "--quiet", "--create", branch)
	sha := repo.Commit("cart.txt", "cart\n")
	repo.Git("push", "--quiet", "origin", branch)
	target := github.Target{Repo: shop, HeadOwner: "acme", Head: branch, Base: "main"}
	return &scene{T: t, repo: repo, hub: hub, gh: &github.Client{Env: hub.Env()}, target: target, sha: sha}
}

func (s *scene) tryCreate() (github.Pull, error) {
	return s.gh.Create(s.Context(), s.target, "Add a cart", "It holds things.")
}

func (s *scene) create() github.Pull {
	s.Helper()
	pull, err := s.tryCreate()
	require.NoError(s, err)
	return pull
}

func (s *scene) view(url string) github.Pull {
	s.Helper()
	pull, err := s.gh.View(s.Context(), url)
	require.NoError(s, err)
	return pull
}

func (s *scene) find() *github.Pull {
	s.Helper()
	pull, err := s.gh.Find(s.Context(), s.target)
	require.NoError(s, err)
	return pull
}

// only is the hub's pull request, of which there must be exactly one.
func (s *scene) only() fakehub.Pull {
	s.Helper()
	pulls := s.hub.Pulls()
	require.Len(s, pulls, 1)
	return pulls[0]
}
