package web_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/home"
	"switchyard/server/testkit"
)

func TestAScriptCapturesClaimsAndResumes(t *testing.T) {
	s := openShop(t)
	written := s.file("Written up", "echo done > done.txt")
	note := s.Post("/capture", fields{"prompt": "A rough idea\n\n" + s.pause("capture"), "project_dir": s.repo.Dir}).Text("ticket.id")
	s.paused("capture")
	worker := s.Await("/state", "running.0.ticket_id", note).Text("running.0.worker_id")
	assert.Equal(t, "backlog", s.Post("/claim", fields{"ticket_id": written, "worker_id": worker}).Text("ticket.state"))
	refused(t, s.Do(http.MethodPost, "/dispatch", fields{"ticket_id": written, "force": true}), 409, "already_running", "")
	s.release("capture")
	s.Await("/tickets/"+written, "state", "review")
	s.Await(s.project+"/deleted-tickets", "tickets.0.id", note)

	yearly := s.Post(s.project+"/tickets", fields{"name": "Yearly", "schedule": fields{"expr": "0 9 29 2 *", "tz": "UTC"}})
	assert.Equal(t, "backlog", yearly.Text("state"))
	assert.Contains(t, s.Post("/tickets/"+yearly.Text("id")+"/resume", nil).Text("next_run_at"), "-02-29T09:00:00")

	// The command harness has no sessions, so this script stands where Claude Code would.
	quitter := fields{"id": "quitter", "harness": "claude", "command": []string{"/bin/sh", "-c", "switchyard close --failed No."}}
	require.NoError(t, home.WriteJSON(s.Home.Path("agents.json"), fields{"agents": []any{quitter}}))
	hard := s.Post(s.project+"/tickets", fields{"name": "Hard", "agent": "quitter", "isolation": "shared"}).Text("id")
	for _, order := range []fields{{}, {"resume_mode": "previous"}, {"resume_mode": "fresh"}} {
		order["ticket_id"] = hard
		s.Post("/dispatch", order)
		s.Await("/tickets/"+hard, "waiting.reason", "run_failed")
	}
	var resumed []bool
	for _, entry := range s.Get("/tickets/" + hard + "/log").At("entries").([]any) {
		if step := testkit.JSON(entry.(map[string]any)); step.Text("kind") == "worker" {
			resumed = append(resumed, step.At("resumed") == true)
		}
	}
	assert.Equal(t, []bool{false, true, false}, resumed)
}
