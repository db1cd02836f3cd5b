package worker

import (
	"io/fs"
	"os"
	"path/filepath"
)

// sweep removes the placeholders of a sandbox that was killed before it could, or they would be committed as work.
// They are empty and read-only, which nothing that git checks out is.
func (c claim) sweep() {
	top := topOf(c.Dir)
	for dir := c.Dir; len(c.Placeholders) > 0; dir = filepath.Dir(dir) {
		for _, pattern := range c.Placeholders {
			names, _ := fs.Glob(os.DirFS(dir), pattern) // Only a bad pattern fails.
			for _, name := range names {
				if info, err := os.Lstat(filepath.Join(dir, name)); err == nil && info.Size() == 0 && info.Mode() == 0o444 {
					discard(filepath.Join(dir, name))
				}
			}
		}
		if dir == top || dir == filepath.Dir(dir) {
			return
		}
	}
}

// topOf is the root of the checkout that holds dir, or dir itself when there is none.
func topOf(dir string) string {
	for top := dir; top != filepath.Dir(top); top = filepath.Dir(top) {
		if exists(filepath.Join(top, ".git")) {
			return top
		}
	}
	return dir
}
