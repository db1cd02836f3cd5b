package project

import "switchyard/server/home"

// Lists is what a home's two lists say, with what is wrong with either.
type Lists struct {
	Projects         []Project
	Stores, Problems []string
}

// ReadLists needs no server and no database, and changes nothing.
func ReadLists(h home.Home) Lists {
	s := New(h, nil, nil, nil, nil)
	read := s.read()
	lists := Lists{Stores: read.stores.folders}
	for _, path := range read.projects.folders {
		lists.Projects = append(lists.Projects, s.projectAt(path, read.projects.folders, lists.Stores))
	}
	for _, problem := range []string{read.projects.problem, read.stores.problem} {
		if problem != "" {
			lists.Problems = append(lists.Problems, problem)
		}
	}
	return lists
}
