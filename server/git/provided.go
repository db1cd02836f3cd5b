package git

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2"
)

// providedRecord is in a worktree's git directory, so it goes with the worktree and never becomes an object.
const providedRecord = "switchyard-provided"

// provided is what was put in a worktree for the agent, and so is not its work. Whatever it fails to match counts as work.
type provided struct {
	// Copies has the digest of each of the overlay's files, and Setup the state of each path that setup changed.
	Copies map[string]string `json:"copies"`
	Setup  map[string]string `json:"setup"`
	// Attempt names a setup that has begun, and Work lists the paths that held work before it.
	Attempt string   `json:"attempt"`
	Work    []string `json:"work"`
}

func (c checkout) provided() (provided, error) {
	p := provided{Copies: map[string]string{}, Setup: map[string]string{}}
	content, err := os.ReadFile(filepath.Join(c.gitDir, providedRecord))
	if errors.Is(err, fs.ErrNotExist) {
		return p, nil
	}
	if err == nil {
		err = json.Unmarshal(content, &p)
	}
	return p, err
}

func (c checkout) recordProvided(p provided) error {
	content, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return renameio.WriteFile(filepath.Join(c.gitDir, providedRecord), content, 0o600)
}

func (c checkout) recordCopies(names []string) error {
	p, err := c.provided()
	if err != nil {
		return err
	}
	for _, name := range names {
		p.Copies[name] = c.digest(name)
	}
	return c.recordProvided(p)
}

// digest tells a file's states apart. It is "" for a folder, and for what cannot be read.
func (c checkout) digest(name string) string {
	name = filepath.Join(c.path, name)
	if !exists(name) {
		return "absent"
	}
	if target, err := os.Readlink(name); err == nil {
		return "link " + target
	}
	info, err := os.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return fmt.Sprintf("%o %x", info.Mode()&0o100, sum.Sum(nil))
}

// state includes the index's side, since going back to setup's content after another was committed is a change.
func (c checkout) state(e edit) string {
	if digest := c.digest(e.path); digest != "" {
		return e.indexed.id + " " + digest
	}
	return ""
}

func (c checkout) asCopied(p provided, name string) bool {
	return p.Copies[name] != "" && p.Copies[name] == c.digest(name)
}

// asSetUp is false for a staged file, which someone has chosen to deliver.
func (c checkout) asSetUp(p provided, e edit) bool {
	return !e.staged && p.Setup[e.path] != "" && p.Setup[e.path] == c.state(e)
}

// workEdits is allEdits without those that are still as setup left them.
func (c checkout) workEdits(ctx context.Context, git call) ([]edit, error) {
	p, err := c.provided()
	if err != nil {
		return nil, err
	}
	edits, err := git.allEdits(ctx)
	return slices.DeleteFunc(edits, func(e edit) bool { return c.asSetUp(p, e) }), err
}

// SetUp calls setup, and records what it changed in the worktree, whether it succeeded or not. A repeat of the same
// attempt after a crash also takes in what the first call wrote.
func (r *Repo) SetUp(ctx context.Context, path, attempt string, setup func() error) error {
	tree, err := r.worktreeAt(ctx, path)
	if err != nil {
		return err
	}
	p, err := tree.provided()
	if err != nil {
		return err
	}
	if p.Attempt != attempt {
		edits, err := tree.workEdits(ctx, tree.git())
		if err != nil {
			return err
		}
		touched := slices.AppendSeq(pathsWhere(edits, func(edit) bool { return true }), maps.Keys(p.Copies))
		p.Attempt, p.Work = attempt, slices.DeleteFunc(touched, func(name string) bool { return tree.asCopied(p, name) })
		if err := tree.recordProvided(p); err != nil {
			return err
		}
	}
	failure := setup()
	return errors.Join(failure, tree.recordSetup(context.WithoutCancel(ctx), p))
}

func (c checkout) recordSetup(ctx context.Context, p provided) error {
	edits, err := c.git().allEdits(ctx)
	if err != nil {
		return err
	}
	work := newPathSet(p.Work)
	for name := range p.Copies {
		if !work[name] {
			p.Copies[name] = c.digest(name)
		}
	}
	for _, e := range edits {
		if _, copied := p.Copies[e.path]; !copied && !work[e.path] {
			p.Setup[e.path] = c.state(e)
		}
	}
	p.Attempt, p.Work = "", nil
	return c.recordProvided(p)
}

// SetupChanges lists the paths that setup changed and git does not ignore, and those of them that are still as it left
// them and in no commit.
func (r *Repo) SetupChanges(ctx context.Context, path string) (all, untouched []string, err error) {
	tree, err := r.worktreeAt(ctx, path)
	if err != nil {
		return nil, nil, err
	}
	p, err := tree.provided()
	if err != nil || len(p.Setup) == 0 {
		return nil, nil, err
	}
	edits, err := tree.git().allEdits(ctx)
	return slices.Sorted(maps.Keys(p.Setup)), pathsWhere(edits, func(e edit) bool { return tree.asSetUp(p, e) }), err
}
