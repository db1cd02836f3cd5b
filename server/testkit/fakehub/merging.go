package fakehub

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/stretchr/testify/assert"
)

type mergeRules struct {
	blocked, queued, strict bool
	refusal                 string
	unsettled               int
}

// BlockMerging makes branch protection report every pull request as BLOCKED, or ends that. As on GitHub, an admin's
// request to merge goes through all the same.
func (h *Hub) BlockMerging(on bool) { h.locked(func() { h.blocked = on }) }

// RequireUpToDate makes branch protection report a pull request that lacks its base's tip as BEHIND.
func (h *Hub) RequireUpToDate() { h.locked(func() { h.strict = true }) }

// RequireMergeQueue gives every base a merge queue, which an admin's request to merge skips.
func (h *Hub) RequireMergeQueue() { h.locked(func() { h.queued = true }) }

// RefuseMerges answers each request to merge with these words, while the merge state gives no warning. "" ends that.
func (h *Hub) RefuseMerges(words string) { h.locked(func() { h.refusal = words }) }

// Unsettle makes the next reads of a merge state say UNKNOWN.
func (h *Hub) Unsettle(reads int) { h.locked(func() { h.unsettled = reads }) }

func (h *Hub) mergeState(p *Pull, _ variables) object {
	mergeable, state := "MERGEABLE", "CLEAN"
	switch {
	case p.State != Open || h.unsettled > 0:
		mergeable, state = "UNKNOWN", "UNKNOWN"
		h.unsettled--
	case h.mergedTree(p) == "":
		mergeable, state = "CONFLICTING", "DIRTY"
	case h.strict && h.behind(p):
		state = "BEHIND"
	case h.blocked:
		state = "BLOCKED"
	case h.unstable(p.HeadSHA):
		state = "UNSTABLE"
	}
	return object{
		"state": p.State, "isDraft": p.Draft, "headRefOid": p.HeadSHA, "mergeable": mergeable, "mergeStateStatus": state,
		"reviewDecision": h.reviewDecision(p), "isMergeQueueEnabled": h.queued,
	}
}

func (h *Hub) behind(p *Pull) bool {
	_, err := h.git(h.baseOwner).Try("merge-base", "--is-ancestor", "refs/heads/"+p.Base, p.HeadSHA)
	return err != nil
}

// unstable reports whether the newest run of any check has yet to pass.
func (h *Hub) unstable(sha string) bool {
	states := map[Check]string{}
	for _, c := range h.checks {
		if c.SHA == sha {
			states[Check{Name: c.Name, Workflow: c.Workflow, App: c.App, Status: c.Status}] = c.State
		}
	}
	for _, state := range states {
		if state != Success && state != "SKIPPED" && state != "NEUTRAL" {
			return true
		}
	}
	return false
}

// mergedTree is what merging would give, or "" for a conflict.
func (h *Hub) mergedTree(p *Pull) string {
	out, err := h.git(h.baseOwner).Try("merge-tree", "--write-tree", "refs/heads/"+p.Base, p.HeadSHA)
	if err != nil {
		assert.Contains(h.t, out, "CONFLICT")
		return ""
	}
	return strings.Fields(out)[0]
}

func (h *Hub) merge(r *http.Request) (int, any) {
	var in struct {
		SHA    string
		Method string `json:"merge_method"`
	}
	if err := json.NewDecoder(r.Body).Decode(&in); err != nil {
		return problem(http.StatusBadRequest, "Problems parsing JSON")
	}
	number, _ := strconv.Atoi(r.PathValue("number"))
	p := h.pull(h.baseOwner, number)
	switch {
	case in.Method != "merge" && in.Method != "squash":
		h.t.Errorf("the fake GitHub did not expect the merge method %q", in.Method)
		return problem(http.StatusNotImplemented, "Not Implemented")
	case p == nil:
		return problem(http.StatusNotFound, "Not Found")
	case cmp.Or(in.SHA, p.HeadSHA) != p.HeadSHA:
		return problem(http.StatusConflict, "Head branch was modified. Review and try the merge again.")
	case p.Draft:
		return problem(http.StatusMethodNotAllowed, "Pull Request is still a draft")
	case h.refusal != "":
		return problem(http.StatusMethodNotAllowed, h.refusal)
	case (h.blocked || h.queued) && h.permissions[Owner] != "admin":
		return problem(http.StatusMethodNotAllowed, "Repository rule violations found")
	case p.State != Open || h.mergedTree(p) == "":
		return problem(http.StatusMethodNotAllowed, "Pull Request is not mergeable")
	}
	h.commitMerge(p, in.Method == "squash")
	return http.StatusOK, object{"merged": true, "sha": p.MergeSHA, "message": "Pull Request successfully merged"}
}

// commitMerge is land for the server's goroutines, where a failure may not stop the test.
func (h *Hub) commitMerge(p *Pull, squash bool) {
	bare, base := h.git(h.baseOwner), h.tip(h.baseOwner, p.Base)
	args := []string{"-c", "user.name=Hub", "-c", "user.email=hub@example.com", "commit-tree", h.mergedTree(p), "-p", base}
	if squash {
		args = append(args, "-m", fmt.Sprintf("%s (#%d)", p.Title, p.Number))
	} else {
		args = append(args, "-p", p.HeadSHA, "-m", fmt.Sprintf("Merge pull request #%d", p.Number))
	}
	sha, err := bare.Try(args...)
	assert.NoError(h.t, err, sha)
	out, err := bare.Try("update-ref", "refs/heads/"+p.Base, sha, base)
	assert.NoError(h.t, err, out)
	p.State, p.MergeSHA = Merged, sha
}
