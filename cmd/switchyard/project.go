package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"switchyard/server/errs"
	"switchyard/server/home"
	"switchyard/server/project"
)

// absolute reads a path as the caller means it. The server has another current folder.
func absolute(path string) (string, error) {
	path, err := home.Expand(path)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

// chooseProject finds a project by id, by name or by a folder in it. No name means the current folder.
func chooseProject(all []project.Project, name string) (project.Project, error) {
	var names []string
	for _, p := range all {
		if name == p.ID || name == p.Name {
			return p, nil
		}
		names = append(names, p.Name)
	}
	dir, err := absolute(cmp.Or(name, "."))
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	var nearest project.Project
	longest := 0
	for _, p := range all {
		root, _ := filepath.EvalSymlinks(p.Path) // A project whose disk is away holds no folder.
		if err == nil && len(root) > longest && strings.HasPrefix(dir+"/", strings.TrimSuffix(root, "/")+"/") {
			nearest, longest = p, len(root)
		}
	}
	if longest > 0 {
		return nearest, nil
	}
	fault := "This folder is in no project."
	if name != "" {
		fault = fmt.Sprintf("There is no project %q.", name)
	}
	if len(all) == 0 {
		return nearest, errs.NotFoundf("%s Add one with `switchyard add PATH`.", fault)
	}
	return nearest, errs.NotFoundf("%s Add one with `switchyard add PATH`, or give --project with one of: %s.", fault, strings.Join(names, ", "))
}
