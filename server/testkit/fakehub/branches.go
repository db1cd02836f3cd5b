package fakehub

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
)

// Tip is the commit at a branch of origin, or "" when there is no such branch.
func (h *Hub) Tip(branch string) string { return h.tip(Owner, branch) }

// ParentTip is Tip in the repository that origin is a fork of.
func (h *Hub) ParentTip(branch string) string { return h.tip(ParentOwner, branch) }

// PushCommit is a colleague's push of one file to origin, and returns the commit. A new branch starts from main.
func (h *Hub) PushCommit(branch, file, content string) string {
	h.t.Helper()
	work := h.checkout(Owner, branch)
	sha := work.Commit(file, content)
	work.Git("push", "--quiet", "origin", "HEAD:refs/heads/"+branch)
	return sha
}

// DeleteBranch removes a branch from origin, which closes its open pull requests.
func (h *Hub) DeleteBranch(branch string) {
	h.t.Helper()
	h.locked(func() {
		h.refresh()
		h.git(Owner).Git("update-ref", "-d", "refs/heads/"+branch)
		h.refresh()
	})
}

// checkout is a scratch clone at the branch, or at main when there is none.
func (h *Hub) checkout(owner, branch string) *testkit.Repo {
	h.t.Helper()
	work := testkit.RepoAt(h.t, h.t.TempDir())
	work.Git("clone", "--quiet", "--shared", "--no-checkout", "--config=user.name=Hub", "--config=user.email=hub@example.com", h.bare(owner), ".")
	work.Git("checkout", "--quiet", "--detach", cmp.Or(h.tip(owner, branch), h.tip(owner, defaultBranch)))
	return work
}

// refresh brings the open pull requests up to date with whatever was pushed.
func (h *Hub) refresh() {
	for _, p := range h.pulls {
		if p.State != Open {
			continue
		}
		head, base := h.tip(p.HeadOwner, p.Head), h.tip(h.baseOwner, p.Base)
		switch {
		case head != "" && base != "" && h.follow(p, head):
		case h.contains(h.baseOwner, p.Base, p.HeadSHA):
			p.State, p.MergeSHA = Merged, base
		default:
			p.State = Closed
		}
	}
}

// follow moves the pull request to the head, unless that adds nothing to the base. It runs in the server's goroutines,
// where a failure may not stop the test.
func (h *Hub) follow(p *Pull, head string) bool {
	base := h.git(h.baseOwner)
	if head != p.HeadSHA {
		out, err := base.Try("fetch", "--quiet", "--no-auto-gc", h.bare(p.HeadOwner), fmt.Sprintf("+%s:refs/pull/%d/head", head, p.Number))
		assert.NoError(h.t, err, out)
	}
	out, err := base.Try("rev-list", "--reverse", "refs/heads/"+p.Base+".."+head)
	if !assert.NoError(h.t, err, out) || out == "" {
		return false
	}
	p.HeadSHA, p.Commits = head, strings.Fields(out)
	return true
}

func (h *Hub) tip(owner, branch string) string {
	sha, err := h.git(owner).Try("show-ref", "--verify", "--hash", "refs/heads/"+branch)
	if err != nil {
		return ""
	}
	return sha
}

func (h *Hub) contains(owner, branch, sha string) bool {
	_, err := h.git(owner).Try("merge-base", "--is-ancestor", sha, "refs/heads/"+branch)
	return err == nil
}

func (h *Hub) git(owner string) *testkit.Repo { return testkit.RepoAt(h.t, h.bare(owner)) }
