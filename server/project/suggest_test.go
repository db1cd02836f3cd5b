package project_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/project"
	"switchyard/server/testkit"
)

func TestCommandsAreSuggestedFromTheFilesSeen(t *testing.T) {
	t.Parallel()
	const scripts = `{"scripts": {"test": "vitest run", "dev": "vite"}}`
	type files = map[string]string
	for _, c := range []struct {
		files              files
		setup, verify, run string
	}{
		{files{"package.json": scripts, "package-lock.json": "{}"}, "npm ci", "npm run test", "npm run dev"},
		{files{"package.json": "\uFEFF" + scripts, "pnpm-lock.yaml": ""}, "pnpm install --frozen-lockfile", "pnpm run test", "pnpm run dev"},
		{files{"package.json": `{"scripts": {"test": "echo \"Error: no test specified\" && exit 1"}}`}, "", "", ""},
		{files{"package.json": `{"scripts": {"test": "jest --watchAll"}}`}, "", "", ""},
		{files{"package.json": "{", "go.mod/file": ""}, "", "", ""},
		{files{"go.mod": "", "Makefile": "test := 1\nintegration-test:\n"}, "", "go test ./...", ""},
		{files{"go.mod": "", "Makefile": "build:\r\ntest: build\r\n"}, "", "make test", ""},
		{files{"Cargo.toml": ""}, "", "cargo test", ""},
	} {
		dir := folder(t)
		for name, content := range c.files {
			testkit.WriteFile(t, filepath.Join(dir, name), content)
		}
		got := project.Suggest(t.Context(), dir)
		assert.Equal(t, []string{c.setup, c.verify, c.run}, []string{got.Setup, got.Verify, got.Run}, c.files)
	}
}

func TestOnlyAGitHubRemoteSuggestsPullRequests(t *testing.T) {
	t.Parallel()
	for url, want := range map[string]string{
		"https://github.com/example/shop.git": "pr", "git@github.com:example/shop.git": "pr",
		"https://git.example.com/github.com/shop.git": "local", "/srv/git/shop.git": "local",
	} {
		repo := testkit.EmptyRepo(t)
		repo.Git("remote", "add", "origin", url)
		assert.Equal(t, want, project.Suggest(t.Context(), repo.Dir).LandsBy, url)
	}
}

func TestTheFirstAddAloneStoresSuggestionsAndNeverACommand(t *testing.T) {
	t.Parallel()
	a, repo := newApp(t), testkit.NewRepo(t)
	repo.Git("remote", "add", "origin", "https://github.com/example/shop.git")
	repo.Commit("web/.env.test", "")
	for _, name := range []string{".env", ".env.production", "package-lock.json", "go.mod"} {
		repo.Write("web/"+name, "")
	}
	web := a.add(repo.Dir + "/web")
	settings := a.settings(web.ID)
	assert.Equal(t, project.LandsByPR, settings.LandsBy)
	assert.Equal(t, []string{".env"}, settings.CopyFiles)
	assert.Empty(t, settings.Setup+settings.Verify+settings.Run)

	chosen, err := a.patch(web.ID, `{"lands_by": "local", "copy_files": null}`)
	require.NoError(t, err)
	assert.Equal(t, chosen, a.settings(a.add(web.Path).ID))
}
