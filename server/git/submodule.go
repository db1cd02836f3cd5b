package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"switchyard/server/errs"
)

// pinnedRef marks the commit that a submodule was filled with as one that exists elsewhere.
const pinnedRef = "refs/remotes/switchyard/pinned"

// submodule is one that the checkout at parent declares.
type submodule struct{ parent, name, path string }

// gitlinks lists the paths at which the index holds a commit of another repository.
func gitlinks(ctx context.Context, dir string) ([]string, error) {
	records, err := in(dir).records(ctx, "ls-files", "--stage", "-z")
	var paths []string
	for _, record := range records {
		if strings.HasPrefix(record, submoduleMode) {
			_, name, _ := strings.Cut(record, "\t")
			paths = append(paths, name)
		}
	}
	return paths, err
}

func submodules(ctx context.Context, dir string) ([]submodule, error) {
	if !exists(dir, ".gitmodules") {
		return nil, nil
	}
	links, err := gitlinks(ctx, dir)
	if err != nil {
		return nil, err
	}
	declared, err := in(dir).optional(ctx, "config", "--file=.gitmodules", "-z", "--get-regexp", `^submodule\..*\.path$`)
	var all []submodule
	for _, record := range split(declared, "\x00") {
		key, folder, _ := strings.Cut(record, "\n")
		name := strings.TrimSuffix(strings.TrimPrefix(key, "submodule."), ".path")
		if slices.Contains(links, folder) && filepath.IsLocal(name) {
			all = append(all, submodule{parent: dir, name: name, path: folder})
		}
	}
	return all, err
}

// fillSubmodules fills the empty submodules below dir, whose twin in the user's checkout is local.
func fillSubmodules(ctx context.Context, dir, local, shownAs string) ([]*errs.Error, error) {
	all, err := submodules(ctx, dir)
	if err != nil {
		return nil, err
	}
	var warnings []*errs.Error
	for _, s := range all {
		folder, twin, shown := filepath.Join(dir, s.path), filepath.Join(local, s.path), path.Join(shownAs, s.path)
		if entries, err := os.ReadDir(folder); err == nil && len(entries) == 0 {
			if err := s.fill(ctx, twin); err != nil {
				warnings = append(warnings, errs.Coded(errs.Upstream, "submodule_missing", errs.Args{"Path": shown, "Detail": err.Error()}))
			}
		}
		if exists(folder, ".git") {
			deeper, err := fillSubmodules(ctx, folder, twin, shown)
			if err != nil {
				return nil, err
			}
			warnings = append(warnings, deeper...)
		}
	}
	return warnings, ctx.Err()
}

// fill tries the user's copy first, which needs no network and has the commits that were never pushed.
func (s submodule) fill(ctx context.Context, twin string) error {
	if !exists(twin, ".git") {
		return s.clone(ctx)
	}
	if err := s.clone(ctx, "submodule."+s.name+".url="+twin, "protocol.file.allow=always"); err != nil {
		if remoteErr := s.clone(ctx); remoteErr != nil {
			return errors.Join(err, remoteErr)
		}
		return nil
	}
	// Otherwise a push from here would land in the user's copy.
	url, err := in(twin).optional(ctx, "config", "--get", "remote.origin.url")
	if url == "" || !exists(s.parent, s.path, ".git") {
		return err
	}
	return in(filepath.Join(s.parent, s.path)).run(ctx, "config", "--", "remote.origin.url", url)
}

// clone leaves the folder empty if it fails, since a half-made submodule would look like the agent's change.
func (s submodule) clone(ctx context.Context, config ...string) error {
	folder := filepath.Join(s.parent, s.path)
	store, err := in(s.parent).line(ctx, "rev-parse", "--path-format=absolute", "--git-path", "modules/"+s.name)
	if err != nil {
		return err
	}
	fresh := !exists(store)
	// With --init instead, git would write to the configuration that the user's checkout shares.
	update := in(s.parent).within(slowTimeout).withConfig(config...).withConfig("submodule." + s.name + ".active=true")
	if err := update.run(ctx, "submodule", "--quiet", "update", "--", literal(s.path)[0]); err != nil {
		if fresh {
			err = errors.Join(err, removeTree(store))
		}
		return errors.Join(err, removeTree(folder), os.Mkdir(folder, 0o750))
	}
	if !fresh || !exists(folder, ".git") {
		return nil
	}
	return in(folder).withoutHooks().run(ctx, "update-ref", pinnedRef, "HEAD")
}

// unpushedSubmodules lists the git directories that would go with the worktree and hold commits that no remote has.
func (c checkout) unpushedSubmodules(ctx context.Context) ([]string, error) {
	stores, err := moduleStores(filepath.Join(c.gitDir, "modules"))
	if err != nil {
		return nil, fmt.Errorf("list submodules: %w", err)
	}
	if exists(c.path) {
		links, err := gitlinks(ctx, c.path)
		if err != nil {
			return nil, err
		}
		for _, link := range links {
			if store := filepath.Join(c.path, link, ".git"); exists(store, "HEAD") {
				stores = append(stores, store)
			}
		}
	}
	var unpushed []string
	for _, store := range stores {
		// The store's own working folder may be gone, and git would insist on entering it.
		own, err := in(store).withEnv("GIT_DIR=.", "GIT_WORK_TREE=.").
			line(ctx, "rev-list", "--max-count=1", "--exclude=refs/tags/*", "--all", "--not", "--remotes")
		if err != nil {
			return nil, err
		}
		if own != "" {
			unpushed = append(unpushed, store)
		}
	}
	return unpushed, nil
}

// moduleStores finds the git directories at or below dir. Submodules nest, and their names may hold slashes.
func moduleStores(dir string) ([]string, error) {
	if exists(dir, "HEAD") && exists(dir, "objects") {
		nested, err := moduleStores(filepath.Join(dir, "modules"))
		return append(nested, dir), err
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var stores []string
	for _, entry := range entries {
		if entry.IsDir() {
			found, err := moduleStores(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			stores = append(stores, found...)
		}
	}
	return stores, nil
}
