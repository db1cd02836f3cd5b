package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

// pages follows next_cursor to the end, and gives one field of every item.
func (s *shop) pages(path, list, field string) (values []string) {
	s.t.Helper()
	for cursor := ""; ; {
		page := s.Get(path + "&cursor=" + cursor)
		values = append(values, column(page, list, field)...)
		if cursor = page.Text("next_cursor"); cursor == "" {
			return values
		}
	}
}

func TestTicketsArePagedWhileTheyComeAndGo(t *testing.T) {
	s := openShop(t)
	var ids []string
	for i := range 5 {
		ids = append(ids, s.file(fmt.Sprintf("Shelf %d", i), []string{"oak", "pine"}[i%2]))
	}
	tickets := s.project + "/tickets?limit=2"
	assert.ElementsMatch(t, ids, s.pages(tickets, "tickets", "id"))
	assert.ElementsMatch(t, []string{ids[0], ids[2], ids[4]}, s.pages(tickets+"&q=oak", "tickets", "id"))
	assert.Empty(t, s.pages(tickets+"&q="+url.QueryEscape(`oak" OR pine* -- %`), "tickets", "id"), "a query is words, not syntax")
	s.Post("/tickets/"+ids[1]+"/accept", nil)
	assert.Equal(t, ids[1:2], s.pages(tickets+"&state=done", "tickets", "id"))
	assert.Len(t, s.Get("/tickets?limit=5000").At("tickets"), 5)

	all, first := s.pages(tickets, "tickets", "id"), s.Get(tickets)
	assert.Equal(t, "5", first.Text("total"))
	s.Do(http.MethodDelete, "/tickets/"+all[1], nil)
	assert.Equal(t, all[2:4], column(s.Get(tickets+"&cursor="+first.Text("next_cursor")), "tickets", "id"))

	assert.Equal(t, all[1:2], s.pages(s.project+"/deleted-tickets?", "tickets", "id"))
	s.Post("/tickets/"+all[1]+"/restore", nil)
	assert.Equal(t, all, s.pages(tickets, "tickets", "id"))
	assert.Subset(t, s.pages("/agents?limit=1", "agents", "id"), []string{"claude", "codex", "script"})
}

func TestATicketIsNamedByIdSlugPathOrSlug(t *testing.T) {
	s := openShop(t)
	for _, slug := range []string{"cart/fix", "till/fix", "till/café"} {
		s.repo.Write(filepath.Join(".felt", slug, filepath.Base(slug)+".md"), "---\nname: "+slug+"\n---\n")
	}
	s.repo.Write(".felt/torn/torn.md", "---\nname: [torn\n---\n")
	s.Await("/tickets", "total", "4")
	assert.Len(t, s.pages("/tickets?limit=1", "tickets", "id"), 4)

	standIn := s.Get("/tickets/cart%2Ffix").Text("id")
	assert.Equal(t, "cart/fix", s.Get("/tickets/"+url.PathEscape(standIn)).Text("name"))
	id := s.Post("/tickets/cart%2Ffix/identify", nil).Text("id")
	for name, slug := range map[string]string{id: "cart/fix", "till/fix": "till/fix", "café": "till/café"} {
		assert.Equal(t, slug, s.Get("/tickets/"+url.PathEscape(name)).Text("slug"))
	}
	refused(t, s.Do(http.MethodGet, "/tickets/fix", nil), 400, "ticket_ambiguous", "till/fix")

	torn := s.Get("/tickets/torn")
	assert.NotEmpty(t, torn.Text("problem.cause"))
	file := s.Get("/tickets/torn/file")
	mended := s.Do(http.MethodPut, "/tickets/torn/file", fields{"text": strings.Replace(file.Text("text"), "[", "", 1), "version": file.Text("version")})
	assert.Equal(t, "torn", mended.Text("name"))
	assert.Nil(t, mended.At("problem"))
}

func TestATicketKeepsWhatItIsGiven(t *testing.T) {
	s := openShop(t)
	const name, body = `"Yes": <b>$(now)</b> # 収納`, "---\nstatus: closed\n---\n\tindented\n"
	first := s.file("First", "")
	made := s.Post(s.project+"/tickets", fields{
		"name": name, "body": body, "agent": "script", "tags": []string{"fix", "null"}, "depends_on": []string{"first"}, "start": true, "origin": "test-host",
	})
	path := "/tickets/" + made.Text("id")
	ticket := s.Await(path, "waiting.reason", "dependency_pending")
	assert.Equal(t, []any{name, body, "script", []any{"fix", "null"}, []any{first}},
		[]any{ticket["name"], ticket["body"], ticket["agent"], ticket["tags"], ticket["depends_on"]})
	assert.Contains(t, s.Get("/state").Text("blocked.0.message"), "First")
	assert.Equal(t, "dependency_pending", s.Post("/dispatch", fields{"ticket_id": made.Text("id")}).Text("waiting.reason"))
	assert.Equal(t, "backlog", s.Post("/stop", fields{"ticket_id": made.Text("id")}).Text("ticket.state"))

	changed := s.Patch(path, fields{"name": "Plain", "tags": []string{}, "version": s.Get(path).Text("version")})
	assert.Equal(t, []any{"Plain", body, []any{}}, []any{changed["name"], changed["body"], changed["tags"]})
	for verb, state := range map[string]string{"accept": "done", "cancel": "cancelled", "reopen": "backlog"} {
		assert.Equal(t, state, s.Post(path+"/"+verb, nil).Text("state"))
	}
	assert.Empty(t, s.Get(path+"/deliveries").At("deliveries"))
	assert.Empty(t, s.repo.Git("status", "--porcelain"))
}

func TestProjectsStoresAndSettings(t *testing.T) {
	t.Parallel()
	dialogs := t.TempDir()
	answerDialog := func(script string) {
		for _, program := range []string{"zenity", "osascript"} {
			testkit.WriteFile(t, filepath.Join(dialogs, program), "#!/bin/sh\n"+script)
		}
	}
	answerDialog("echo 'User canceled. (-128)' >&2; exit 1")
	path := "PATH=" + dialogs + ":" + testkit.PathOf(t, "git") + ":/usr/bin:/bin"
	s := shopAt(t, testkit.NewRepo(t), append(testkit.PlainEnv(t), path, "DISPLAY=stand-in"))
	assert.Equal(t, fields{"ok": false, "cancelled": true}, s.Post("/choose-folder", nil))
	answerDialog("echo " + s.repo.Dir)
	assert.Equal(t, fields{"ok": true, "path": s.repo.Dir}, s.Post("/choose-folder", fields{"origin": "test-host"}))

	assert.Equal(t, s.project, "/projects/"+s.Post("/projects", fields{"path": s.repo.Dir + "/"}).Text("id"))
	assert.Equal(t, s.repo.Dir, s.Get(s.project).Text("path"))
	notes, err := filepath.EvalSymlinks(s.notes)
	require.NoError(t, err)
	stores := s.Post("/felt-stores", fields{"felt_stores": []string{s.repo.Dir, notes}})
	assert.Equal(t, []any{s.repo.Dir, notes}, stores.At("origins.test-host.felt_stores"))
	assert.Equal(t, []any{s.repo.Dir}, stores.At("origins.test-host.projects"))
	assert.Equal(t, true, stores.At("origins.test-host.native_folder_picker"))

	file := s.Get("/tickets/" + s.file("Keep me", "")).Text("path")
	require.NoError(t, os.Rename(filepath.Join(s.repo.Dir, ".felt"), filepath.Join(t.TempDir(), "gone")))
	testkit.Eventually(t, "the store is known to have vanished", func() bool {
		return strings.Contains(s.Do(http.MethodGet, "/felt-stores", nil).Body, `"vanished":true`)
	})
	s.Post("/felt-stores/restore", fields{"path": s.repo.Dir})
	assert.FileExists(t, file)

	assert.Equal(t, "9", s.Patch("/settings", fields{"max_workers": 9}).Text("max_workers"))
	assert.Equal(t, "4", s.Patch("/settings", fields{"max_workers": nil}).Text("max_workers"))
	assert.Equal(t, 200, s.Do(http.MethodDelete, s.project, nil).Status)
	assert.Empty(t, s.Get("/projects").At("projects"))
	assert.FileExists(t, file)

	if runtime.GOOS == "linux" { // macOS always has a dialog.
		s.Env = append(s.Env, "DISPLAY=")
		s.Restart()
		assert.Equal(t, 501, s.Do(http.MethodPost, "/choose-folder", nil).Status)
	}
}
