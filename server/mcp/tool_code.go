package mcp

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"switchyard/server/errs"
	"switchyard/server/git"
)

const usualLines = 500

type text struct {
	Text string `json:"text"`
	more
}

func textOf(page git.Lines, err error) (text, error) {
	return text{strings.Join(page.Lines, "\n"), more{page.Next}}, err
}

// base finds the commit that a ticket started now would begin from.
func (s *Server) base(ctx context.Context, in inProject) (*git.Repo, string, error) {
	of, err := s.project(ctx, in)
	if err != nil {
		return nil, "", err
	}
	repo, err := git.Open(ctx, of.Path)
	if errors.Is(err, git.ErrNotRepository) {
		err = errs.New(errs.Refused, "not_a_repository", "%s is not in a git repository, and only committed code can be read.", of.Name)
	}
	if err != nil {
		return nil, "", err
	}
	settings, err := s.Projects.Settings(ctx, of.ID)
	if err == nil && settings.BaseBranch == "" {
		settings.BaseBranch, err = repo.DefaultBranch(ctx)
	}
	if err != nil {
		return nil, "", err
	}
	base, err := repo.ResolveBase(ctx, settings.BaseBranch)
	return repo, base.SHA, err
}

func checkPath(path string) error {
	if path != "" && (!filepath.IsLocal(path) || strings.ContainsRune(path, 0)) {
		return errs.Invalidf("path must lead down from the top of the repository, as src/app does, and %.200q does not. Leave it out for all files.", path)
	}
	return nil
}

type listFilesArgs struct {
	inProject
	Path string `json:"path,omitempty" jsonschema:"a folder, from the top of the repository"`
	paged
}

func (s *Server) listFiles(ctx context.Context, in listFilesArgs) (text, error) {
	repo, commit, err := s.base(ctx, in.inProject)
	if err = cmp.Or(err, checkPath(in.Path)); err != nil {
		return text{}, err
	}
	return textOf(repo.Files(ctx, commit, in.Path, int(in.Offset), in.limit(usualLines)))
}

type readFileArgs struct {
	inProject
	Path string `json:"path" jsonschema:"from the top of the repository"`
	paged
}

func (s *Server) readFile(ctx context.Context, in readFileArgs) (text, error) {
	repo, commit, err := s.base(ctx, in.inProject)
	if err != nil {
		return text{}, err
	}
	out, err := textOf(repo.FileLines(ctx, commit, in.Path, int(in.Offset), in.limit(usualLines)))
	if strings.ContainsRune(out.Text, 0) {
		return text{}, errs.Invalidf("%s is not a text file.", in.Path)
	}
	return out, err
}

type searchCodeArgs struct {
	inProject
	Pattern string `json:"pattern" jsonschema:"an extended regular expression, as for git grep -E"`
	Path    string `json:"path,omitempty" jsonschema:"the file or folder to search in"`
	paged
}

func (s *Server) searchCode(ctx context.Context, in searchCodeArgs) (text, error) {
	const usual = 100
	if strings.ContainsRune(in.Pattern, 0) {
		return text{}, errs.Invalidf("pattern cannot hold a NUL character.")
	}
	repo, commit, err := s.base(ctx, in.inProject)
	if err = cmp.Or(err, checkPath(in.Path)); err != nil {
		return text{}, err
	}
	return textOf(repo.Grep(ctx, commit, in.Pattern, in.Path, int(in.Offset), in.limit(usual)))
}
