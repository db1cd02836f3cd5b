package fakehub

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// The usual states of a check. GitHub's other conclusions, such as SKIPPED and TIMED_OUT, are taken too.
const (
	Pending = "PENDING"
	Success = "SUCCESS"
	Failure = "FAILURE"
)

const (
	// logHost is reached over the hub's socket, like every other host.
	logHost = "logs.invalid"
	// firstJob is past 32 bits, as GitHub's ids are.
	firstJob = 1 << 36
)

// Check is a job of GitHub Actions, unless App or Status is set.
type Check struct {
	SHA, Name, State, Summary string
	// Workflow defaults to CI.
	Workflow string
	// Log is served with a timestamp before each line. An empty one has expired.
	Log string
	// App makes it another app's check run, and Status a commit status.
	App    string
	Status bool

	id int64
}

// SetCheck reports a run of an Actions job on a commit, which supersedes those of the same name, and returns its id.
func (h *Hub) SetCheck(sha, name, state, log string) int64 {
	return h.AddCheck(Check{SHA: sha, Name: name, State: state, Log: log})
}

// AddCheck is SetCheck for any kind of check. As on GitHub, earlier runs stay listed and earlier statuses do not.
func (h *Hub) AddCheck(check Check) int64 {
	h.locked(func() {
		check.id = firstJob + h.nextID()
		h.checks = append(slices.DeleteFunc(h.checks, func(old *Check) bool {
			return old.Status && check.Status && old.SHA == check.SHA && old.Name == check.Name
		}), &check)
	})
	return check.id
}

func (h *Hub) moreChecks(v variables) (object, *refusal) {
	return object{"object": h.commitNode(v.Oid, v.After)}, nil
}

func (h *Hub) commitNode(sha, after string) object {
	var nodes []object
	for _, check := range h.checks {
		if check.SHA == sha {
			nodes = append(nodes, check.node(fmt.Sprintf("%s/runs/%d", webURL(h.baseOwner), check.id)))
		}
	}
	if nodes == nil {
		return object{"oid": sha, "statusCheckRollup": nil}
	}
	return object{"oid": sha, "statusCheckRollup": object{"contexts": connection(nodes, after)}}
}

func (c *Check) node(url string) object {
	if c.Status {
		return object{"context": c.Name, "state": c.State, "targetUrl": url, "description": c.Summary}
	}
	suite := object{"app": object{"slug": cmp.Or(c.App, "github-actions")}, "workflowRun": nil}
	if c.App == "" {
		suite["workflowRun"] = object{"workflow": object{"id": cmp.Or(c.Workflow, "CI")}}
	}
	node := object{
		"databaseId": c.id, "name": c.Name, "status": "COMPLETED", "conclusion": c.State,
		"detailsUrl": url, "title": nil, "summary": c.Summary, "checkSuite": suite,
	}
	if c.State == Pending {
		node["status"], node["conclusion"] = "IN_PROGRESS", nil
	}
	return node
}

func (h *Hub) job(r *http.Request) *Check {
	for _, check := range h.checks {
		if strconv.FormatInt(check.id, 10) == r.PathValue("job") && check.App == "" && !check.Status {
			return check
		}
	}
	return nil
}

func (h *Hub) locateLog(r *http.Request) (int, any) {
	switch job := h.job(r); {
	case job == nil:
		return problem(http.StatusNotFound, "Not Found")
	case job.Log == "":
		return problem(http.StatusGone, "Server Error")
	default:
		return http.StatusFound, redirect("https://" + logHost + "/" + r.PathValue("job"))
	}
}

func (h *Hub) serveLog(w http.ResponseWriter, r *http.Request) {
	var job *Check
	h.locked(func() { job = h.job(r) })
	if job == nil {
		h.unexpected(w, r.Host+r.URL.Path)
		return
	}
	w.Header().Set("Content-Type", "text/plain")
	mark := "\uFEFF"
	for line := range strings.Lines(job.Log) {
		_, _ = io.WriteString(w, mark+"2026-01-02T03:04:05.6789012Z "+line) // gh may have been ended meanwhile.
		mark = ""
	}
}
