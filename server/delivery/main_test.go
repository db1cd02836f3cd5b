package delivery_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
)

func TestMain(m *testing.M) {
	siding.Isolate()
	m.Run()
}

// name is an error as the catalog knows it: code, or code.reason.
func name(e *errs.Error) string {
	if e == nil {
		return ""
	}
	return strings.TrimSuffix(e.Code+"."+e.Reason, ".")
}

func names(list []*errs.Error) (all []string) {
	for _, e := range list {
		all = append(all, name(e))
	}
	return all
}

// warnings leaves out fetch_failed, which a busy machine can add to any launch.
func warnings(d *delivery.Snapshot) []string {
	return slices.DeleteFunc(names(d.Warnings), func(code string) bool { return code == "fetch_failed" })
}

// refused takes an action that must fail with the named error, and gives the snapshot that came with it.
func refused(s *siding.Siding, d *delivery.Snapshot, action delivery.Action, want string) *delivery.Snapshot {
	s.T.Helper()
	answer, err := s.Try(d, action)
	require.Equal(s.T, want, name(errs.From(err)), "%s: %v", action, err)
	return answer
}

// stands checks "decision delivery_outcome status_code".
func stands(t *testing.T, d *delivery.Snapshot, want string) {
	t.Helper()
	require.Equal(t, want, string(d.Decision)+" "+string(d.DeliveryOutcome)+" "+d.StatusCode, "%s; %v; %v", d.StatusDetail, d.Trouble, d.CleanupWarnings)
}

// begin starts an action, and gives a function that waits for its answer.
func begin(s *siding.Siding, d *delivery.Snapshot, action delivery.Action) func() (*delivery.Snapshot, error) {
	var answer *delivery.Snapshot
	done, same := make(chan error, 1), *s
	go func() {
		var err error
		answer, err = same.Try(d, action)
		done <- err
	}()
	return func() (*delivery.Snapshot, error) {
		err := <-done
		return answer, err
	}
}

func discard(s *siding.Siding, d *delivery.Snapshot) *delivery.Snapshot {
	s.T.Helper()
	return s.Request(d, delivery.Request{Action: delivery.Discard, Confirm: true})
}

func branches(repo *testkit.Repo) []string {
	return strings.Fields(repo.Git("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"))
}

func filesAt(repo *testkit.Repo, commit string) string {
	return strings.Join(strings.Fields(repo.Git("ls-tree", "-r", "--name-only", commit)), " ")
}

// checkout is every byte of the user's files and index, and where HEAD and the branches stand.
func checkout(s *siding.Siding) map[string]string {
	s.T.Helper()
	found := map[string]string{"branches": s.Repo.Git("show-ref", "--head", "--heads"), "index": s.Repo.Read(".git/index"), "head": s.Repo.Read(".git/HEAD")}
	require.NoError(s.T, fs.WalkDir(os.DirFS(s.Repo.Dir), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case path == ".git":
			return fs.SkipDir
		case err == nil && !entry.IsDir():
			found[path] = s.Repo.Read(path)
		}
		return err
	}))
	return found
}

func worktrees(s *siding.Siding) []string {
	found, err := filepath.Glob(filepath.Join(s.Home.Worktrees(), "*"))
	require.NoError(s.T, err)
	return found
}

// rewrite puts a row in a state that only a crash would leave.
func rewrite(s *siding.Siding, d *delivery.Snapshot, edit func(*db.Delivery)) {
	s.T.Helper()
	row := s.Reload(d).Delivery
	edit(row)
	require.NoError(s.T, s.DB.Write(s.T.Context(), func(tx db.Tx) error { return tx.SaveDelivery(s.T.Context(), row) }))
}

// strays succeeds with its work on a detached HEAD, which blocks settling.
func strays(worktree *testkit.Repo) db.Result {
	worktree.Git("checkout", "--quiet", "--detach")
	worktree.Write("stray.txt", "stray\n")
	return db.Result{Summary: "Done, somewhere."}
}

// refusePushes makes origin turn every push down, until the returned function is called.
func refusePushes(s *siding.Siding) (allow func()) {
	hook := filepath.Join(s.Hub.Bare(), "hooks", "pre-receive")
	testkit.WriteFile(s.T, hook, "#!/bin/sh\necho 'pushes are frozen' >&2\nexit 1\n")
	return func() { require.NoError(s.T, os.Remove(hook)) }
}

// published is a card with a draft pull request.
func published(s *siding.Siding, name string) *delivery.Snapshot {
	s.T.Helper()
	d := s.Do(s.Card(name), delivery.CreatePR)
	stands(s.T, d, "pr_draft delivered pr_draft_ready")
	return d
}

// continued is a settled continuation of a new pull request.
func continued(s *siding.Siding, name string, agent siding.Agent) *delivery.Snapshot {
	s.T.Helper()
	return s.Finish(s.Do(published(s, name), delivery.Revise), agent)
}
