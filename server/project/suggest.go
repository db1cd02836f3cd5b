package project

import (
	"context"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"switchyard/server/git"
	"switchyard/server/github"
	"switchyard/server/home"
)

const maxManifestBytes = 1 << 20

// lockfiles gives, first match first, the package manager and the install that changes no tracked file.
var lockfiles = []struct{ name, manager, install string }{
	{"pnpm-lock.yaml", "pnpm", "pnpm install --frozen-lockfile"},
	{"yarn.lock", "yarn", "yarn install --frozen-lockfile"},
	{"bun.lock", "bun", "bun install --frozen-lockfile"},
	{"bun.lockb", "bun", "bun install --frozen-lockfile"},
	{"package-lock.json", "npm", "npm ci"},
	{"uv.lock", "", "uv sync --frozen"},
	{"poetry.lock", "", "poetry install"},
	{"Gemfile.lock", "", "bundle install"},
	{"composer.lock", "", "composer install"},
}

var (
	makeTestTarget = regexp.MustCompile(`(?m)^test[ \t]*:([^=]|$)`)
	// Production secrets are never handed to an agent unasked.
	envFiles = []string{".env", ".env.local", ".env.development", ".env.development.local", ".env.test", ".env.test.local"}
)

// Suggest guesses a project's settings from its files, and leaves the default wherever it cannot tell. It runs none of them.
func Suggest(ctx context.Context, path string) Settings {
	settings := defaultSettings()
	manager := "npm"
	for _, lock := range lockfiles {
		if fileSize(path, lock.name) >= 0 {
			settings.Setup = lock.install
			if lock.manager != "" {
				manager = lock.manager
			}
			break
		}
	}
	scripts := packageScripts(path)
	if scripts["dev"] != "" {
		settings.Run = manager + " run dev"
	}
	switch test := scripts["test"]; {
	case makeTestTarget.Match(manifest(path, "Makefile")):
		settings.Verify = "make test"
	case fileSize(path, "go.mod") >= 0:
		settings.Verify = "go test ./..."
	case fileSize(path, "Cargo.toml") >= 0:
		settings.Verify = "cargo test"
	case test != "" && !strings.Contains(test, "no test specified") && !strings.Contains(test, "--watch"):
		settings.Verify = manager + " run test"
	}
	if repo, err := git.Open(ctx, path); err == nil {
		settings.CopyFiles = uncommittedEnvFiles(ctx, repo, path)
		if onGitHub(ctx, repo) {
			settings.LandsBy = LandsByPR
		}
	}
	return settings
}

// fileSize is -1 for anything but a regular file.
func fileSize(dir, name string) int64 {
	info, err := os.Stat(filepath.Join(dir, name))
	if err != nil || !info.Mode().IsRegular() {
		return -1
	}
	return info.Size()
}

// manifest is empty for a file that cannot be read, which then suggests nothing.
func manifest(dir, name string) []byte {
	if size := fileSize(dir, name); size < 0 || size > maxManifestBytes {
		return nil
	}
	text, _ := home.ReadText(filepath.Join(dir, name))
	return text
}

func packageScripts(dir string) map[string]string {
	var content struct{ Scripts map[string]string }
	_ = json.Unmarshal(manifest(dir, "package.json"), &content) // What cannot be decoded suggests nothing.
	return content.Scripts
}

func uncommittedEnvFiles(ctx context.Context, repo *git.Repo, dir string) []string {
	files := []string{}
	for _, name := range envFiles {
		if fileSize(dir, name) < 0 {
			continue
		}
		if _, err := repo.ReadFile(ctx, "HEAD", path.Join(repo.Prefix, name)); err != nil {
			files = append(files, name)
		}
	}
	return files
}

// onGitHub goes by the host's name, since a private server could be any forge.
func onGitHub(ctx context.Context, repo *git.Repo) bool {
	url, err := repo.RemoteURL(ctx, "origin")
	if err != nil {
		return false
	}
	remote, ok := github.ParseRemote(ctx, url)
	return ok && strings.HasPrefix(remote.Host, "github.")
}
