package main

import (
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

func TestASecondStartOpensTheFirst(t *testing.T) {
	t.Parallel()
	server := testkit.StartServer(t, nil)
	browser := filepath.Join(t.TempDir(), "browser")
	testkit.WriteFile(t, browser, "#!/bin/sh\ncp \"$1\" \"$0.page\"\n")
	sh := shell{t, testkit.Call{Env: server.Env}}

	assert.Equal(t, "Switchyard is already serving at "+server.URL+"\n", sh.with("BROWSER="+browser).run(), "a log gets no link")
	var page []byte
	testkit.Eventually(t, "the browser has its page", func() bool {
		page, _ = os.ReadFile(browser + ".page")
		return strings.Contains(string(page), "</a>")
	})
	link := regexp.MustCompile(`href="(.*)"`).FindSubmatch(page)[1]
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, string(link), nil)
	require.NoError(t, err)
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.NotEmpty(t, response.Cookies(), "the link signs in")

	assert.Contains(t, sh.with("BROWSER="+browser+"-missing").run("open"), "Use this link")
	assert.True(t, strings.HasPrefix(sh.run("open", "--print"), server.URL+"/"))
	sh.refused(1, "already running for this home", "serve", "--port", "0")
	assert.Equal(t, server.URL, sh.json("status").Text("url"))
}

func TestATakenPortChangesNothing(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	h, temporary := testkit.Home(t), t.TempDir()
	sh := shell{t, testkit.Call{Env: testkit.PlainEnv(t)}}.with("SWITCHYARD_HOME="+string(h), "TMPDIR="+temporary)

	sh.refused(1, "Port "+port+" is taken by another program. Choose another with --port", "serve", "--port", port)
	sh.refused(1, "70000 is not a port", "--port", "70000")
	assert.NoFileExists(t, h.Database())
	sh.refused(1, "is taken", "demo", "--port", port)
	assert.Empty(t, namesIn(t, temporary), "the demo cleaned up")
}

func TestStoppingTheServerLeavesWorkersRunning(t *testing.T) {
	t.Parallel()
	d := newDesk(t, `echo $$ >> "$GATE.workers"; `+awaitGate+`; echo pie > menu.txt; switchyard close --outcome "Baked alone."`)
	d.run("new", "Pie", "--start")
	running := d.server.Await("/state", "running.0.name", "Pie")
	pid, err := strconv.Atoi(running.Text("running.0.pid"))
	require.NoError(t, err)

	d.server.Stop()
	d.refused(3, "No server is running", "status")
	require.NoError(t, syscall.Kill(pid, 0), "the worker is alive")
	d.openGate()
	testkit.Eventually(t, "the worker closes with no server", func() bool {
		return strings.Contains(d.repo.Read(".felt/pie/pie.md"), "Baked alone.")
	})

	d.server.Restart()
	d.await("pie", "review")
	assert.Contains(t, d.run("show", "pie"), "menu.txt  +1")
	workers, err := os.ReadFile(d.gate + ".workers")
	require.NoError(t, err)
	assert.Equal(t, strconv.Itoa(pid)+"\n", string(workers), "no second worker ran")
}

func TestASignalDuringTheStartIsNoFailure(t *testing.T) {
	t.Parallel()
	temporary := t.TempDir()
	process := testkit.Spawn(t, append(testkit.PlainEnv(t), "TMPDIR="+temporary), "demo", "--no-open")
	testkit.Eventually(t, "the demo has made its folder", func() bool { return len(namesIn(t, temporary)) > 0 })
	assert.Zero(t, process.End(syscall.SIGINT))
	assert.Empty(t, namesIn(t, temporary))
}

func namesIn(t *testing.T, dir string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}
