package fakehub

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
)

const changesRequested = "CHANGES_REQUESTED"

type comment struct{ id, author, body, state string }

type review struct {
	pull int
	comment
}

type thread struct {
	id, path           string
	pull, line         int
	resolved, outdated bool
	comments           []comment
}

// AddThread starts a review thread on an open pull request, and returns its id. Here and in the other helpers, an
// author that ends in [bot] is an app, and an empty one is a deleted account.
func (h *Hub) AddThread(number int, author, path string, line int, body string) (id string) {
	h.t.Helper()
	h.mustBeOpen(number)
	h.locked(func() {
		id = fmt.Sprintf("PRRT_%d", h.nextID())
		h.threads = append(h.threads, &thread{id: id, pull: number, path: path, line: line})
	})
	h.Reply(id, author, body)
	return id
}

// Reply adds a comment to a thread.
func (h *Hub) Reply(threadID, author, body string) {
	h.t.Helper()
	h.editThread(threadID, func(t *thread) { t.comments = append(t.comments, h.newComment(author, body, "SUBMITTED")) })
}

// DraftReply adds a comment of gh's own user, in a review that they have not submitted.
func (h *Hub) DraftReply(threadID, body string) {
	h.t.Helper()
	h.editThread(threadID, func(t *thread) { t.comments = append(t.comments, h.newComment(Owner, body, "PENDING")) })
}

// Resolve marks a thread as resolved.
func (h *Hub) Resolve(threadID string) {
	h.t.Helper()
	h.editThread(threadID, func(t *thread) { t.resolved = true })
}

// Outdate marks a thread as being about a line that has changed since.
func (h *Hub) Outdate(threadID string) {
	h.t.Helper()
	h.editThread(threadID, func(t *thread) { t.outdated = true })
}

// RequestChanges replaces the author's verdict on a pull request. It does not block merging.
func (h *Hub) RequestChanges(number int, author, body string) {
	h.t.Helper()
	h.review(number, author, body, changesRequested)
}

// Approve replaces the author's verdict on a pull request.
func (h *Hub) Approve(number int, author string) {
	h.t.Helper()
	h.review(number, author, "Looks good.", "APPROVED")
}

func (h *Hub) review(number int, author, body, state string) {
	h.t.Helper()
	h.mustBeOpen(number)
	h.locked(func() {
		h.reviews = slices.DeleteFunc(h.reviews, func(r *review) bool { return r.pull == number && r.author == author })
		h.reviews = append(h.reviews, &review{number, h.newComment(author, body, state)})
	})
}

// mustBeOpen runs no git, so that a test can add hundreds of threads.
func (h *Hub) mustBeOpen(number int) {
	h.t.Helper()
	h.locked(func() {
		pull := h.pull(h.baseOwner, number)
		require.True(h.t, pull != nil && pull.State == Open, "no open pull request #%d", number)
	})
}

func (h *Hub) newComment(author, body, state string) comment {
	return comment{fmt.Sprintf("PRRC_%d", h.nextID()), author, body, state}
}

func (h *Hub) editThread(id string, change func(*thread)) {
	h.t.Helper()
	h.locked(func() {
		found := h.thread(id)
		require.NotNil(h.t, found, "no thread %s", id)
		change(found)
	})
}

func (h *Hub) thread(id string) *thread {
	if i := slices.IndexFunc(h.threads, func(t *thread) bool { return t.id == id }); i >= 0 {
		return h.threads[i]
	}
	return nil
}

func (h *Hub) moreThreads(p *Pull, v variables) object {
	return object{"reviewThreads": connection(h.threadNodes(p), v.After)}
}

func (h *Hub) moreReviews(p *Pull, v variables) object {
	return object{"latestOpinionatedReviews": connection(h.reviewNodes(p), v.After)}
}

func (h *Hub) moreComments(v variables) (object, *refusal) {
	found := h.thread(v.Thread)
	if found == nil {
		return nil, &refusal{"NOT_FOUND", fmt.Sprintf("Could not resolve to a node with the global id of '%s'", v.Thread)}
	}
	return object{"node": found.node(h.pull(h.baseOwner, found.pull), v.After)}, nil
}

func (h *Hub) threadNodes(p *Pull) (nodes []object) {
	for _, t := range h.threads {
		if t.pull == p.Number {
			nodes = append(nodes, t.node(p, ""))
		}
	}
	return nodes
}

func (h *Hub) reviewNodes(p *Pull) (nodes []object) {
	for _, r := range h.reviews {
		if r.pull == p.Number {
			nodes = append(nodes, r.node(p))
		}
	}
	return nodes
}

func (h *Hub) reviewDecision(p *Pull) (decision any) {
	for _, r := range h.reviews {
		if r.pull == p.Number && decision != changesRequested {
			decision = r.state
		}
	}
	return decision
}

func (t *thread) node(p *Pull, after string) object {
	var comments []object
	for _, c := range t.comments {
		node := c.node(p)
		node["diffHunk"] = fmt.Sprintf("@@ -0,0 +%d @@\n+line %[1]d of %s", t.line, t.path)
		comments = append(comments, node)
	}
	node := object{
		"id": t.id, "path": t.path, "line": t.line, "originalLine": t.line,
		"isResolved": t.resolved, "isOutdated": t.outdated, "comments": connection(comments, after),
	}
	if t.outdated {
		node["line"] = nil
	}
	return node
}

func (c comment) node(p *Pull) object {
	node := object{"id": c.id, "state": c.state, "body": c.body, "url": p.URL + "#" + c.id, "author": nil}
	if app, ok := strings.CutSuffix(c.author, "[bot]"); ok {
		node["author"] = object{"__typename": "Bot", "login": app}
	} else if c.author != "" {
		node["author"] = object{"__typename": "User", "login": c.author}
	}
	return node
}
