package delivery

import (
	"cmp"
	"context"
	"slices"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
)

// File is one changed file of one unit.
type File struct {
	git.FileChange
	Unit int `json:"unit"`
}

// Diff lists what a delivery's included units changed.
func (s *Service) Diff(ctx context.Context, id string) ([]File, error) {
	d, repo, err := s.withRepo(ctx, id)
	if err != nil {
		return nil, err
	}
	files := []File{}
	for i, unit := range d.Units {
		if unit.LetGo {
			continue
		}
		_, changes, err := changesOf(ctx, repo, unit)
		if err != nil {
			return nil, err
		}
		for _, change := range changes {
			files = append(files, File{change, i})
		}
	}
	return files, nil
}

// Patch gives one page of one file's changed lines.
func (s *Service) Patch(ctx context.Context, id string, unitIndex int, path string, offset, limit int) (git.Patch, error) {
	d, repo, err := s.withRepo(ctx, id)
	if err != nil {
		return git.Patch{}, err
	}
	missing := errs.NotFoundf("This delivery does not change %s.", path)
	if unitIndex < 0 || unitIndex >= len(d.Units) {
		return git.Patch{}, missing
	}
	work, changes, err := changesOf(ctx, repo, d.Units[unitIndex])
	if err != nil {
		return git.Patch{}, err
	}
	at := slices.IndexFunc(changes, func(change git.FileChange) bool { return change.Path == path })
	if at < 0 {
		return git.Patch{}, missing
	}
	return repo.Patch(ctx, d.Units[unitIndex].BaseSHA, work, changes[at], offset, limit)
}

// changesOf compares the base with the settled commit or, where there is none, with the work as it stands.
func changesOf(ctx context.Context, repo *git.Repo, unit *db.Unit) (work string, changes []git.FileChange, err error) {
	work = cmp.Or(unit.FinalSHA, unit.SavedSnapshot, unit.TipSHA)
	live := unit.WorktreeState == db.WorktreeInUse || unit.WorktreeState == db.WorktreeKept
	if unit.FinalSHA == "" && live && exists(unit.Worktree) {
		if work, err = repo.WorkingTree(ctx, worktreeOf(unit)); err != nil {
			return "", nil, err
		}
	}
	changes, err = repo.Changes(ctx, unit.BaseSHA, work)
	return work, changes, err
}

func (s *Service) withRepo(ctx context.Context, id string) (*db.Delivery, *git.Repo, error) {
	d, err := s.DB.Delivery(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	repo, err := openRepo(ctx, d)
	return d, repo, err
}
