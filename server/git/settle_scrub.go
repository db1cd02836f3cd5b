package git

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"switchyard/server/errs"
)

// scrub rewrites the commits since initialSHA so that none changes an excluded path, and gives the branch's new tip.
// A commit that needs no change keeps its id. The files stay on disk.
func (r *Repo) scrub(ctx context.Context, tree checkout, initialSHA string, excluded pathSet) (string, error) {
	if len(excluded) == 0 || tree.head == initialSHA {
		return tree.head, nil
	}
	rows, err := r.unitCommits(ctx, tree, initialSHA)
	if err != nil {
		return "", err
	}
	rewritten := map[string]string{}
	for _, row := range rows {
		ids := strings.Fields(row)
		commit, parents := ids[0], slices.Clone(ids[1:])
		for i, parent := range parents {
			parents[i] = cmp.Or(rewritten[parent], parent)
		}
		if rewritten[commit], err = r.scrubCommit(ctx, tree, commit, parents, !slices.Equal(parents, ids[1:]), excluded); err != nil {
			return "", err
		}
	}
	tip := cmp.Or(rewritten[tree.head], tree.head)
	if tip == tree.head {
		return tip, nil
	}
	if err := r.SetRef(ctx, ownRefs+"originals/"+tree.head, tree.head); err != nil {
		return "", err
	}
	if err := tree.git().run(ctx, "update-ref", "-m", "Leave out local files", branchRefs+tree.branch, tip, tree.head); err != nil {
		return "", err
	}
	return tip, tree.git().run(ctx, "reset", "--quiet", "--mixed")
}

// unitCommits lists the unit's own commits, each with its parents, oldest first. Those that it merged in from the user's
// branch or the default one are not its own: they may well change the store.
func (r *Repo) unitCommits(ctx context.Context, tree checkout, initialSHA string) ([]string, error) {
	current, err := r.CurrentBranch(ctx)
	if err != nil {
		return nil, err
	}
	usual, err := r.DefaultBranch(ctx)
	if err != nil && !errs.Is(err, "base_missing") {
		return nil, err
	}
	args := []string{"rev-list", "--reverse", "--topo-order", "--parents", "--ignore-missing", tree.head, "^" + initialSHA}
	for _, branch := range []string{current, usual} {
		if branch != "" && branch != tree.branch {
			args = append(args, "^"+branchRefs+branch, "^"+originRefs+branch)
		}
	}
	return r.git().lines(ctx, append(args, "--")...)
}

func (r *Repo) scrubCommit(ctx context.Context, tree checkout, commit string, parents []string, reparented bool, excluded pathSet) (string, error) {
	strays, err := r.strays(ctx, commit, parents, excluded)
	if err != nil || len(strays) == 0 && !reparented {
		return commit, err
	}
	files, err := tree.onScratchIndex(ctx, func(scratch call) error {
		if err := scratch.run(ctx, "read-tree", commit); err != nil || len(strays) == 0 {
			return err
		}
		return scratch.indexOldSides(ctx, strays)
	})
	if err != nil {
		return "", err
	}
	if len(parents) == 1 {
		if empty, err := r.sameTree(ctx, parents[0], files); empty || err != nil {
			return parents[0], err
		}
	}
	original, err := r.git().line(ctx, "rev-list", "--max-count=1", "--no-commit-header", "--encoding=UTF-8", "--format=%an%x00%ae%x00%aI%x00%B", commit, "--")
	if err != nil {
		return "", err
	}
	sign, err := tree.git().signs(ctx)
	if err != nil {
		return "", err
	}
	f := strings.SplitN(original, "\x00", 4)
	return tree.git().withEnv("GIT_AUTHOR_NAME="+f[0], "GIT_AUTHOR_EMAIL="+f[1], "GIT_AUTHOR_DATE="+f[2]).
		commitTree(ctx, files, parents, f[3], sign)
}

// strays are the excluded paths in which a commit differs from every parent, as changes from the first.
func (r *Repo) strays(ctx context.Context, commit string, parents []string, excluded pathSet) ([]delta, error) {
	if len(parents) == 0 {
		empty, err := r.git().line(ctx, "hash-object", "-t", "tree", "--stdin")
		if err != nil {
			return nil, err
		}
		parents = []string{empty}
	}
	var strays []delta
	for i, parent := range parents {
		deltas, err := r.git().deltas(ctx, parent, commit)
		if err != nil {
			return nil, fmt.Errorf("look for local files in %s: %w", commit, err)
		}
		if i == 0 {
			strays = deltas
		}
		differing := newPathSet(deltaPaths(deltas))
		strays = slices.DeleteFunc(strays, func(d delta) bool { return !differing[d.path] || !excluded.covers(d.path) })
	}
	return strays, nil
}
