package git

import (
	"bytes"
	"context"
	"strings"

	"switchyard/server/errs"
	"switchyard/server/proc"
)

// linesBudget is the bytes after which a page of lines ends early.
const linesBudget = 40 << 10

const fatalExit = 128

// Lines is one page of a text. A very long line is cut, and ends in an ellipsis.
type Lines struct {
	Lines []string
	// Next is the offset of the next page, and 0 at the end.
	Next int
}

// Files pages the paths that a commit has below a folder, or all of them for an empty one. Like FileLines and Grep it
// reads only the commit, so neither an untracked secret nor a link out of the checkout is within its reach.
func (r *Repo) Files(ctx context.Context, commit, dir string, offset, limit int) (Lines, error) {
	return r.page(ctx, offset, limit, append([]string{"ls-tree", "-r", "--name-only", "--end-of-options", commit, "--"}, below(dir)...))
}

// FileLines pages one file of a commit.
func (r *Repo) FileLines(ctx context.Context, commit, path string, offset, limit int) (Lines, error) {
	object := commit + ":" + strings.TrimPrefix(path, "./")
	if kind, _ := r.git().line(ctx, "cat-file", "-t", "--end-of-options", object); kind != "blob" {
		return Lines{}, errs.NotFoundf("The commit has no file %.200q. Give a path from the top of the repository.", path)
	}
	return r.page(ctx, offset, limit, []string{"cat-file", "blob", "--end-of-options", object})
}

// Grep pages the lines of a commit that match an extended regular expression, each as path:number:text.
func (r *Repo) Grep(ctx context.Context, commit, pattern, dir string, offset, limit int) (Lines, error) {
	args := []string{"grep", "-I", "--line-number", "--no-column", "--no-color", "--no-textconv", "--extended-regexp", "-e", pattern, commit, "--"}
	found, err := r.page(ctx, offset, limit, append(args, below(dir)...))
	switch proc.ExitCode(err) {
	case 1:
		return found, nil
	case fatalExit:
		return found, errs.Invalidf("The pattern or the path is not valid. %v", err)
	}
	for i, line := range found.Lines {
		found.Lines[i] = strings.TrimPrefix(line, commit+":")
	}
	return found, err
}

func below(dir string) []string {
	if dir == "" {
		return nil
	}
	return []string{dir}
}

func (r *Repo) page(ctx context.Context, offset, limit int, args []string) (Lines, error) {
	pager := &linePager{offset: offset, limit: limit}
	paged := r.git().withConfig("core.quotePath=false").withEnv("GIT_LITERAL_PATHSPECS=1")
	paged.stdout = pager
	err := paged.run(ctx, args...)
	if err == nil && len(pager.line) > 0 {
		_, err = pager.Write([]byte("\n"))
	}
	if pager.page.Next > 0 { // A full page closes the pipe, which is what stops git.
		err = nil
	}
	return pager.page, err
}

type linePager struct {
	offset, limit int
	page          Lines

	line       []byte
	seen, size int
}

func (p *linePager) Write(chunk []byte) (int, error) {
	for piece := range bytes.Lines(chunk) {
		text, whole := bytes.CutSuffix(piece, []byte("\n"))
		if p.line = append(p.line, text[:min(len(text), lineLimit+1-len(p.line))]...); !whole {
			break
		}
		line := string(p.line)
		if p.line, p.seen = p.line[:0], p.seen+1; p.seen <= p.offset {
			continue
		}
		if len(p.page.Lines) >= p.limit || p.size >= linesBudget {
			p.page.Next = p.seen - 1
			return 0, errPageFull
		}
		if len(line) > lineLimit {
			line = line[:lineLimit] + "…"
		}
		p.page.Lines, p.size = append(p.page.Lines, strings.ToValidUTF8(strings.TrimSuffix(line, "\r"), "\uFFFD")), p.size+len(line)
	}
	return len(chunk), nil
}
