package project

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

const (
	maxCompletions = 50
	maxScanned     = 20_000
)

// Complete gives up to 50 folders that continue a typed path, spelled as typed and ending in a slash.
func Complete(prefix string) []string {
	matches := []string{}
	if prefix = unquote(prefix); prefix == "" || prefix == "~" {
		prefix = "~/"
	}
	typedDir, start := filepath.Split(prefix)
	dir, ok := absolute(typedDir)
	if !ok {
		return matches
	}
	// Without O_DIRECTORY, opening a named pipe would wait for ever.
	folder, err := os.OpenFile(dir, os.O_RDONLY|syscall.O_DIRECTORY, 0)
	if err != nil {
		return matches
	}
	defer folder.Close()
	entries, _ := folder.ReadDir(maxScanned) // What was listed before a failure is still worth offering.
	for _, entry := range entries {
		name := entry.Name()
		hidden := start == "" && strings.HasPrefix(name, ".")
		if !hidden && strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) && isFolder(dir, entry) {
			matches = append(matches, typedDir+name+"/")
		}
	}
	slices.Sort(matches)
	return matches[:min(len(matches), maxCompletions)]
}

func isFolder(dir string, entry fs.DirEntry) bool {
	if entry.Type() != fs.ModeSymlink {
		return entry.IsDir()
	}
	target, err := os.Stat(filepath.Join(dir, entry.Name()))
	return err == nil && target.IsDir()
}
