package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"switchyard/server/errs"
	"switchyard/server/home"
)

const (
	feltDir       = ".felt"
	maxPathLength = 4096
)

// absolute expands ~ and cleans a path, and reports whether the result is absolute.
func absolute(path string) (string, bool) {
	path, err := home.Expand(path)
	return filepath.Clean(path), err == nil && filepath.IsAbs(path)
}

// unquote drops the space and the quotes that come along with a pasted path.
func unquote(typed string) string {
	typed = strings.TrimSpace(typed)
	for _, quote := range []string{`"`, `'`} {
		if len(typed) > 1 && strings.HasPrefix(typed, quote) && strings.HasSuffix(typed, quote) {
			return typed[1 : len(typed)-1]
		}
	}
	return typed
}

// folderOf gives the folder that a typed path means, touching no file. A .felt means the folder that holds it.
func folderOf(typed string) (string, error) {
	path, ok := absolute(unquote(typed))
	switch {
	case len(path) > maxPathLength:
		return "", errs.Invalidf("not a directory: a path has at most %d bytes.", maxPathLength)
	case !ok:
		return "", errs.Invalidf("not a directory: %q is not a full path. Start it with / or ~/.", typed)
	case strings.ContainsRune(path, utf8.RuneError):
		return "", errs.Invalidf("not a directory: %q is not valid UTF-8. Rename the folder, or save the list as UTF-8.", typed)
	case filepath.Base(path) == feltDir:
		return filepath.Dir(path), nil
	}
	return path, nil
}

// resolve follows the links of a folder that is about to be registered.
func (s *Service) resolve(folder string) (string, error) {
	var info fs.FileInfo
	resolved, err := filepath.EvalSymlinks(folder)
	if err == nil {
		info, err = os.Stat(resolved)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", errs.Invalidf("not a directory: %s does not exist. Check the path, or create the folder first.", folder)
	case err != nil:
		return "", errs.Invalidf("not a directory: %s cannot be opened (%v).", folder, err)
	case !info.IsDir():
		return "", errs.Invalidf("not a directory: %s is a file. Give the folder that holds it.", folder)
	case strings.HasPrefix(resolved+"/", s.home.Worktrees()+"/"):
		return "", errs.Invalidf("%s is among Switchyard's own worktrees, which come and go. Add your checkout instead.", folder)
	}
	if reread, err := folderOf(resolved); err != nil || reread != resolved {
		return "", errs.Invalidf("A list cannot hold the name %q, which ends in a space or %s, or is not UTF-8. Rename the folder.", resolved, feltDir)
	}
	return resolved, nil
}

func sameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
