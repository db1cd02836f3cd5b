package git_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/server/git"
	"switchyard/server/testkit"
)

const (
	finalRef = "refs/switchyard/final/unit"
	savedRef = "refs/switchyard/saved/unit"
)

func TestMain(m *testing.M) {
	for _, variable := range append([]string{"SHELL="}, testkit.GitEnv...) {
		name, value, _ := strings.Cut(variable, "=")
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	for _, name := range []string{"GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL"} {
		if err := os.Unsetenv(name); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// shop is a user's checkout, both as they see it and as the package does.
type shop struct {
	*testkit.Repo
	t    *testing.T
	repo *git.Repo
}

// unit is an agent's worktree.
type unit struct {
	*testkit.Repo
	git.Worktree
	initial string
}

func newShop(t *testing.T) *shop { return openShop(t, testkit.NewRepo(t)) }

func openShop(t *testing.T, checkout *testkit.Repo) *shop {
	t.Helper()
	repo, err := git.Open(t.Context(), checkout.Dir)
	require.NoError(t, err)
	return &shop{Repo: checkout, t: t, repo: repo}
}

// must unwraps a result whose error would be a fault in the test's premise.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPath(t *testing.T) string {
	return filepath.Join(must(filepath.EvalSymlinks(t.TempDir())), "work tree")
}

func (s *shop) unit(branch string, exclude ...string) unit {
	s.t.Helper()
	path, head := newPath(s.t), s.Head()
	require.NoError(s.t, s.repo.AddWorktree(s.t.Context(), path, branch, head))
	return unit{testkit.RepoAt(s.t, path), git.Worktree{Path: path, Branch: branch, Exclude: exclude}, head}
}

func (s *shop) settle(u unit) (string, error) {
	return s.repo.Settle(s.t.Context(), u.Worktree, u.initial, "#12 Add a cart", finalRef)
}

// work makes a commit on top of HEAD that no branch holds, and leaves the checkout as it was.
func (s *shop) work(change func(*testkit.Repo)) string {
	s.t.Helper()
	side := testkit.RepoAt(s.t, newPath(s.t))
	s.Git("worktree", "add", "--detach", side.Dir)
	change(side)
	sha := commitAll(side)
	s.Git("worktree", "remove", "--force", side.Dir)
	return sha
}

func writes(namesAndContents ...string) func(*testkit.Repo) {
	return func(r *testkit.Repo) {
		for i := 0; i < len(namesAndContents); i += 2 {
			r.Write(namesAndContents[i], namesAndContents[i+1])
		}
	}
}

func commitAll(r *testkit.Repo) string {
	r.Git("add", "--all", "--force")
	r.Git("commit", "--quiet", "--allow-empty", "--no-verify", "--no-gpg-sign", "--message=Work")
	return r.Head()
}

func (s *shop) assemble(shas ...string) (git.Assembly, error) {
	s.t.Helper()
	var heads []git.Head
	for _, sha := range shas {
		heads = append(heads, git.Head{SHA: sha, Message: "Merge the cart"})
	}
	dir := newPath(s.t)
	assembly, err := s.repo.Assemble(s.t.Context(), dir, s.Head(), heads)
	require.NoError(s.t, s.repo.DestroyWorktree(s.t.Context(), dir))
	return assembly, err
}

func (s *shop) hook(name, script string) { s.Write(".git/hooks/"+name, "#!/bin/sh\n"+script+"\n") }

func (s *shop) addOrigin() *testkit.Repo {
	origin := testkit.RepoAt(s.t, newPath(s.t))
	s.Git("init", "--quiet", "--bare", "--initial-branch=main", origin.Dir)
	s.Git("remote", "add", "origin", origin.Dir)
	s.Git("push", "--quiet", "--set-upstream", "origin", "HEAD")
	return origin
}

// signWith sets up a signer that answers as gpg does, and gives the path of its script.
func (s *shop) signWith() string {
	signer := filepath.Join(s.t.TempDir(), "signer")
	testkit.WriteFile(s.t, signer, "#!/bin/sh\ncat >/dev/null\nprintf '\\n[GNUPG:] SIG_CREATED D\\n' >&2\n"+
		"printf '%s\\n' '-----BEGIN PGP SIGNATURE-----' '' signed '-----END PGP SIGNATURE-----'\n")
	s.Git("config", "gpg.program", signer)
	s.Git("config", "commit.gpgSign", "true")
	return signer
}

// fingerprint holds every byte of a checkout's files, what its index and HEAD say, its branches and its configuration.
func fingerprint(t *testing.T, r *testkit.Repo) map[string]string {
	t.Helper()
	state := map[string]string{
		":index": r.Git("ls-files", "--stage"), ":head": r.Git("rev-parse", "HEAD", "--symbolic-full-name", "HEAD"),
		":refs": r.Git("for-each-ref", "refs/heads", "refs/stash"), ":config": r.Git("config", "--list"),
	}
	require.NoError(t, fs.WalkDir(os.DirFS(r.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == ".git" && entry.IsDir():
			return fs.SkipDir
		case entry.Type().IsRegular():
			state[name] = fmt.Sprint(must(entry.Info()).Mode(), r.Read(name))
		default:
			state[name] = entry.Type().String()
		}
		return nil
	}))
	return state
}
