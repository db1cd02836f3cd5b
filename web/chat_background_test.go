package web_test

import (
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
)

// asks calls a tool that needs a click, and gives the address of its Allow button.
func (h held) asks(tool string, args fields) (allow string, answer <-chan testkit.Reply) {
	h.t.Helper()
	answer = aside(h.agent.request(tool, args))
	return h.shows(`/asks/\w+/allow\?digest=\w+`)[0], answer
}

func (h held) click(address string) int { return h.page(http.MethodPost, address, nil).Status }

func TestACommandRunsOnlyOnItsOwnConfirmation(t *testing.T) {
	s := openTalk(t)
	h := s.hold("autonomous")
	evil := fields{"command": "touch unasked"}
	s.trustedOutsider().denied("chat_only", "background_start", evil)
	h.agent.denied("confirm", "background_start", fields{"command": "touch unasked", "confirm": true})
	for _, hidden := range []string{"true\ntouch unasked", "true \u202e touch unasked", " "} {
		h.agent.denied("invalid", "background_start", fields{"command": hidden})
	}

	first, answer := h.asks("background_start", fields{"command": "echo once >> asked"})
	assert.Equal(t, http.StatusOK, h.click(first))
	assert.Equal(t, "running", (<-answer).Text("result.structuredContent.state"))
	h.shows("Exit 0")

	second, answer := h.asks("background_start", evil)
	firstPath, firstDigest, _ := strings.Cut(first, "?")
	secondPath, secondDigest, _ := strings.Cut(second, "?")
	for _, reused := range []string{first, firstPath + "?" + secondDigest, secondPath + "?" + firstDigest, secondPath} {
		assert.Equal(t, http.StatusConflict, h.click(reused), reused)
	}
	assert.Equal(t, http.StatusOK, h.click(strings.Replace(second, "allow", "decline", 1)))
	assert.Contains(t, (<-answer).Body, "The person declined")
	assert.Equal(t, http.StatusConflict, h.click(second))

	lowered, answer := h.asks("background_start", evil)
	h.do("choose", url.Values{"agent": {"claude"}, "level": {"operate"}})
	h.do("choose", url.Values{"agent": {"claude"}, "level": {"autonomous"}})
	assert.Equal(t, http.StatusConflict, h.click(lowered), "a lower level withdraws the request for good")
	assert.Contains(t, (<-answer).Body, "not_confirmed")
	h.finish()
	h.rests()

	h = s.hold("autonomous")
	late, answer := h.asks("background_start", evil)
	h.finish()
	assert.Equal(t, true, (<-answer).At("result.isError"))
	assert.Equal(t, http.StatusConflict, h.click(late))

	assert.Equal(t, "once\n", s.repo.Read("asked"))
	assert.NoFileExists(t, filepath.Join(s.repo.Dir, "unasked"))
}

func TestACommandEndsOnRequestOrWithTheServer(t *testing.T) {
	s := openTalk(t)
	h := s.hold("autonomous")
	start := func(name string) (id, pid string) {
		allow, answer := h.asks("background_start", fields{"command": "echo out; echo err >&2; " + s.pause(name)})
		h.click(allow)
		return (<-answer).Text("result.structuredContent.id"), s.paused(name)[0]
	}
	id, pid := start("server")
	_, survivor := start("watcher")
	testkit.Eventually(t, "the log has both streams", func() bool {
		return strings.Contains(s.page(http.MethodGet, s.project+"/commands/"+id, nil).Body, "out\nerr")
	})
	assert.Equal(t, "out\nerr", h.agent.call("background_log", fields{"id": id}).Text("output"))

	s.trustedOutsider().denied("chat_only", "background_kill", fields{"id": id})
	allow, answer := h.asks("background_kill", fields{"id": id})
	assert.True(t, stillRuns(t, pid))
	h.click(allow)
	assert.Equal(t, "stopped", (<-answer).Text("result.structuredContent.state"))
	assert.False(t, stillRuns(t, pid))
	assert.Equal(t, []string{"running", "stopped"}, column(h.agent.call("background_list", nil), "commands", "state"))

	s.Restart()
	h.shows("Ended with the server")
	assert.False(t, stillRuns(t, survivor))
}

func TestRemovingAProjectEndsItsTurnsAndCommands(t *testing.T) {
	s := openTalk(t)
	h := s.hold("autonomous")
	allow, answer := h.asks("background_start", fields{"command": s.pause("server")})
	h.click(allow)
	<-answer
	pid := s.paused("server")[0]
	late, answer := h.asks("background_start", fields{"command": "touch unasked"})

	assert.Equal(t, http.StatusOK, s.page(http.MethodDelete, "/api/v1"+s.project, nil).Status)
	testkit.Eventually(t, "the command has ended", func() bool { return !stillRuns(t, pid) })
	assert.Equal(t, true, (<-answer).At("result.isError"))
	assert.Equal(t, http.StatusConflict, h.click(late))
	refused(t, h.agent.try("list_projects", nil), http.StatusUnauthorized, "capability_ended", "")
}
