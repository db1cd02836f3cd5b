package web_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/fasthttp/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

func TestTheTerminalsSocketIsForTheSignedInPageAndSendsOnlyWhatItCanDraw(t *testing.T) {
	t.Parallel()
	server := testkit.StartServer(t, nil)
	server.Agent("script", `while :; do date +%s%N; sleep 0.01; done`)
	project := server.Post("/projects", testkit.JSON{"path": testkit.NewRepo(t).Dir}).Text("id")
	server.CLI("new", "Idle", "--project", project)
	server.CLI("new", "Clock", "--project", project, "--agent", "script", "--interactive", "--start")
	server.Await("/state", "running.0.interactive", "true")

	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	page, err := (&http.Client{Jar: jar}).Get(server.SignInLink())
	require.NoError(t, err)
	require.NoError(t, page.Body.Close())
	address, err := url.Parse(server.URL)
	require.NoError(t, err)
	cookie := jar.Cookies(address)[0].String()
	dial := func(ticket string, header http.Header) (*websocket.Conn, int) {
		socket, reply, _ := websocket.DefaultDialer.Dial("ws://"+address.Host+"/tickets/"+ticket+"/terminal?cols=-1&rows=99999999", header)
		require.NotNil(t, reply)
		require.NoError(t, reply.Body.Close())
		return socket, reply.StatusCode
	}
	own := http.Header{"Cookie": {cookie}, "Origin": {server.URL}}
	for name, visit := range map[string]struct {
		ticket string
		header http.Header
		status int
	}{
		"no sign-in":     {"clock", http.Header{"Origin": {server.URL}}, 401},
		"another site":   {"clock", http.Header{"Cookie": {cookie}, "Origin": {"http://other.example"}}, 403},
		"another port":   {"clock", http.Header{"Cookie": {cookie}, "Origin": {"http://127.0.0.1:1"}}, 403},
		"no origin":      {"clock", http.Header{"Cookie": {cookie}}, 403},
		"another name":   {"clock", http.Header{"Cookie": {cookie}, "Origin": {"http://other.example"}, "Host": {"other.example"}}, 403},
		"no worker":      {"idle", own, 409},
		"no such ticket": {"nothing", own, 404},
	} {
		_, status := dial(visit.ticket, visit.header)
		assert.Equal(t, visit.status, status, name)
	}
	awaitViewers(t, server, 0)

	// While a page that keeps up gets many chunks, one that draws nothing gets a window's worth.
	const window = 16
	stalled, _ := dial("clock", own)
	defer stalled.Close()
	for range window {
		_, _, err := stalled.ReadMessage()
		require.NoError(t, err)
	}
	drawing, _ := dial("clock", own)
	defer drawing.Close()
	for range 3 * window {
		_, _, err := drawing.ReadMessage()
		require.NoError(t, err)
		require.NoError(t, drawing.WriteJSON(testkit.JSON{"drawn": true}))
	}
	require.NoError(t, drawing.WriteMessage(websocket.BinaryMessage, []byte(strings.Repeat("x", 33<<10))))
	awaitViewers(t, server, 1)

	server.Stop()
	_, _, err = stalled.ReadMessage()
	require.Error(t, err)
	awaitViewers(t, server, 0)
	server.Restart()
	server.Await("/state", "running.0.interactive", "true")
}
