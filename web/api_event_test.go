package web_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

// listen gives a function that waits for the stream's next event, and holds it against the document.
func (s *shop) listen() func() (name string, data fields) {
	s.t.Helper()
	response, err := testkit.Stream(s.Request(http.MethodGet, "/events", nil))
	require.NoError(s.t, err)
	s.t.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(s.t, "text/event-stream", response.Header.Get("Content-Type"))
	lines, schemas := bufio.NewScanner(response.Body), theContract(s.t).Components.Schemas
	return func() (name string, data fields) {
		s.t.Helper()
		for lines.Scan() {
			key, value, _ := strings.Cut(lines.Text(), ": ")
			if key == "event" {
				name = value
			}
			if key != "data" {
				continue
			}
			if name == "rail.pr_state" {
				require.NoError(s.t, conforms(schemas["Snapshot"], value))
			} else if name != "resync" {
				require.NoError(s.t, conforms(schemas["Change"], value))
			}
			require.NoError(s.t, json.Unmarshal([]byte(value), &data))
			return name, data
		}
		require.NoError(s.t, lines.Err())
		return "", nil
	}
}

func TestEventsCarrySnapshotsWhoseRevisionGrows(t *testing.T) {
	s := openShop(t)
	next := s.listen()
	name, _ := next()
	assert.Equal(t, "resync", name)

	ticket := s.file("Cart", "echo cart > cart.txt; echo working; "+s.pause("work"))
	s.dispatch(ticket)
	var card fields
	var decisions []string
	told := map[string]bool{}
	until := func(holds func() bool) {
		for !holds() {
			name, data := next()
			require.NotEmpty(t, name, "the stream ended")
			told[name] = told[name] || fmt.Sprint(data["ticket_ids"]) == "["+ticket+"]"
			if name != "rail.pr_state" {
				continue
			}
			if card != nil {
				assert.Greater(t, data["revision"], card["revision"])
			}
			card, decisions = data, append(decisions, data.Text("decision"))
		}
	}
	until(func() bool { return card != nil && told["run.activity"] && told["ticket.changed"] })
	s.release("work")
	until(func() bool { return card.Text("decision") == "on_review" })
	s.land(card)
	until(func() bool { return card.Text("units.0.worktree_state") == "removed" })
	assert.Equal(t, []string{"building", "on_review", "merged"}, slices.Compact(decisions))

	s.Stop()
	for name != "" { // The stream ends cleanly with the server.
		name, _ = next()
	}
}
