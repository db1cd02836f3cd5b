package git

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"switchyard/server/errs"
)

var (
	// ErrBranchMoved is a branch that is no longer at the commit that was expected.
	ErrBranchMoved = errors.New("the branch has moved")
	// ErrBranchInUse is a branch that is checked out, rebased or bisected somewhere.
	ErrBranchInUse = errors.New("the branch is checked out")
)

// CurrentBranch is the branch of the user's checkout, or "" when it is detached.
func (r *Repo) CurrentBranch(ctx context.Context) (string, error) { return r.git().branch(ctx) }

func (c call) branch(ctx context.Context) (string, error) {
	ref, err := c.optional(ctx, "symbolic-ref", "--quiet", "HEAD")
	return strings.TrimPrefix(ref, branchRefs), err
}

// DefaultBranch is what origin/HEAD names, else the current branch, else the first of main, master and trunk.
func (r *Repo) DefaultBranch(ctx context.Context) (string, error) {
	// Unlike symbolic-ref, this passes over an origin/HEAD whose target was renamed away.
	target, err := r.git().line(ctx, "for-each-ref", "--format=%(symref)", originRefs+"HEAD")
	if branch, ok := strings.CutPrefix(target, originRefs); ok || err != nil {
		return branch, err
	}
	if branch, err := r.CurrentBranch(ctx); branch != "" || err != nil {
		return branch, err
	}
	known, err := r.branchesEverywhere(ctx)
	if err != nil {
		return "", err
	}
	for _, branch := range []string{"main", "master", "trunk"} {
		if slices.Contains(known, branch) {
			return branch, nil
		}
	}
	return "", errs.Refusal("base_missing", errs.Args{"Branch": "main"})
}

// Branches lists the local branches by name.
func (r *Repo) Branches(ctx context.Context) ([]string, error) {
	return r.git().lines(ctx, "for-each-ref", "--format=%(refname:lstrip=2)", branchRefs)
}

func (r *Repo) branchesEverywhere(ctx context.Context) ([]string, error) {
	local, err := r.Branches(ctx)
	if err != nil {
		return nil, err
	}
	remote, err := r.git().lines(ctx, "for-each-ref", "--format=%(refname:lstrip=3)", "refs/remotes/")
	return append(local, remote...), err
}

// FreeBranch gives the first of name, name-2, name-3… that is not reserved and can be created here and on remotes.
// If a branch stands where name needs a folder, dashes take the place of the slashes.
func (r *Repo) FreeBranch(ctx context.Context, name string, reserved []string) (string, error) {
	if err := checkBranch(name); err != nil {
		return "", err
	}
	taken, err := r.branchesEverywhere(ctx)
	if err != nil {
		return "", err
	}
	taken = append(taken, reserved...)
	// Refs are files, and on macOS names that differ only by case are the same file.
	for i := range taken {
		taken[i] = strings.ToLower(taken[i])
	}
	if slices.ContainsFunc(taken, func(other string) bool { return inside(other, strings.ToLower(name)) }) {
		name = strings.ReplaceAll(name, "/", "-")
	}
	for n, candidate := 2, name; ; n++ {
		folded := strings.ToLower(candidate)
		if !slices.ContainsFunc(taken, func(other string) bool { return other == folded || inside(folded, other) }) {
			return candidate, nil
		}
		candidate = fmt.Sprintf("%s-%d", name, n)
	}
}

// DeleteBranch removes a branch that is still at sha and not in use. One that is already gone is no error.
func (r *Repo) DeleteBranch(ctx context.Context, branch, sha string) error {
	if err := errors.Join(checkBranch(branch), checkSHA(sha)); err != nil {
		return err
	}
	tip, err := r.Tip(ctx, branchRefs+branch)
	if err != nil || tip == "" {
		return err
	}
	if tip != sha {
		return fmt.Errorf("delete %s: %w", branch, ErrBranchMoved)
	}
	folder, err := r.CheckoutOf(ctx, branch)
	if err != nil {
		return err
	}
	if folder != "" {
		return fmt.Errorf("delete %s: %w in %s", branch, ErrBranchInUse, folder)
	}
	err = r.git().run(ctx, "update-ref", "--no-deref", "-d", branchRefs+branch, sha)
	if said(err, "but expected") {
		return fmt.Errorf("%w: %w", ErrBranchMoved, err)
	}
	return err
}
