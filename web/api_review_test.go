package web_test

import (
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAScriptCommentsAndChoosesWhetherReviseSendsIt(t *testing.T) {
	s := openShop(t)
	_, card := s.reviewed("Cart", `printf 'a\nb\n' > cart.txt; printf '\0' > logo.png; case $prompt in *cart.txt:1-2*Sort*) echo told > told.txt;; esac`)
	path := func(rest string) string { return "/deliveries/" + card.Text("id") + rest }
	sound := fields{"path": "cart.txt", "line": 1, "end_line": 2, "text": "Sorted?", "author": "lint"}
	for words, change := range map[string]fields{
		"no line 3": {"end_line": 3}, "end_line must": {"line": 3}, "line must": {"line": 0}, "no lines on the old": {"side": "old"},
		"NUL": {"text": "a\x00"}, "one line": {"author": "a\nb"}, "logo.png has no lines": {"path": "logo.png"}, "1000 lines": {"end_line": 1001},
	} {
		body := maps.Clone(sound)
		maps.Copy(body, change)
		refused(t, s.Do(http.MethodPost, path("/comments"), body), 400, "invalid_input", words)
	}
	refused(t, s.Do(http.MethodPost, path("/comments"), fields{"path": "README.md", "line": 1, "text": "x"}), 404, "not_found", "README.md")
	refused(t, s.Do(http.MethodGet, path("/diff?scope=some"), nil), 400, "invalid_input", "scope")

	comment := "/comments/" + s.Post(path("/comments"), sound).Text("id")
	refused(t, s.Do(http.MethodPatch, path(comment), fields{"text": strings.Repeat("x", 65<<10)}), 413, "too_large", "64 KiB")
	assert.Equal(t, "b", s.Patch(path(comment), fields{"text": "Sort them"}).Text("code.1"))
	spare := "/comments/" + s.Post(path("/comments"), sound).Text("id")
	assert.Equal(t, 200, s.Do(http.MethodDelete, path(spare), nil).Status)
	refused(t, s.Do(http.MethodDelete, path(spare), nil), 404, "not_found", "no comment")

	card = s.settle(card, "revise", "on_review")
	assert.Equal(t, []string{"draft"}, column(s.Get(path("/comments")), "comments", "state"))
	decision := choice(card, "discard")
	decision["comments"] = true
	refused(t, s.Do(http.MethodPost, s.project+"/rails/pr-decision", decision), 400, "invalid_input", "goes with revise")
	decision["action"] = "revise"
	card = s.reach(s.Post(s.project+"/rails/pr-decision", decision).Text("snapshot.id"), "on_review")
	assert.Equal(t, []string{card.Text("id")}, column(s.Get(path("/comments")), "comments", "sent_in"))
	assert.Equal(t, []string{"told.txt"}, column(s.Get(path("/diff?scope=since")), "files", "path"))
	refused(t, s.Do(http.MethodDelete, path(comment), nil), 409, "comment_sent", "already gone")
}
