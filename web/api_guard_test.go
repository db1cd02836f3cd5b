package web_test

import (
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
	"switchyard/web"
)

type headers = map[string]string

// visit sends a request to the test's own server with these headers and no token.
func (s *shop) visit(method, path, body string, with headers) testkit.Reply {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	require.NoError(s.t, err)
	for name, value := range with {
		request.Header.Set(name, value)
	}
	if host := with["Host"]; host != "" {
		request.Host = host
	}
	reply, err := testkit.Send(request)
	require.NoError(s.t, err)
	return reply
}

// signIn follows a new link, and gives its path and the cookie.
func (s *shop) signIn() (link string, cookie *http.Cookie) {
	s.t.Helper()
	link = strings.TrimPrefix(s.SignInLink(), s.URL)
	cookie, err := http.ParseSetCookie(s.visit(http.MethodGet, link, "", nil).Header.Get("Set-Cookie"))
	require.NoError(s.t, err)
	return link, cookie
}

func TestEveryRouteRefusesAStranger(t *testing.T) {
	s := openShop(t)
	ticket := s.file("Keep me", "")
	_, cookie := s.signIn()
	bearer, session, before := "Bearer "+s.Token, cookie.Name+"="+cookie.Value, s.everything()
	strangers := []struct {
		with       headers
		status     int
		code       string
		writesOnly bool
	}{
		{headers{}, 401, "unauthorized", false},
		{headers{"Authorization": bearer + "x"}, 401, "unauthorized", false},
		{headers{"Authorization": "Bearer "}, 401, "unauthorized", false},
		{headers{"Cookie": cookie.Name + "=" + s.Token, "Origin": s.URL}, 401, "unauthorized", false},
		{headers{"Authorization": bearer, "Host": "shop.example", "X-Forwarded-Host": "localhost"}, 403, "forbidden_host", false},
		{headers{"Authorization": bearer, "Origin": "https://shop.example"}, 403, "forbidden_origin", false},
		{headers{"Cookie": session, "Origin": "http://127.0.0.1:1"}, 403, "forbidden_origin", false},
		{headers{"Cookie": session, "Origin": "null"}, 403, "forbidden_origin", false},
		{headers{"Cookie": session}, 403, "forbidden_origin", true},
	}
	known := strings.NewReplacer("/projects/:id", s.project, "/projects/:project", s.project, "/tickets/:id", "/tickets/"+ticket, ":ticket", ticket)
	open := regexp.MustCompile(`^/(healthz|sign-in|static/.*)$`)
	for _, route := range web.New(t.Context(), web.Services{}).Routes() {
		if route.Method == http.MethodHead || open.MatchString(route.Path) {
			continue
		}
		for _, stranger := range strangers {
			if stranger.writesOnly && (route.Method == http.MethodGet || route.Path == "/mcp") { // MCP never takes a cookie.
				continue
			}
			reply := s.visit(route.Method, known.Replace(route.Path), `{"name": "Stray"}`, stranger.with)
			require.Equal(t, stranger.status, reply.Status, "%s %s with %v", route.Method, route.Path, stranger.with)
			require.NotContains(t, reply.Body, "Keep me")
			if strings.HasPrefix(route.Path, apiRoot) {
				refused(t, reply, stranger.status, stranger.code, ".")
			}
		}
	}
	assert.Equal(t, before, s.everything())
	assert.Contains(t, s.visit(http.MethodGet, "/", "", nil).Body, "switchyard open")
}

func TestOnlyHealthAndStaticFilesAreOpenAndEveryAnswerIsGuarded(t *testing.T) {
	s := openShop(t)
	bearer := headers{"Authorization": "Bearer " + s.Token}
	for _, visit := range []struct {
		path   string
		with   headers
		status int
	}{
		{"/healthz", nil, 200},
		{"/healthz", headers{"Host": "localhost:8080"}, 200},
		{"/healthz", headers{"Host": "localhost.example"}, 403},
		{"/static/app.js", nil, 200},
		{"/static/app.css", headers{"Origin": "https://shop.example"}, 403},
		{"/static/missing.js", nil, 404},
		{"/sign-in?code=wrong", nil, 401},
		{"/nowhere", nil, 401},
		{"/nowhere", bearer, 404},
		{s.project, bearer, 200},
		{apiRoot + "/state", bearer, 200},
		{apiRoot + "/state?token=" + s.Token, nil, 401},
	} {
		reply := s.visit(http.MethodGet, visit.path, "", visit.with)
		assert.Equal(t, visit.status, reply.Status, visit.path)
		policy := reply.Header.Get("Content-Security-Policy")
		assert.Subset(t, strings.Split(policy, "; "), []string{"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"}, visit.path)
		assert.NotContains(t, strings.Replace(policy, "style-src 'self' 'unsafe-inline'", "", 1), "unsafe")
		assert.Equal(t, "nosniff", reply.Header.Get("X-Content-Type-Options"))
		assert.Equal(t, "same-origin", reply.Header.Get("Referrer-Policy"))
		assert.Equal(t, "same-origin", reply.Header.Get("Cross-Origin-Resource-Policy"))
		assert.Empty(t, reply.Header.Get("Access-Control-Allow-Origin"))
		if !strings.HasPrefix(visit.path, "/static/") {
			assert.Equal(t, "no-store", reply.Header.Get("Cache-Control"))
		}
	}
	script := s.visit(http.MethodGet, "/static/app.js", "", nil)
	assert.Contains(t, script.Header.Get("Content-Type"), "javascript")
	assert.Equal(t, 304, s.visit(http.MethodGet, "/static/app.js", "", headers{"If-None-Match": script.Header.Get("ETag")}).Status)
	assert.Equal(t, &openapi3.SecurityRequirements{}, theContract(t).operations["GET /healthz"].Security)
}

func TestASignInLinkWorksOnceAndItsCookieOutlivesTheServer(t *testing.T) {
	s := openShop(t)
	link, cookie := s.signIn()
	assert.True(t, cookie.HttpOnly)
	assert.Equal(t, http.SameSiteStrictMode, cookie.SameSite)

	again := s.visit(http.MethodGet, link, "", nil)
	assert.Equal(t, 401, again.Status)
	assert.Contains(t, again.Body, "switchyard open")
	assert.Empty(t, again.Header.Get("Set-Cookie"))

	s.Stop()
	s.Restart()
	browser := headers{"Cookie": cookie.Name + "=" + cookie.Value}
	assert.Equal(t, 200, s.visit(http.MethodGet, link, "", browser).Status, "the browser that used it may reload it")
	assert.Equal(t, 200, s.visit(http.MethodGet, s.project, "", browser).Status)
	browser["Origin"] = s.URL
	assert.Equal(t, 201, s.visit(http.MethodPost, apiRoot+s.project+"/tickets", `{"name": "Mine"}`, browser).Status)
}

func TestNoSecretReachesALogOrAWorker(t *testing.T) {
	s := openShop(t)
	link, cookie := s.signIn()
	s.visit(http.MethodGet, apiRoot+"/state", "", headers{"Authorization": "Basic " + s.Token})
	ticket, _ := s.reviewed("Look around", `env; echo "$prompt"; echo seen > seen.txt`)
	assert.Contains(t, s.Do(http.MethodGet, "/tickets/"+ticket+"/log", nil).Body, "SWITCHYARD_TICKET="+ticket)
	s.Stop()

	holdsSecret := func(text string) bool {
		_, code, _ := strings.Cut(link, "=")
		return strings.Contains(text, s.Token) || strings.Contains(text, cookie.Value) || strings.Contains(text, code)
	}
	assert.False(t, holdsSecret(s.Output()))
	var holders []string
	require.NoError(t, filepath.WalkDir(string(s.Home), func(path string, entry fs.DirEntry, _ error) error {
		if entry.Name() == "switchyard" {
			return nil // The workers' copy of the program is large.
		}
		if content, _ := os.ReadFile(path); holdsSecret(string(content)) {
			holders = append(holders, entry.Name())
		}
		return nil
	}))
	assert.Equal(t, []string{"token"}, holders)

	// The test's home existed already, open to all, as a folder given with --home may.
	for path, mode := range map[string]fs.FileMode{string(s.Home): 0o700, s.Home.Token(): 0o600} {
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Equal(t, mode, info.Mode().Perm(), path)
	}
}
