package git_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/git"
	"switchyard/server/testkit"
)

type file struct{ mode, content string }

// history makes up commits, as input for git fast-import.
type history struct {
	*rand.Rand
	stream  strings.Builder
	commits int
}

type version struct {
	mark  int
	files map[string]file
}

func (h *history) text() string {
	var lines []string
	for range 12 {
		lines = append(lines, fmt.Sprintln("line", h.Int()))
	}
	return strings.Join(lines, "")
}

func (h *history) commit(branch string, files map[string]file, parents ...version) version {
	h.commits++
	fmt.Fprintf(&h.stream, "commit refs/heads/%s\nmark :%d\ncommitter Test <test@example.com> %d +0000\ndata 0\n", branch, h.commits, 1_000_000_000+h.commits)
	for i, parent := range parents {
		fmt.Fprintf(&h.stream, "%s :%d\n", []string{"from", "merge"}[i], parent.mark)
	}
	h.stream.WriteString("deleteall\n")
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(&h.stream, "M %s inline %s\ndata %d\n%s\n", files[name].mode, name, len(files[name].content), files[name].content)
	}
	return version{h.commits, files}
}

func put(files map[string]file, name string, f file) {
	maps.DeleteFunc(files, func(other string, _ file) bool {
		return strings.HasPrefix(other, name+"/") || strings.HasPrefix(name, other+"/")
	})
	files[name] = f
}

// change makes a few edits. Gentle ones remove no path, as in most real work.
func (h *history) change(from version, gentle bool) map[string]file {
	files := maps.Clone(from.files)
	for range 1 + h.IntN(3) {
		names := slices.Sorted(maps.Keys(files))
		name := names[h.IntN(len(names))]
		f, folder := files[name], path.Dir(name)
		fresh := path.Join(folder, []string{"new", "src.go", "src-b", "é x", "deep/er/new"}[h.IntN(5)]+strings.Repeat("_", h.IntN(3)))
		kind := h.IntN(12)
		if gentle {
			kind = h.IntN(7)
		}
		switch {
		case kind < 2:
			put(files, fresh, file{"100644", h.text()})
		case kind == 2:
			put(files, "notes/log.txt", file{"100644", files["notes/log.txt"].content + fmt.Sprintln("entry", h.Int())})
		case kind < 5 && f.mode != "120000":
			lines := strings.SplitAfter(f.content, "\n")
			lines[h.IntN(len(lines))] = fmt.Sprintln("edit", h.Int())
			files[name] = file{f.mode, strings.Join(lines, "")}
		case kind == 5 && f.mode != "120000":
			files[name] = file{"100755", f.content}
		case kind < 7 && path.Base(name) != ".gitattributes":
			put(files, []string{name, fresh}[h.IntN(2)], file{"120000", fmt.Sprint("target", h.IntN(3))})
		case kind == 7:
			delete(files, name)
		case kind == 8:
			delete(files, name)
			put(files, fresh, f)
		case kind == 9 && folder != ".":
			for _, other := range names {
				if rest, ok := strings.CutPrefix(other, folder+"/"); ok {
					put(files, folder+"2/"+rest, files[other])
					delete(files, other)
				}
			}
		case kind == 10 && path.Base(name) != ".gitattributes":
			put(files, name+"/inner", file{"100644", h.text()})
		case kind == 11 && folder != ".":
			put(files, folder, file{"100644", h.text()})
		}
	}
	return files
}

// invent writes the branch main and the heads to merge into it.
func invent(seed uint64) (stream string, heads []string) {
	h := &history{Rand: rand.New(rand.NewPCG(seed, 1))}
	files := map[string]file{"notes/.gitattributes": {"100644", "log.txt merge=union\n"}}
	for _, name := range strings.Fields("a b c d src/a src/b src/c src/lib/a src/lib/b docs/a docs/b web/a web/b notes/log.txt") {
		files[name] = file{"100644", h.text()}
	}
	gentle := seed%2 == 0
	root := h.commit("main", files)
	main := h.commit("main", h.change(root, gentle), root)
	for i := range 1 + h.IntN(3) {
		name := fmt.Sprint("head", i)
		heads = append(heads, name)
		head := h.commit(name, h.change(root, gentle), root)
		if i == 0 && seed%5 == 0 {
			// Each merges the other, which leaves two merge bases.
			main, head = h.commit("main", h.change(main, gentle), main, head), h.commit(name, h.change(head, gentle), head, main)
		}
		if h.IntN(3) == 0 {
			h.commit(name, h.change(head, gentle), head)
		}
	}
	return h.stream.String(), heads
}

func TestAssembleAgreesWithGitMerge(t *testing.T) {
	t.Parallel()
	var byGoGit, byGit, conflicts atomic.Int64
	t.Cleanup(func() {
		t.Logf("go-git merged %d, git merged %d, %d conflicted", byGoGit.Load(), byGit.Load(), conflicts.Load())
		assert.Greater(t, byGoGit.Load()*4, byGoGit.Load()+byGit.Load(), "go-git's share")
		assert.Positive(t, byGit.Load())
		assert.Positive(t, conflicts.Load())
	})
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			stream, branches := invent(seed)
			s := newShop(t)
			load := exec.Command("git", "-C", s.Dir, "fast-import", "--quiet", "--force")
			load.Stdin = strings.NewReader(stream)
			out, err := load.CombinedOutput()
			require.NoError(t, err, "%s", out)
			s.Git("reset", "--hard")
			heads := strings.Fields(s.Git(append([]string{"rev-parse"}, branches...)...))

			assembly, err := s.assemble(heads...)

			for _, head := range heads {
				if out, failed := s.Try("merge", "--no-ff", "--no-edit", head); failed != nil {
					require.Contains(t, out, "CONFLICT")
					conflict, ok := errors.AsType[*git.ConflictError](err)
					require.True(t, ok, "git said %s, and Assemble %v", out, err)
					unmerged := strings.NewReplacer("~HEAD", "", "~"+head, "").Replace(s.Git("diff", "-z", "--name-only", "--diff-filter=U"))
					want := strings.FieldsFunc(unmerged, func(r rune) bool { return r == 0 })
					assert.ElementsMatch(t, slices.Compact(slices.Sorted(slices.Values(want))), conflict.Files)
					conflicts.Add(1)
					return
				}
			}
			require.NoError(t, err)
			assert.Equal(t, s.Git("log", "--first-parent", "--format=%T", "HEAD"), s.Git("log", "--first-parent", "--format=%T", assembly.SHA))
			assert.Equal(t, len(heads), assembly.ByGoGit+assembly.ByGit)
			s.Git("fsck", "--strict", assembly.SHA)
			byGoGit.Add(int64(assembly.ByGoGit))
			byGit.Add(int64(assembly.ByGit))
		})
	}
}

func TestGitsOwnTraceShowsWhichEngineMerged(t *testing.T) {
	s := newShop(t)
	cart, search := s.work(writes("src/cart.go", "cart\n")), s.work(writes("src/search.go", "search\n"))
	removal := s.work(func(r *testkit.Repo) { r.Git("rm", "README.md") })
	s.Commit("src/main.go", "main\n")
	trace := filepath.Join(t.TempDir(), "trace")
	t.Setenv("GIT_TRACE", trace)

	assembly := must(s.assemble(cart, search))
	assert.Equal(t, git.Assembly{SHA: assembly.SHA, ByGoGit: 2}, assembly)
	commands := string(must(os.ReadFile(trace)))
	assert.Contains(t, commands, "git worktree add")
	assert.NotRegexp(t, `git (merge|merge-tree|commit|commit-tree|read-tree|write-tree|mktree|reset) `, commands)
	assert.Equal(t, "src/cart.go\nsrc/main.go\nsrc/search.go", s.Git("ls-tree", "--name-only", assembly.SHA, "src/"))

	assert.Equal(t, 1, must(s.assemble(removal)).ByGit)
	assert.Contains(t, string(must(os.ReadFile(trace))), "git merge-tree ")
}
