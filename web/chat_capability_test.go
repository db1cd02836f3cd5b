package web_test

import (
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

// unchanged checks that no ticket of any project is filed, edited or moved meanwhile.
func (s *shop) unchanged(attempts func()) {
	s.t.Helper()
	before := s.Get("/tickets")
	attempts()
	assert.Equal(s.t, before, s.Get("/tickets"))
}

// offspring lists the processes that the server has started, and theirs.
func (s *shop) offspring() (all []*process.Process) {
	all = []*process.Process{{Pid: int32(s.PID())}}
	for i := 0; i < len(all); i++ {
		children, _ := all[i].Children()
		all = append(all, children...)
	}
	return all[1:]
}

func TestACapabilityEndsWithItsTurn(t *testing.T) {
	s := openTalk(t)
	for _, end := range []func(held){
		func(h held) { h.finish() },
		func(h held) { h.do("stop", nil); h.shows("You stopped this turn") },
		func(h held) { s.Restart(); h.shows("The server stopped during this turn") },
		func(h held) { s.Stop(); s.Restart(); h.shows("The server stopped during this turn") },
	} {
		h := s.hold("autonomous")
		h.agent.call("create_ticket", fields{"name": "In time"})
		started := s.offspring()
		require.NotEmpty(t, started)
		end(h)
		h.rests()

		assert.NoFileExists(t, h.file)
		testkit.Eventually(t, "the harness and its bridge have ended", func() bool {
			return !slices.ContainsFunc(started, func(p *process.Process) bool {
				status, err := p.Status()
				return err == nil && status[0] != process.Zombie
			})
		})
		s.unchanged(func() {
			maps.Copy(h.agent.headers, s.trustedOutsider().headers) // It does not fall back to the token.
			refused(t, h.agent.try("create_ticket", fields{"name": "Late"}), http.StatusUnauthorized, "capability_ended", "one chat turn")
		})
	}
}

func TestABridgeWithNoCapabilityDoesNotUseTheToken(t *testing.T) {
	s := openShop(t)
	s.trustedOutsider()
	stale := filepath.Join(s.notes, "stale")
	testkit.WriteFile(t, stale, "MADEUPMADEUPMADEUPMADEUPMA")
	s.unchanged(func() {
		for _, file := range []string{stale, filepath.Join(s.notes, "gone"), ""} {
			got, _ := viaSDK(t, fields{"command": "/usr/bin/env", "args": []string{
				"SWITCHYARD_AGENT_CAPABILITY_FILE=" + file, testkit.Binary(t), "mcp", "--home", string(s.Home),
			}}, use("create_ticket", fields{"name": "Late"}))
			assert.Equal(t, "capability_ended: This capability is not valid. It lasts for one chat turn only.", got.Text("results.0.content.0.text"))
		}
	})
}

func TestACapabilityReachesOnlyItsProject(t *testing.T) {
	s := openTalk(t)
	other := *s.shop
	other.repo = testkit.NewRepo(t)
	otherID := s.Post("/projects", fields{"path": other.repo.Dir}).Text("id")
	other.project = "/projects/" + otherID
	s.Patch(other.project+"/settings", fields{"default_agent": "script"})
	_, card := other.reviewed("Theirs reviewed", "echo > theirs.txt")
	theirs, ours, delivery := other.file("Theirs", "true"), s.file("Ours", "true"), card.Text("id")
	other.file("Ours", "true")

	agent := s.hold("autonomous").agent
	agent.headers["X-Switchyard-Project"], agent.headers["X-Switchyard-Agent-Project"] = otherID, otherID
	s.unchanged(func() {
		for _, attempt := range []struct {
			tools string
			args  fields
		}{
			{"get_board list_tickets list_deliveries list_files wait_for_change", fields{"project": otherID}},
			{"get_ticket get_log list_deliveries wait_for_change edit_ticket dispatch stop", fields{"ticket": theirs}},
			{"get_delivery get_diff", fields{"delivery": delivery}},
			{"get_patch", fields{"delivery": delivery, "path": "theirs.txt"}},
			{"read_file", fields{"project": otherID, "path": "README.md"}},
			{"search_code", fields{"project": otherID, "pattern": "."}},
			{"create_ticket", fields{"project": otherID, "name": "Planted"}},
			{"create_ticket", fields{"name": "Tied", "depends_on": []string{theirs}}},
			{"edit_ticket", fields{"ticket": ours, "depends_on": []string{theirs}}},
			{"launch", fields{"project": otherID, "tickets": []string{theirs}}},
			{"launch", fields{"tickets": []string{ours, theirs}}},
			{"message", fields{"ticket": theirs, "text": "Go"}},
			{"triage", fields{"ticket": theirs, "verdict": "cancel"}},
			{"revise", fields{"delivery": delivery, "message": "Again", "expected_decision": "on_review"}},
			{"decide", fields{"delivery": delivery, "action": "merge-local", "expected_decision": "on_review"}},
		} {
			for tool := range strings.FieldsSeq(attempt.tools) {
				agent.denied("other_project: ", tool, attempt.args)
			}
		}
	})
	assert.Equal(t, card, s.Get("/deliveries/"+delivery))
	assert.Equal(t, []string{ours}, column(agent.call("list_tickets", nil), "tickets", "id"))
	assert.Equal(t, []string{filepath.Base(s.project)}, column(agent.call("list_projects", nil), "projects", "id"))

	assert.Equal(t, ours, agent.call("get_ticket", fields{"ticket": "ours"}).Text("id"), "a slug that both projects have means its own")
	assert.Equal(t, ours, agent.call("create_ticket", fields{"name": "Next", "depends_on": []string{"ours"}}).Text("depends_on.0"))
	assert.Equal(t, ours, agent.call("edit_ticket", fields{"ticket": "next", "depends_on": []string{"ours"}}).Text("depends_on.0"))
	assert.Equal(t, ours, agent.call("launch", fields{"tickets": []string{"ours"}}).Text("units.0.ticket_ids.0"))
}

func TestOnlyTheCredentialSetsTheTierAndTheConversation(t *testing.T) {
	s := openTalk(t)
	_, card := s.reviewed("Soup", "echo > soup.txt")
	idle, h := s.file("Stew", "true"), s.hold("autonomous")
	forged := map[string]string{}
	for _, prefix := range []string{"X-Switchyard-", "X-Switchyard-Agent-", "X-MCP-"} {
		maps.Copy(forged, map[string]string{
			prefix + "Tier": "destructive", prefix + "Level": "autonomous", prefix + "Conversation": h.id, prefix + "Project": filepath.Base(s.project),
		})
	}
	outsider := s.outsider("read", "spawn")
	maps.Copy(outsider.headers, forged)
	launched := outsider.call("dispatch", fields{"ticket": s.file("Pie", "echo > pie.txt")}).Text("delivery_id")
	assert.Empty(t, s.reach(launched, "on_review").Text("origin_conversation_id"))
	s.closed("pie")

	maps.Copy(h.agent.headers, forged)
	merge := fields{"delivery": card.Text("id"), "action": "merge-local", "expected_decision": "on_review"}
	s.unchanged(func() {
		outsider.denied("needs the destructive tier", "decide", merge)
		outsider.denied("needs the write tier", "create_ticket", fields{"name": "Planted"})

		maps.Copy(h.agent.headers, s.trustedOutsider().headers)
		h.do("choose", url.Values{"agent": {"claude"}, "level": {"operate"}})
		h.agent.denied("level to autonomous", "decide", merge)
		h.agent.denied("level to autonomous", "background_start", fields{"command": "true"})
		h.do("choose", url.Values{"agent": {"claude"}, "level": {"edit"}})
		h.agent.denied("level to operate", "dispatch", fields{"ticket": idle})
		h.agent.denied("level to operate", "create_ticket", fields{"name": "Started", "start": true})
		h.do("choose", url.Values{"agent": {"claude"}, "level": {"observe"}})
		h.agent.denied("level to edit", "create_ticket", fields{"name": "Planted"})
		h.agent.denied("level to edit", "create_ticket", fields{"name": "Planted", "level": "autonomous"})
	})
	assert.Equal(t, card, s.Get("/deliveries/"+card.Text("id")))
}

func TestEachCredentialOpensOnlyItsOwnDoor(t *testing.T) {
	s := openTalk(t)
	h := s.hold("autonomous")
	s.trustedOutsider()
	s.unchanged(func() {
		for _, headers := range []map[string]string{s.outsider().headers, h.agent.headers, {"Authorization": "Bearer " + h.bearer}} {
			for _, path := range []string{"/api/v1" + s.project + "/tickets", "/api/v1/sign-in-links", "/chats/" + h.id + "/stop"} {
				request := s.Request(http.MethodPost, "", fields{"name": "Planted"})
				request.URL.Path, request.Header = path, http.Header{}
				for name, value := range headers {
					request.Header.Set(name, value)
				}
				assert.Equal(t, http.StatusUnauthorized, (<-aside(request)).Status, path)
			}
		}
		for _, headers := range []map[string]string{
			nil, {"Authorization": "Bearer " + s.Token}, {"Authorization": "Bearer " + h.bearer}, {capabilityHeader: s.mcpToken()},
			{capabilityHeader: "", "Authorization": "Bearer " + s.mcpToken()},
		} {
			assert.Equal(t, http.StatusUnauthorized, caller{s.shop, headers}.try("create_ticket", fields{"name": "Planted"}).Status, headers)
		}
		h.agent.headers["Origin"] = "http://localhost:1"
		refused(t, h.agent.try("create_ticket", fields{"name": "Planted"}), http.StatusForbidden, "forbidden_origin", "")
	})
}

// assertSecret looks for the live capability in every process of the server's, and in every file of the homes.
func (s talk) assertSecret() {
	s.t.Helper()
	files, _ := filepath.Glob(filepath.Join(s.Home.Capabilities(), "*"))
	require.Len(s.t, files, 1)
	bearer, err := os.ReadFile(files[0])
	require.NoError(s.t, err)
	info, err := os.Stat(files[0])
	require.NoError(s.t, err)
	assert.Equal(s.t, os.FileMode(0o600), info.Mode())

	places, bridged := map[string]string{"the server's output": s.Output(), "the model's request": s.lastRequest().Body}, false
	for _, p := range s.offspring() {
		line, _ := p.Cmdline()
		env, _ := p.Environ()
		places[line] = line + strings.Join(env, "\n")
		bridged = bridged || slices.Contains(env, "SWITCHYARD_AGENT_CAPABILITY_FILE="+files[0])
	}
	assert.True(s.t, bridged, "the bridge is among the processes")
	for _, root := range []string{string(s.Home), s.userHome(), s.repo.Dir} {
		require.NoError(s.t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type().IsRegular() && path != files[0] {
				content, _ := os.ReadFile(path) // A harness's temporary files come and go.
				places[path] = path + string(content)
			}
			return nil
		}))
	}
	require.Contains(s.t, slices.Collect(maps.Keys(places)), s.Home.Database())
	for place, text := range places {
		assert.False(s.t, strings.Contains(text, string(bearer)), "the bearer is in %s", place)
	}
}
