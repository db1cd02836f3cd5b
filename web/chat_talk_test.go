package web_test

import (
	"crypto/rand"
	"html"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

// talk is a shop with the real agent CLIs, whose chat is used through the page's forms.
type talk struct {
	*shop
	model *testkit.Model
}

// openTalk makes the test parallel.
func openTalk(t *testing.T) talk {
	t.Helper()
	t.Parallel()
	if testing.Short() {
		t.Skip("it runs the real agent CLIs")
	}
	model := testkit.NewModel(t)
	return talk{shopAt(t, testkit.NewRepo(t), testkit.AgentEnv(t, model)), model}
}

func (s *shop) page(method, path string, form url.Values) testkit.Reply {
	s.t.Helper()
	request := s.Request(method, "", form.Encode())
	address, err := url.Parse(s.URL + path)
	require.NoError(s.t, err)
	request.URL = address
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	reply, err := testkit.Send(request)
	require.NoError(s.t, err)
	return reply
}

var tags = regexp.MustCompile(`(<[^>]+>)+`)

type conversation struct {
	talk
	id string
}

func (s talk) begin(agent, level, text string) conversation {
	s.t.Helper()
	reply := s.page(http.MethodPost, "/chats?board="+filepath.Base(s.project), url.Values{"agent": {agent}, "level": {level}, "text": {text}})
	id := regexp.MustCompile(`/chats/(\w+)/say`).FindStringSubmatch(reply.Body)
	require.NotNil(s.t, id, reply.Body)
	return conversation{s, id[1]}
}

func (c conversation) do(verb string, form url.Values) {
	c.t.Helper()
	reply := c.page(http.MethodPost, "/chats/"+c.id+"/"+verb, form)
	require.Equal(c.t, http.StatusOK, reply.Status, reply.Body)
}

func (c conversation) say(text string) { c.do("say", url.Values{"text": {text}}) }

// shows waits until the conversation's HTML matches, and gives the match.
func (c conversation) shows(pattern string) (match []string) {
	c.t.Helper()
	shown := ""
	defer func() {
		if match == nil {
			c.t.Logf("the conversation read: %s", tags.ReplaceAllString(shown, "|"))
		}
	}()
	testkit.Eventually(c.t, "the conversation shows "+pattern, func() bool {
		shown = html.UnescapeString(c.page(http.MethodGet, "/chats/"+c.id, nil).Body)
		match = regexp.MustCompile(pattern).FindStringSubmatch(shown)
		return match != nil
	})
	return match
}

// rests waits for the end of the turn, and gives the conversation's text.
func (c conversation) rests() string {
	c.t.Helper()
	return tags.ReplaceAllString(c.shows(`(?s)<div id="chat-log".*<span class="left"></span>\s*<button id="chat-send"`)[0], "|")
}

// held is a turn that waits for the model, with a caller that holds its capability.
type held struct {
	conversation
	agent        caller
	file, bearer string
	finish       func()
}

func (s talk) hold(level string) held {
	s.t.Helper()
	text, open := rand.Text(), make(chan struct{})
	s.model.On(text, testkit.Tool("get_board"), testkit.Gate(open), testkit.Say("Done."))
	h := held{conversation: s.begin("claude", level, text), finish: sync.OnceFunc(func() { close(open) })}
	h.shows(`"columns"`)
	files, err := filepath.Glob(filepath.Join(s.Home.Capabilities(), "*"))
	require.NoError(s.t, err)
	require.Len(s.t, files, 1)
	bearer, err := os.ReadFile(files[0])
	require.NoError(s.t, err)
	h.file, h.bearer = files[0], strings.TrimSpace(string(bearer))
	h.agent = caller{s.shop, map[string]string{capabilityHeader: h.bearer}}
	return h
}

func (s talk) lastRequest() testkit.ModelRequest {
	requests := s.model.Requests()
	require.NotEmpty(s.t, requests)
	return requests[len(requests)-1]
}

func (s talk) userHome() string {
	for _, variable := range s.Env {
		if dir, found := strings.CutPrefix(variable, "HOME="); found {
			return dir
		}
	}
	return ""
}
