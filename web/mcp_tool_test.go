package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnOutsideClientTakesATicketFromFilingToMerge(t *testing.T) {
	s := openShop(t)
	c := s.trustedOutsider()
	filed := c.call("create_ticket", fields{"name": "Soup", "body": "exit 1"})
	id := filed.Text("id")
	script := fields{"ticket": "soup", "body": s.pause("cook") + `; echo "$prompt" | grep -c 'More salt' > soup.txt || true`}
	c.denied("needs version", "edit_ticket", script)
	script["version"] = c.call("get_ticket", fields{"ticket": id}).Text("version")
	c.call("edit_ticket", script)
	script["body"] = "An edit from an older reading"
	c.denied("changed", "edit_ticket", script)

	delivery := c.call("dispatch", fields{"ticket": id}).Text("delivery_id")
	s.paused("cook")
	assert.Equal(t, false, c.call("wait_for_change", fields{"ticket": id, "seconds": 1}).At("changed"))
	waited := aside(c.request("wait_for_change", fields{"ticket": id, "state": "running"}))
	s.release("cook")
	assert.Equal(t, true, (<-waited).At("result.structuredContent.changed"))

	card := s.reach(delivery, "on_review")
	assert.Equal(t, "dashboard", card.Text("origin_surface"), "an outside client's launch is like any other")
	assert.Contains(t, c.call("get_patch", fields{"delivery": delivery, "path": "soup.txt"}).Text("text"), "+0")
	next := c.call("revise", fields{"delivery": delivery, "message": "More salt", "expected_decision": "on_review"}).Text("id")
	s.reach(next, "on_review")
	assert.Equal(t, []string{next, delivery}, column(c.call("list_deliveries", fields{"ticket": id}), "deliveries", "id"))

	c.denied(`stale_decision: The delivery's decision is on_review, not "pr_open"`, "decide", fields{"delivery": next, "action": "merge-local", "expected_decision": "pr_open"})
	c.call("decide", fields{"delivery": next, "action": "merge-local", "expected_decision": "on_review"})
	s.landed(s.reach(next, "merged"))
	assert.Equal(t, "1\n", s.repo.Read("soup.txt"))
}

func TestToolsLaunchMessageStopAndTriage(t *testing.T) {
	s := openShop(t)
	c := s.trustedOutsider()
	soup, stew := s.file("Soup", "echo > soup.txt"), s.file("Stew", "echo > stew.txt")
	batch := c.call("launch", fields{"tickets": []string{"soup", stew}})
	assert.Equal(t, []string{soup, stew}, column(batch, "units", "ticket_ids.0"))
	s.reach(batch.Text("id"), "on_review")

	pie := s.file("Pie", `echo "$prompt" | grep -o 'No crust' > pie.txt; `+s.pause("bake"))
	c.call("message", fields{"ticket": pie, "text": "No crust"})
	worker := s.paused("bake")[0]
	s.outsider("read", "write").denied("spawn tier", "edit_ticket", fields{"ticket": pie, "name": "Tart"})
	delivery := s.trustedOutsider().call("stop", fields{"ticket": pie}).Text("delivery_id")
	s.Await("/deliveries/"+delivery, "units.0.evidence.additions", "1")
	assert.False(t, stillRuns(t, worker))

	assert.Equal(t, "cancelled", c.call("triage", fields{"ticket": s.file("Tea", ""), "verdict": "cancel"}).Text("state"))
}

func TestCodeToolsReadOnlyWhatIsCommitted(t *testing.T) {
	s := openShop(t)
	c := s.outsider()
	s.repo.Commit("menu/soup é.txt", "leek\nsalt\nwater\n")
	s.repo.Commit("logo.bin", "\x00\x01")
	s.repo.Write(".env", "salt=secret\n")
	s.repo.Write("menu/soup é.txt", "an edit with salt\n")

	assert.Equal(t, fields{"text": "menu/soup é.txt"}, c.call("list_files", fields{"path": "menu"}))
	assert.Equal(t, fields{"text": "salt", "next_offset": 2.0}, c.call("read_file", fields{"path": "menu/soup é.txt", "offset": 1, "limit": 1}))
	assert.Equal(t, fields{"text": "menu/soup é.txt:2:salt"}, c.call("search_code", fields{"pattern": "sa(l|x)t"}))
	assert.Equal(t, fields{"text": ""}, c.call("search_code", fields{"pattern": "--output=found"}))
	c.denied("not a text file", "read_file", fields{"path": "logo.bin"})
	c.denied("invalid", "search_code", fields{"pattern": "("})
	for _, path := range []string{".env", ".git/config", "../shop/.env", s.Home.Token(), "menu", ""} {
		reply := c.try("read_file", fields{"path": path})
		assert.Regexp(t, "^(not_found|invalid)", reply.Text("result.content.0.text"), path)
	}
}

func TestABadArgumentIsNamed(t *testing.T) {
	c := openShop(t).trustedOutsider()
	for _, tool := range []string{"get_board", "list_files", "wait_for_change"} {
		c.denied(`not_found: There is no project "shop". list_projects gives the ids.`, tool, fields{"project": "shop"})
	}
	for _, path := range []string{"/", "../shop", "a\x00"} {
		c.denied("invalid_input: path must", "list_files", fields{"path": path})
		c.denied("invalid_input: path must", "search_code", fields{"pattern": "a", "path": path})
	}
	c.denied("invalid_input: pattern", "search_code", fields{"pattern": "a\x00"})
	c.denied("invalid_input: state needs ticket", "wait_for_change", fields{"state": "running", "seconds": 1})
	c.denied("invalid_input: tickets is empty", "launch", fields{"tickets": []string{}})
}

func TestAnswersArePagedAndBounded(t *testing.T) {
	s := openShop(t)
	c := s.outsider()
	body := strings.Repeat("Grüße ", 15_000) + "end"
	id, read := s.file("Long", body), ""
	for offset := any(0); offset != nil; {
		page := c.call("get_ticket", fields{"ticket": id, "offset": offset})
		require.LessOrEqual(t, len(page.Text("body")), 40<<10)
		read, offset = read+page.Text("body"), page.At("next_offset")
	}
	assert.Equal(t, body, strings.TrimSpace(read))

	s.repo.Commit("wide.txt", strings.Repeat(strings.Repeat("x", 50_000)+"\n", 40))
	for tool, args := range map[string]fields{"read_file": {"path": "wide.txt", "limit": 1000}, "search_code": {"pattern": "xx", "limit": 1000}} {
		assert.Less(t, len(c.call(tool, args).Text("text")), 50<<10, tool)
	}

	filed := []string{id}
	for i := range 4 {
		filed = append(filed, s.file(fmt.Sprint("Dish ", i), ""))
	}
	first := c.call("list_tickets", fields{"limit": 3})
	rest := c.call("list_tickets", fields{"cursor": first.Text("next_cursor")})
	assert.ElementsMatch(t, filed, append(column(first, "tickets", "id"), column(rest, "tickets", "id")...))
	assert.Nil(t, rest.At("next_cursor"))
	c.denied("minimum", "list_tickets", fields{"limit": -1})
}

func TestCallsPastTheRateLimitAreRefused(t *testing.T) {
	c := openShop(t).outsider()
	calls := 0
	for ; c.try("list_projects", nil).At("result.isError") == nil; calls++ {
		require.Less(t, calls, 2000)
	}
	assert.GreaterOrEqual(t, calls, 120)
	refusal := ""
	for refusal == "" {
		refusal, _ = strings.CutPrefix(c.try("no_such_tool", nil).Text("result.content.0.text"), `not_found: There is no tool "no_such_tool".`)
	}
	assert.Contains(t, refusal, "rate_limited: The limit is 120 calls a minute")
}
