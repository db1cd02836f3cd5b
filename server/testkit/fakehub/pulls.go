package fakehub

import (
	"fmt"
	"strings"

	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

// The states of a pull request.
const (
	Open   = "OPEN"
	Closed = "CLOSED"
	Merged = "MERGED"
)

// Pull is the hub's record of a pull request.
type Pull struct {
	Number                  int
	URL, Title, Body, State string
	Draft                   bool
	HeadOwner, Head, Base   string
	HeadSHA, MergeSHA       string
	Commits                 []string
}

// Pulls lists every pull request, oldest first.
func (h *Hub) Pulls() (pulls []Pull) {
	h.locked(func() {
		h.refresh()
		for _, pull := range h.pulls {
			pulls = append(pulls, *pull)
		}
	})
	return pulls
}

// Open is a colleague's ready pull request from a branch of origin. A head that is not there yet is made, with one commit.
func (h *Hub) Open(head, base string) Pull {
	h.t.Helper()
	return h.OpenFrom(Owner, head, base)
}

// OpenFrom is Open from the given owner's fork, which is made if need be.
func (h *Hub) OpenFrom(owner, head, base string) Pull {
	h.t.Helper()
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tip(owner, head) == "" {
		h.repo.Git("init", "--quiet", "--bare", h.bare(owner))
		work := h.checkout(h.baseOwner, base)
		work.Commit(fmt.Sprintf("pull-%d.txt", len(h.pulls)+1), head+"\n")
		work.Git("push", "--quiet", h.bare(owner), "HEAD:refs/heads/"+head)
	}
	h.refresh()
	pull := &Pull{Title: "Changes on " + head, HeadOwner: owner, Head: head, Base: base}
	require.Nil(h.t, h.open(pull))
	return *pull
}

// Close closes a pull request, as a person would on the website.
func (h *Hub) Close(number int) {
	h.t.Helper()
	h.edit(number, func(p *Pull) { p.State = Closed })
}

// Retarget gives a pull request another base, which must exist.
func (h *Hub) Retarget(number int, base string) {
	h.t.Helper()
	h.edit(number, func(p *Pull) {
		require.NotEmpty(h.t, h.tip(h.baseOwner, base), "no branch %s", base)
		p.Base = base
	})
}

// Merge lands a pull request with a merge commit, and returns the new tip of its base.
func (h *Hub) Merge(number int) string {
	h.t.Helper()
	return h.land(number, func(work *testkit.Repo, p *Pull) {
		work.Git("merge", "--quiet", "--no-ff", "--message", fmt.Sprintf("Merge pull request #%d", number), p.HeadSHA)
	})
}

// Squash lands a pull request as one new commit, and returns it.
func (h *Hub) Squash(number int) string {
	h.t.Helper()
	return h.land(number, func(work *testkit.Repo, p *Pull) {
		work.Git("merge", "--quiet", "--squash", p.HeadSHA)
		work.Git("commit", "--quiet", "--message", fmt.Sprintf("%s (#%d)", p.Title, number))
	})
}

// Rebase lands copies of a pull request's commits, and returns the last.
func (h *Hub) Rebase(number int) string {
	h.t.Helper()
	return h.land(number, func(work *testkit.Repo, p *Pull) {
		work.Git("rebase", "--quiet", "--force-rebase", work.Head(), p.HeadSHA)
	})
}

func (h *Hub) land(number int, combine func(*testkit.Repo, *Pull)) (sha string) {
	h.t.Helper()
	h.edit(number, func(p *Pull) {
		work := h.checkout(h.baseOwner, p.Base)
		combine(work, p)
		work.Git("push", "--quiet", "origin", "HEAD:refs/heads/"+p.Base)
		sha = work.Head()
		p.State, p.Draft, p.MergeSHA = Merged, false, sha
	})
	return sha
}

func (h *Hub) edit(number int, change func(*Pull)) {
	h.t.Helper()
	h.mu.Lock()
	defer h.mu.Unlock()
	h.refresh()
	pull := h.pull(h.baseOwner, number)
	require.NotNil(h.t, pull, "no pull request #%d", number)
	require.Equal(h.t, Open, pull.State, "pull request #%d", number)
	change(pull)
}

func (h *Hub) pull(owner string, number int) *Pull {
	if !strings.EqualFold(owner, h.baseOwner) || number < 1 || number > len(h.pulls) {
		return nil
	}
	return h.pulls[number-1]
}
