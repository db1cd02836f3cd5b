package web_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

type fields = testkit.JSON

// ticketAsScript is an agent that runs its ticket's text.
const ticketAsScript = `prompt=$(cat); eval "$(sed -e '1,/^---$/d' -e '/^## Status/,$d' "$SWITCHYARD_TICKET_PATH")"`

// shop is a server with one project, as a script sees it. Every answer is held against the OpenAPI document.
type shop struct {
	*testkit.Server
	t    *testing.T
	repo *testkit.Repo
	// project is the project's path under the API, and notes a folder through which scripts and the test signal.
	project, notes string
}

// openShop makes the test parallel.
func openShop(t *testing.T) *shop {
	t.Helper()
	t.Parallel()
	return shopAt(t, testkit.NewRepo(t), nil)
}

func shopAt(t *testing.T, repo *testkit.Repo, env []string) *shop {
	t.Helper()
	s := &shop{t: t, repo: repo, notes: t.TempDir()}
	s.Server = testkit.StartServer(t, env)
	document := theContract(t)
	s.Inspect = func(request *http.Request, reply testkit.Reply) {
		t.Helper()
		document.hold(t, request, reply)
	}
	s.Agent("script", ticketAsScript)
	s.project = "/projects/" + s.Post("/projects", fields{"path": repo.Dir}).Text("id")
	s.Patch(s.project+"/settings", fields{"default_agent": "script"})
	return s
}

func (s *shop) file(name, script string) (id string) {
	s.t.Helper()
	return s.Post(s.project+"/tickets", fields{"name": name, "body": script}).Text("id")
}

// dispatch starts a ticket and gives its delivery.
func (s *shop) dispatch(ticket string) (delivery string) {
	s.t.Helper()
	return s.Post("/dispatch", fields{"ticket_id": ticket}).Text("ticket.delivery_id")
}

// reach waits until a delivery rests at a decision.
func (s *shop) reach(delivery, decision string) fields {
	s.t.Helper()
	s.Await("/deliveries/"+delivery, "decision", decision)
	return s.Await("/deliveries/"+delivery, "operation", "")
}

// reviewed runs a ticket until its work awaits a decision.
func (s *shop) reviewed(name, script string) (ticket string, card fields) {
	s.t.Helper()
	ticket = s.file(name, script)
	card = s.reach(s.dispatch(ticket), "on_review")
	s.closed(ticket)
	return ticket, card
}

func (s *shop) closed(ticket string) {
	s.t.Helper()
	testkit.Eventually(s.t, "the ticket's file says that it is closed", func() bool {
		return strings.Contains(s.Get("/tickets/"+ticket+"/file").Text("text"), "status: closed")
	})
}

func choice(card fields, action string) fields {
	return fields{"delivery_id": card.Text("id"), "action": action, "expected_decision": card.Text("decision")}
}

func (s *shop) decide(card fields, action string) testkit.Reply {
	s.t.Helper()
	return s.Do(http.MethodPost, s.project+"/rails/pr-decision", choice(card, action))
}

func (s *shop) decideAside(card fields, action string) <-chan testkit.Reply {
	return aside(s.Request(http.MethodPost, s.project+"/rails/pr-decision", choice(card, action)))
}

// aside does not wait for the answer, which is the zero Reply if the server dies first.
func aside(request *http.Request) <-chan testkit.Reply {
	answer := make(chan testkit.Reply, 1)
	go func() {
		reply, _ := testkit.Send(request)
		answer <- reply
	}()
	return answer
}

// settle takes an action, once recovery allows that, and waits for the decision that it leads to.
func (s *shop) settle(card fields, action, decision string) fields {
	s.t.Helper()
	var reply testkit.Reply
	testkit.Eventually(s.t, "the project is open", func() bool {
		reply = s.decide(card, action)
		return reply.Text("error") != "project_recovery_in_progress"
	})
	require.Less(s.t, reply.Status, http.StatusMultipleChoices, reply.Body)
	return s.reach(reply.Text("snapshot.id"), decision)
}

// land merges a card, and checks what every landing must leave behind.
func (s *shop) land(card fields) {
	s.t.Helper()
	s.landed(s.settle(card, "merge-local", "merged"))
}

func (s *shop) landed(card fields) {
	s.t.Helper()
	s.Await("/tickets/"+card.Text("ticket_ids.0"), "state", "done")
	s.Await("/deliveries/"+card.Text("id"), "units.0.worktree_state", "removed")
	assert.Equal(s.t, s.repo.Git("rev-parse", "main"), card.Text("merge_sha"))
	s.repo.Git("merge-base", "--is-ancestor", card.Text("units.0.final_sha"), "main")
	assert.Equal(s.t, "## main", s.repo.Git("-c", "status.aheadBehind=false", "status", "--porcelain", "--branch"))
	assert.NoDirExists(s.t, card.Text("units.0.worktree"))
}

// pause is a shell command that adds its pid to a note, and waits for release.
func (s *shop) pause(name string) string {
	return fmt.Sprintf(`echo $$ >> %[1]q; until [ -e %[1]q.go ] || [ ! -e %[1]q ]; do sleep 0.05; done`, filepath.Join(s.notes, name))
}

// paused waits until a shell has come to the pause, and lists all that ever did.
func (s *shop) paused(name string) (pids []string) {
	s.t.Helper()
	testkit.Eventually(s.t, "a script is at the pause "+name, func() bool {
		note, _ := os.ReadFile(filepath.Join(s.notes, name))
		pids = strings.Fields(string(note))
		return len(pids) > 0
	})
	return pids
}

func (s *shop) release(name string) { testkit.WriteFile(s.t, filepath.Join(s.notes, name+".go"), "") }

func stillRuns(t *testing.T, pid string) bool {
	t.Helper()
	number, err := strconv.ParseInt(pid, 10, 32)
	require.NoError(t, err)
	status, err := (&process.Process{Pid: int32(number)}).Status()
	return err == nil && status[0] != process.Zombie
}

// refused checks an error's status and code, and that its message holds some words.
func refused(t *testing.T, reply testkit.Reply, status int, code, words string, about ...any) {
	t.Helper()
	if reply.Status != status || reply.Text("error") != code || !strings.Contains(reply.Text("message"), words) {
		assert.Fail(t, fmt.Sprintf("wanted %d %s with %q, got %d %.400s", status, code, words, reply.Status, reply.Body), about...)
	}
}

// column lists one field of each item of a list in an answer.
func column(answer fields, list, field string) (values []string) {
	items, _ := answer.At(list).([]any)
	for i := range items {
		values = append(values, answer.Text(fmt.Sprintf("%s.%d.%s", list, i, field)))
	}
	return values
}
