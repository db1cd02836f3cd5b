package git_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// halfAdd leaves a worktree's registration as git has it partway through adding it, until finish is called.
func (s *shop) halfAdd(file, content string) (finish func()) {
	dir := newPath(s.t)
	s.Git("worktree", "add", "--detach", dir)
	registered := must(os.ReadFile(filepath.Join(dir, ".git")))
	path := filepath.Join(strings.TrimSpace(strings.TrimPrefix(string(registered), "gitdir:")), file)
	whole := must(os.ReadFile(path))
	require.NoError(s.t, os.WriteFile(path, []byte(content), 0o600))
	return func() { assert.NoError(s.t, os.WriteFile(path, whole, 0o600)) }
}

func TestAWorktreeThatIsBeingAddedFailsNoOtherCall(t *testing.T) {
	t.Parallel()
	for file, content := range map[string]string{"HEAD": strings.Repeat("0", 40) + "\n", "commondir": ""} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			s, ctx := newShop(t), t.Context()
			s.addOrigin()
			head := s.Head()
			finish := s.halfAdd(file, content)
			require.NoError(t, s.repo.Ready(ctx))

			var calls sync.WaitGroup
			calls.Go(func() {
				fetched, err := s.repo.FetchBranch(ctx, "origin", "main")
				assert.NoError(t, err)
				assert.Equal(t, head, fetched)
			})
			calls.Go(func() { assert.NoError(t, s.repo.AddWorktree(ctx, newPath(t), "unit", head)) })
			time.Sleep(300 * time.Millisecond)
			finish()
			calls.Wait()
		})
	}
}
