package fakehub

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

func unprocessable(format string, args ...any) *refusal {
	return &refusal{"UNPROCESSABLE", fmt.Sprintf(format, args...)}
}

func (h *Hub) create(v variables) (object, *refusal) {
	in := v.Input
	if in.RepositoryID != h.baseOwner {
		h.t.Errorf("a pull request was opened in the repository of %s, not of %s", in.RepositoryID, h.baseOwner)
		return nil, unprocessable("Pull requests live elsewhere")
	}
	pull := &Pull{Title: in.Title, Body: in.Body, Draft: in.Draft, HeadOwner: h.baseOwner, Head: in.HeadRefName, Base: in.BaseRefName}
	if owner, branch, ok := strings.Cut(in.HeadRefName, ":"); ok {
		pull.HeadOwner, pull.Head = strings.ToLower(owner), branch
	}
	if refused := h.open(pull); refused != nil {
		return nil, refused
	}
	return object{OpCreate: object{"pullRequest": object{"id": strconv.Itoa(pull.Number), "url": pull.URL}}}, nil
}

func (h *Hub) open(p *Pull) *refusal {
	switch {
	case utf8.RuneCountInString(p.Title) > 256:
		return unprocessable("Title is too long (maximum is 256 characters)")
	case utf8.RuneCountInString(p.Body) > 65536:
		return unprocessable("Body is too long (maximum is 65536 characters)")
	case p.Draft && h.noDrafts:
		return unprocessable("Draft pull requests are not supported in this repository.")
	case h.tip(h.baseOwner, p.Base) == "":
		return unprocessable("Base sha can't be blank, Base ref must be a branch")
	case h.tip(p.HeadOwner, p.Head) == "":
		return unprocessable("Head sha can't be blank, Head ref must be a branch")
	case h.duplicates(p):
		return unprocessable("A pull request already exists for %s:%s.", p.HeadOwner, p.Head)
	}
	p.Number = len(h.pulls) + 1
	if !h.follow(p, h.tip(p.HeadOwner, p.Head)) {
		return unprocessable("No commits between %s and %s", p.Base, p.Head)
	}
	p.State, p.URL = Open, fmt.Sprintf("%s/pull/%d", webURL(h.baseOwner), p.Number)
	h.pulls = append(h.pulls, p)
	return nil
}

func (h *Hub) duplicates(p *Pull) bool {
	for _, other := range h.pulls {
		if other != p && other.State == Open && other.HeadOwner == p.HeadOwner && other.Head == p.Head && other.Base == p.Base {
			return true
		}
	}
	return false
}

// mutate answers with the id alone, because gh rejects a field that it did not ask for.
func mutate(field string, change func(*Hub, *Pull) *refusal) func(*Hub, variables) (object, *refusal) {
	return func(h *Hub, v variables) (object, *refusal) {
		id := v.Input.PullRequestID
		number, _ := strconv.Atoi(id)
		pull := h.pull(h.baseOwner, number)
		if pull == nil {
			return nil, &refusal{"NOT_FOUND", fmt.Sprintf("Could not resolve to a node with the global id of '%s'", id)}
		}
		return object{field: object{"pullRequest": object{"id": id}}}, change(h, pull)
	}
}

func (h *Hub) ready(p *Pull) *refusal {
	if p.State != Open {
		return unprocessable("Pull request is closed")
	}
	p.Draft = false
	return nil
}

func (h *Hub) close(p *Pull) *refusal {
	if p.State == Merged {
		return unprocessable("Could not close the pull request.")
	}
	p.State = Closed
	return nil
}

// reopen needs the head to be there, and not rewritten since the pull request was closed.
func (h *Hub) reopen(p *Pull) *refusal {
	if p.State == Merged || h.duplicates(p) || !h.contains(p.HeadOwner, p.Head, p.HeadSHA) {
		return unprocessable("Could not open the pull request.")
	}
	p.State = Open
	return nil
}
