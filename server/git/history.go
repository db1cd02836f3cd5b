package git

import (
	"context"
	"io/fs"
	"strconv"
	"strings"

	"switchyard/server/errs"
	"switchyard/server/proc"
)

const fileLimitMiB = 4

// Commit is one line of a history.
type Commit struct {
	SHA     string `json:"sha"`
	Subject string `json:"subject"`
}

// IsAncestor reports whether descendant is, or contains, ancestor.
func (r *Repo) IsAncestor(ctx context.Context, ancestor, descendant string) (bool, error) {
	return r.git().holds(ctx, "merge-base", "--is-ancestor", "--end-of-options", ancestor, descendant)
}

// MergeBase is the best common ancestor, or "" for unrelated histories.
func (r *Repo) MergeBase(ctx context.Context, a, b string) (string, error) {
	return r.git().optional(ctx, "merge-base", "--end-of-options", a, b)
}

// CountCommits counts what to has and from lacks.
func (r *Repo) CountCommits(ctx context.Context, from, to string) (int, error) {
	count, err := r.git().line(ctx, "rev-list", "--count", "--end-of-options", to, "^"+from, "--")
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(count)
}

// sameTree reports whether two commits or trees hold the same files.
func (r *Repo) sameTree(ctx context.Context, a, b string) (bool, error) {
	return r.git().holds(ctx, "diff-tree", "--quiet", "-r", "--ignore-submodules=none", "--end-of-options", a, b, "--")
}

// Commits lists what to has and from lacks, newest first. A limit of 0 lists all.
func (r *Repo) Commits(ctx context.Context, from, to string, limit int) ([]Commit, error) {
	if limit == 0 {
		limit = -1
	}
	rows, err := r.git().lines(ctx, "rev-list", "--topo-order", "--no-commit-header", "--encoding=UTF-8", "--format=%H %s",
		"--max-count="+strconv.Itoa(limit), "--end-of-options", to, "^"+from, "--")
	commits := make([]Commit, len(rows))
	for i, row := range rows {
		sha, subject, _ := strings.Cut(row, " ")
		commits[i] = Commit{SHA: sha, Subject: proc.Text(subject)}
	}
	return commits, err
}

// ReadFile reads a file of up to 4 MiB, named from the top of the repository, as it is in a commit.
func (r *Repo) ReadFile(ctx context.Context, sha, path string) ([]byte, error) {
	missing := &fs.PathError{Op: "read", Path: path, Err: fs.ErrNotExist}
	if !fs.ValidPath(path) || path == "." {
		return nil, missing
	}
	entry, err := r.git().line(ctx, "ls-tree", "--long", "--end-of-options", sha, literal(path)[0])
	if err != nil {
		return nil, err
	}
	fields := strings.Fields(entry) // mode, type, id, size, name
	if len(fields) < 4 || fields[1] != "blob" {
		return nil, missing
	}
	if size, _ := strconv.Atoi(fields[3]); size > fileLimitMiB<<20 {
		return nil, errs.New(errs.TooLarge, "too_large", "%s is larger than %d MiB. Open it in your editor.", path, fileLimitMiB)
	}
	content, err := r.git().output(ctx, "cat-file", "blob", fields[2])
	if err != nil {
		return nil, err
	}
	return []byte(content), nil
}
