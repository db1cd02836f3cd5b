package testkit

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// GitEnv keeps the machine's own git configuration out of a test.
var GitEnv = []string{"GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1"}

// Repo is a real git checkout. Its methods fail the test on any error.
type Repo struct {
	Dir string
	t   testing.TB
}

// EmptyRepo has an identity and an unborn main branch.
func EmptyRepo(t testing.TB) *Repo {
	t.Helper()
	parent, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	repo := RepoAt(t, filepath.Join(parent, "shop"))
	require.NoError(t, os.Mkdir(repo.Dir, 0o750))
	repo.Git("init", "--quiet", "--initial-branch=main")
	repo.Git("config", "user.name", "Test")
	repo.Git("config", "user.email", "test@example.com")
	return repo
}

// NewRepo has one commit on main, which adds README.md.
func NewRepo(t testing.TB) *Repo {
	t.Helper()
	repo := EmptyRepo(t)
	repo.Commit("README.md", "# Shop\n")
	return repo
}

// RepoAt wraps an existing checkout or worktree.
func RepoAt(t testing.TB, dir string) *Repo { return &Repo{Dir: dir, t: t} }

// Try runs git and returns its trimmed output, stderr included.
func (r *Repo) Try(args ...string) (string, error) {
	cmd := exec.Command("git", args...)
	cmd.Dir, cmd.Env = r.Dir, append(os.Environ(), GitEnv...)
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

// Git runs git and returns its trimmed output.
func (r *Repo) Git(args ...string) string {
	r.t.Helper()
	out, err := r.Try(args...)
	require.NoError(r.t, err, "git %v: %s", args, out)
	return out
}

// Write creates or replaces a file, with its folders. A file that starts with #! is executable.
func (r *Repo) Write(name, content string) {
	r.t.Helper()
	WriteFile(r.t, filepath.Join(r.Dir, name), content)
}

// Read returns a file's content.
func (r *Repo) Read(name string) string {
	r.t.Helper()
	content, err := os.ReadFile(filepath.Join(r.Dir, name))
	require.NoError(r.t, err)
	return string(content)
}

// Commit writes and commits one file, and returns the new HEAD.
func (r *Repo) Commit(name, content string) string {
	r.t.Helper()
	r.Write(name, content)
	r.Git("add", "--", name)
	r.Git("commit", "--quiet", "--message", "Change "+name)
	return r.Head()
}

// Head is the checked-out commit.
func (r *Repo) Head() string {
	r.t.Helper()
	return r.Git("rev-parse", "HEAD")
}

// WriteFile creates or replaces a file, with its folders. A file that starts with #! is executable.
func WriteFile(t testing.TB, path, content string) {
	t.Helper()
	mode := os.FileMode(0o644)
	if strings.HasPrefix(content, "#!") {
		mode = 0o755
	}
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	// A child that a parallel test forks now would hold the file open, and running it would fail as "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	require.NoError(t, os.WriteFile(path, []byte(content), mode))
}

// AtMerge makes a verify command that runs script only on a merge commit, and passes on the settled one.
func AtMerge(script string) string {
	return "if git rev-parse --quiet --verify HEAD^2 > /dev/null; then\n" + script + "\nfi"
}
