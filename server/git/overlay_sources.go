package git

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

var agentConfiguration = []string{
	".claude", ".codex", ".gemini", ".pi", ".agents", ".mcp.json", "CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md",
}

// overlaySources lists the checkout's untracked files that belong in a worktree, and the patterns that matched nothing.
func (r *Repo) overlaySources(ctx context.Context, copyFiles []string) (sources, unmatched []string, err error) {
	names, err := r.git().records(ctx, "ls-files", "-z")
	if err != nil {
		return nil, nil, err
	}
	tracked := newPathSet(names)
	// Agent configuration is often a link into a folder of dotfiles, so its links may lead anywhere.
	configuration := &walk{root: r.Root}
	for _, name := range agentConfiguration {
		for _, folder := range slices.Compact([]string{"", r.Prefix}) {
			if err := configuration.visit(path.Join(folder, name), nil); err != nil {
				return nil, nil, err
			}
		}
	}
	sources = slices.DeleteFunc(configuration.files, tracked.covers)
	for _, pattern := range copyFiles {
		files, err := r.matchFiles(pattern)
		if err != nil {
			return nil, nil, err
		}
		if len(files) == 0 {
			unmatched = append(unmatched, pattern)
		}
		sources = append(sources, slices.DeleteFunc(files, func(name string) bool { return tracked[name] })...)
	}
	slices.Sort(sources)
	return slices.Compact(sources), unmatched, nil
}

// matchFiles finds nothing for a pattern that is malformed or leaves the checkout.
func (r *Repo) matchFiles(pattern string) ([]string, error) {
	pattern = strings.TrimSpace(pattern)
	folder, glob := doublestar.SplitPattern(path.Clean(pattern))
	folder = path.Join(r.Prefix, folder)
	if pattern == "" || path.IsAbs(pattern) || !fs.ValidPath(folder) || !doublestar.ValidatePattern(glob) {
		return nil, nil
	}
	// A name such as [id].env means itself, if there is such a file.
	matches := []string{path.Join(r.Prefix, pattern)}
	if !exists(r.Root, matches[0]) {
		found, err := doublestar.Glob(os.DirFS(filepath.Join(r.Root, folder)), glob, doublestar.WithNoFollow())
		if err != nil {
			return nil, fmt.Errorf("match %s: %w", pattern, err)
		}
		matches = nil
		for _, name := range found {
			matches = append(matches, path.Join(folder, name))
		}
	}
	wanted := &walk{root: r.Root, confined: true}
	for _, name := range matches {
		if err := wanted.visit(name, nil); err != nil {
			return nil, err
		}
	}
	return wanted.files, nil
}

// walk gathers regular files, following links.
type walk struct {
	root     string
	confined bool
	files    []string
}

// visit is given the real paths of the folders above name, so that it can end a loop of links.
func (w *walk) visit(name string, above []string) error {
	marked := "/" + name + "/"
	if !fs.ValidPath(name) || strings.Contains(marked, "/.git/") || strings.Contains(marked, "/.claude/worktrees/") {
		return nil
	}
	target := canonical(filepath.Join(w.root, name))
	if slices.Contains(above, target) || target == w.root || inside(target, w.root) || w.confined && !inside(w.root, target) {
		return nil
	}
	// What cannot be looked at is absent, or a link to nothing.
	if info, err := os.Stat(target); err == nil && info.Mode().IsRegular() {
		w.files = append(w.files, name)
	} else if err == nil && info.IsDir() {
		return w.visitFolder(name, target, above)
	}
	return nil
}

func (w *walk) visitFolder(name, target string, above []string) error {
	entries, err := os.ReadDir(target)
	if err != nil {
		return fmt.Errorf("list files to copy: %w", err)
	}
	for _, entry := range entries {
		if err := w.visit(path.Join(name, entry.Name()), append(above, target)); err != nil {
			return err
		}
	}
	return nil
}
