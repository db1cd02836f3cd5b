package git

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sort"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/cache"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/plumbing/storer"
	"github.com/go-git/go-git/v5/storage/filesystem"
)

var errNeedsGit = errors.New("only git's engine can merge this")

// store is go-git's view of the objects. It offers no refs, index or files, none of which go-git writes safely, and it
// goes stale when git repacks, so each merge opens its own.
type store struct {
	storer.EncodedObjectStorer
	io.Closer
}

// openStore goes around PlainOpen, which refuses sparse checkouts and other extensions that objects do not depend on.
func openStore(commonDir string) store {
	storage := filesystem.NewStorage(osfs.New(commonDir), cache.NewObjectLRUDefault())
	return store{storage, storage}
}

// mergeCommits gives the merged tree where it is certain to be git's: no path changed on both sides, and no deletion,
// which git could take for half of a rename. It declines the rest, and objects that it cannot find.
func (s store) mergeCommits(base, ours, theirs string) (tree string, merged bool) {
	var trees [3]plumbing.Hash
	for i, sha := range []string{base, ours, theirs} {
		commit, err := object.GetCommit(s, plumbing.NewHash(sha))
		if err != nil {
			return "", false
		}
		trees[i] = commit.TreeHash
	}
	if trees[0] == trees[1] {
		return trees[2].String(), true // With nothing new on our side, a rename has nothing to carry along.
	}
	if s.keepsPaths(trees[0], trees[1]) != nil || s.keepsPaths(trees[0], trees[2]) != nil {
		return "", false
	}
	hash, err := s.mergeTrees(trees[0], trees[1], trees[2])
	return hash.String(), err == nil
}

// entries reads a tree by name. The zero hash is a folder that does not exist.
func (s store) entries(hash plumbing.Hash) (map[string]object.TreeEntry, error) {
	entries := map[string]object.TreeEntry{}
	if hash.IsZero() {
		return entries, nil
	}
	tree, err := object.GetTree(s, hash)
	if err != nil {
		return nil, err
	}
	for _, entry := range tree.Entries {
		entries[entry.Name] = entry
	}
	return entries, nil
}

func isFolder(entry object.TreeEntry) bool { return entry.Mode == filemode.Dir }

// keepsPaths fails if side lacks a path that base has.
func (s store) keepsPaths(base, side plumbing.Hash) error {
	if base == side {
		return nil
	}
	before, beforeErr := s.entries(base)
	after, afterErr := s.entries(side)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return err
	}
	for name, was := range before {
		now, kept := after[name]
		if !kept || isFolder(was) != isFolder(now) {
			return errNeedsGit
		}
		if isFolder(was) {
			if err := s.keepsPaths(was.Hash, now.Hash); err != nil {
				return err
			}
		}
	}
	return nil
}

// mergeTrees relies on neither side having deleted anything.
func (s store) mergeTrees(base, ours, theirs plumbing.Hash) (plumbing.Hash, error) {
	original, baseErr := s.entries(base)
	merged, oursErr := s.entries(ours)
	incoming, theirsErr := s.entries(theirs)
	if err := errors.Join(baseErr, oursErr, theirsErr); err != nil {
		return plumbing.ZeroHash, err
	}
	for name, their := range incoming {
		was, our := original[name], merged[name]
		switch {
		case their == was || their == our:
		case our == was:
			merged[name] = their
		case isFolder(our) && isFolder(their):
			hash, err := s.mergeTrees(was.Hash, our.Hash, their.Hash)
			if err != nil {
				return plumbing.ZeroHash, err
			}
			merged[name] = object.TreeEntry{Name: name, Mode: filemode.Dir, Hash: hash}
		default:
			return plumbing.ZeroHash, errNeedsGit
		}
	}
	tree := &object.Tree{Entries: slices.Collect(maps.Values(merged))}
	sort.Sort(object.TreeEntrySorter(tree.Entries))
	return s.write(tree)
}

// writeCommit takes the identities as `git var` prints them.
func (s store) writeCommit(tree string, parents []string, author, committer, message string) (string, error) {
	commit := &object.Commit{TreeHash: plumbing.NewHash(tree), Message: message}
	commit.Author.Decode([]byte(author))
	commit.Committer.Decode([]byte(committer))
	for _, parent := range parents {
		commit.ParentHashes = append(commit.ParentHashes, plumbing.NewHash(parent))
	}
	hash, err := s.write(commit)
	if err != nil {
		return "", fmt.Errorf("write the merge commit: %w", err)
	}
	return hash.String(), nil
}

func (s store) write(o object.Object) (plumbing.Hash, error) {
	encoded := s.NewEncodedObject()
	if err := o.Encode(encoded); err != nil {
		return plumbing.ZeroHash, err
	}
	return s.SetEncodedObject(encoded)
}
