package review

import "strings"

// Branch is a run of a view's Files that lie in one folder, whose path with its slash is Depth bytes long.
type Branch struct{ Start, End, Depth int }

// Node is a file or a folder of the tree. A file's Branch holds only itself.
type Node struct {
	Branch
	Name   string
	Folder bool
}

// Children lists up to limit nodes of a branch, and gives the part of it that is left. A folder that holds only another
// is one node with it.
func Children(files []File, of Branch, limit int) (nodes []Node, rest Branch) {
	rest = Branch{max(of.Start, 0), min(of.End, len(files)), max(of.Depth, 0)}
	for rest.Start < rest.End && len(nodes) < limit {
		path := files[rest.Start].Path
		depth := min(rest.Depth, len(path))
		node := Node{Branch: Branch{rest.Start, rest.Start + 1, depth}, Name: path[depth:]}
		if slash := strings.IndexByte(node.Name, '/'); slash >= 0 {
			for node.End < rest.End && strings.HasPrefix(files[node.End].Path, path[:depth+slash+1]) {
				node.End++
			}
			node.Depth = strings.LastIndexByte(path[:commonPrefix(path, files[node.End-1].Path)], '/') + 1
			node.Name, node.Folder = path[depth:node.Depth-1], true
		}
		nodes, rest.Start = append(nodes, node), node.End
	}
	return nodes, rest
}

// Matches lists up to limit files, from start on, whose path holds every word of the query in any case. next is where
// to go on, and 0 at the end.
func Matches(files []File, query string, start, limit int) (nodes []Node, next int) {
	words := strings.Fields(strings.ToLower(query))
	for i := max(start, 0); i < len(files); i++ {
		path, all := strings.ToLower(files[i].Path), true
		for _, word := range words {
			all = all && strings.Contains(path, word)
		}
		if all && len(nodes) == limit {
			return nodes, i
		} else if all {
			nodes = append(nodes, Node{Branch: Branch{Start: i, End: i + 1}, Name: files[i].Path})
		}
	}
	return nodes, 0
}

func commonPrefix(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
