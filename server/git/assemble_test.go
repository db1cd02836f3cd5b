package git_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/git"
	"switchyard/server/testkit"
)

func TestAssembleMakesOneMergeCommitPerHeadAsTheUser(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	base, cart, dir := s.Head(), s.work(writes("cart.go", "cart\n")), newPath(t)
	heads := []git.Head{{SHA: cart, Message: "#12 Add a café cart"}, {SHA: cart}, {SHA: base}}
	must(s.repo.Assemble(t.Context(), dir, base, heads))
	assembly := must(s.repo.Assemble(t.Context(), dir, base, heads))

	assert.Equal(t, base+" "+cart+"|Test|test@example.com|#12 Add a café cart", s.Git("log", "-1", "--format=%P|%an|%ce|%B", assembly.SHA))
	assert.Equal(t, base, s.Head())
	assert.NoFileExists(t, filepath.Join(dir, "README.md"))
	assert.Equal(t, git.Assembly{SHA: base}, must(s.assemble(base)))

	filled := testkit.RepoAt(t, dir)
	filled.Write("left-over", "x")
	require.NoError(t, s.repo.Fill(t.Context(), dir, assembly.SHA))
	assert.Equal(t, "cart\n", filled.Read("cart.go"))
	assert.Empty(t, filled.Git("status", "--porcelain"))
	assert.Error(t, s.repo.Fill(t.Context(), s.Dir, assembly.SHA), "the user's checkout")
	assert.Error(t, s.repo.Fill(t.Context(), s.unit("feat/x").Path, assembly.SHA), "an agent's worktree")
}

func TestAConflictNamesItsFilesAndChangesNothing(t *testing.T) {
	t.Parallel()
	for _, hook := range []string{"post-rewrite", "commit-msg"} {
		s := newShop(t)
		theirs := s.work(writes("README.md", "theirs\n", "é x.txt", "theirs\n"))
		s.Commit("README.md", "ours\n")
		s.Commit("é x.txt", "ours\n")
		s.Write("notes.txt", "mine\n")
		s.hook(hook, "true")
		before := fingerprint(t, s.Repo)

		_, err := s.assemble(theirs)
		assert.Equal(t, &git.ConflictError{Files: []string{"README.md", "é x.txt"}}, err)
		assert.Equal(t, before, fingerprint(t, s.Repo))
		assert.NotContains(t, s.Git("worktree", "list"), "\n")
	}
}

func TestMergeHooksSeeTheFilesAndCanRefuse(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{".git/hooks", ".githooks"} {
		s := newShop(t)
		s.Write(folder+"/pre-merge-commit", "#!/bin/sh\nif grep -q TODO cart.go; then echo 'cart.go has a TODO'; exit 1; fi\n")
		s.Write(folder+"/commit-msg", "#!/bin/sh\nprintf '\\nChecked: yes\\n' >>\"$1\"\n")
		if folder == ".githooks" {
			s.Git("config", "core.hooksPath", folder)
			commitAll(s.Repo)
		}
		_, err := s.assemble(s.work(writes("cart.go", "TODO\n")))
		assert.ErrorContains(t, err, "cart.go has a TODO")

		assembly := must(s.assemble(s.work(writes("cart.go", "done\n"))))
		assert.Equal(t, "Merge the cart\n\nChecked: yes", s.Git("log", "-1", "--format=%B", assembly.SHA))
	}
}

func TestSigningWorksAndThenVisiblyFails(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	signer, u := s.signWith(), s.unit("feat/cart")
	u.Write("cart.go", "cart\n")
	sha := must(s.settle(u))
	assert.Contains(t, s.Git("cat-file", "commit", sha), "gpgsig")
	assert.Contains(t, s.Git("cat-file", "commit", must(s.assemble(sha)).SHA), "gpgsig")

	testkit.WriteFile(t, signer, "#!/bin/sh\nexit 2\n")
	before := fingerprint(t, s.Repo)
	_, err := s.assemble(sha)
	assert.ErrorContains(t, err, "failed to sign")
	u.Write("more.go", "more\n")
	_, err = s.settle(u)
	assert.ErrorContains(t, err, "failed to sign")
	assert.Equal(t, before, fingerprint(t, s.Repo))
}

func TestAMergeDriverFindsItsScript(t *testing.T) {
	t.Parallel()
	s := newShop(t)
	writes("tools/relock", "#!/bin/sh\necho relocked >\"$1\"\n", ".gitattributes", "lock merge=relock\n", "lock", "0\n")(s.Repo)
	commitAll(s.Repo)
	s.Git("config", "merge.relock.driver", "tools/relock %A")
	theirs := s.work(writes("lock", "1\n"))
	s.Commit("lock", "2\n")
	assert.Equal(t, "relocked", s.Git("show", must(s.assemble(theirs)).SHA+":lock"))
}

func TestWorkLandsInOddRepositories(t *testing.T) {
	t.Parallel()
	clone := func(options ...string) func(source *testkit.Repo, dir string) {
		return func(source *testkit.Repo, dir string) {
			source.Git("config", "uploadpack.allowFilter", "true")
			source.Git(append(append([]string{"clone"}, options...), "file://"+source.Dir, dir)...)
		}
	}
	for name, create := range map[string]func(source *testkit.Repo, dir string){
		"shallow": clone("--depth=1"), "partial": clone("--filter=blob:none"), "sparse": clone("--sparse"),
		"group":      clone("--config=core.sharedRepository=group"),
		"autocrlf":   clone("--config=core.autocrlf=true"),
		"alternates": func(source *testkit.Repo, dir string) { source.Git("clone", "--shared", ".", dir) },
		"separate": func(source *testkit.Repo, dir string) {
			source.Git("clone", "--separate-git-dir="+dir+".git", ".", dir)
		},
		"linked": func(source *testkit.Repo, dir string) {
			source.Git("switch", "--detach")
			source.Git("worktree", "add", dir, "main")
		},
		"sha256": func(source *testkit.Repo, dir string) {
			source.Git("init", "--object-format=sha256", "--initial-branch=main", dir)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source, checkout := testkit.NewRepo(t), testkit.RepoAt(t, newPath(t))
			source.Commit("src/deep.go", "deep\n")
			create(source, checkout.Dir)
			checkout.Git("config", "user.name", "Test")
			checkout.Git("config", "user.email", "test@example.com")
			checkout.Commit("first.go", "first\n")
			s := openShop(t, checkout)
			u := s.unit("feat/cart")
			u.Write("cart.go", "cart\n")
			sha, base, dir := must(s.settle(u)), s.Commit("second.go", "second\n"), newPath(t)

			assembly := must(s.repo.Assemble(t.Context(), dir, base, []git.Head{{SHA: sha, Message: "Merge"}}))
			require.NoError(t, s.repo.Fill(t.Context(), dir, assembly.SHA))
			require.NoError(t, s.repo.Advance(t.Context(), git.Advance{Branch: "main", From: base, To: assembly.SHA}))

			assert.Contains(t, s.Read("cart.go"), "cart")
			assert.Empty(t, s.Git("status", "--porcelain"))
			for _, name := range must(s.repo.Changes(t.Context(), s.Git("hash-object", "-t", "tree", "/dev/null"), assembly.SHA)) {
				assert.FileExists(t, filepath.Join(dir, name.Path))
			}
			assert.NoError(t, s.repo.DestroyWorktree(t.Context(), dir))
			assert.NoError(t, s.repo.ReleaseWorktree(t.Context(), u.Worktree, sha))
			assert.Error(t, s.repo.DestroyWorktree(t.Context(), s.Dir))
		})
	}
}
