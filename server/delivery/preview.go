package delivery

import (
	"context"

	"switchyard/db"
	"switchyard/server/git"
)

// Preview is the exact consequence of an action, for the person to confirm.
type Preview struct {
	// Commits is how far a merge moves the base, and Checkout the folder whose files change with it.
	Commits  int
	Checkout string
	Verify   string
	// Unpushed counts the base's own commits that a pull request would carry along.
	Unpushed    int
	Uncommitted bool
}

// Preview looks at the repository as it is now. It changes nothing.
func (s *Service) Preview(ctx context.Context, d *db.Delivery, action Action) (preview Preview, err error) {
	if action == Discard {
		return Preview{Uncommitted: hasUncommitted(ctx, d)}, nil
	}
	repo, err := openRepo(ctx, d)
	if err != nil {
		return preview, err
	}
	switch action {
	case CreatePR:
		preview.Unpushed, err = unpushed(ctx, repo, d)
	case MergeLocal:
		return s.previewMerge(ctx, repo, d)
	}
	return preview, err
}

func (s *Service) previewMerge(ctx context.Context, repo *git.Repo, d *db.Delivery) (Preview, error) {
	settings, err := s.Projects.Settings(ctx, d.ProjectID)
	if err != nil {
		return Preview{}, err
	}
	_, onto, err := planAdvance(ctx, repo, d)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{Verify: settings.Verify, Uncommitted: hasUncommitted(ctx, d)}
	seen := map[string]bool{}
	for _, unit := range changedUnits(d) {
		const most = 100_000
		commits, err := repo.Commits(ctx, onto, unit.FinalSHA, most)
		if err != nil {
			return Preview{}, err
		}
		for _, commit := range commits {
			seen[commit.SHA] = true
		}
		if len(commits) > 0 {
			preview.Commits++ // its merge commit
		}
	}
	preview.Commits += len(seen)
	preview.Checkout, err = repo.CheckoutOf(ctx, d.BaseBranch)
	return preview, err
}

func unpushed(ctx context.Context, repo *git.Repo, d *db.Delivery) (int, error) {
	published, err := repo.Tip(ctx, "refs/remotes/"+remote+"/"+d.BaseBranch)
	if err != nil || published == "" || d.IsContinuation {
		return 0, err
	}
	base, err := newestBase(ctx, repo, d.Included())
	if err != nil {
		return 0, err
	}
	return repo.CountCommits(ctx, published, base)
}
