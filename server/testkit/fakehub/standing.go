package fakehub

import "strconv"

func (h *Hub) standing(p *Pull, _ variables) object {
	node := h.mergeState(p, variables{})
	// The list ends at GitHub's limit, even when that is short of the head.
	last := p.Commits[min(len(p.Commits), commitLimit)-1]
	node["baseRefName"] = p.Base
	node["commits"] = object{"nodes": []object{{"commit": h.commitNode(last, "")}}}
	node["reviewThreads"] = connection(h.threadNodes(p), "")
	node["latestOpinionatedReviews"] = connection(h.reviewNodes(p), "")
	return node
}

// connection is the page of nodes that follows a cursor.
func connection(nodes []object, after string) object {
	start, _ := strconv.Atoi(after)
	end := min(start+pageSize, len(nodes))
	return object{
		"nodes":    append([]object{}, nodes[min(start, end):end]...),
		"pageInfo": object{"hasNextPage": end < len(nodes), "endCursor": strconv.Itoa(end)},
	}
}
