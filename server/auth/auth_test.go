package auth_test

import (
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/auth"
	"switchyard/server/errs"
	"switchyard/server/home"
	"switchyard/server/testkit"
)

func start(t *testing.T, h home.Home) *auth.Service {
	t.Helper()
	service, err := auth.New(h, testkit.DB(t, h))
	require.NoError(t, err)
	return service
}

func signedIn(t *testing.T, service *auth.Service, cookie string) bool {
	t.Helper()
	ok, err := service.CheckSession(t.Context(), cookie)
	require.NoError(t, err)
	return ok
}

func TestTheTokenIsMadeOnceAndOpensOnlyItsOwnHome(t *testing.T) {
	t.Parallel()
	h := testkit.Home(t)
	_, err := auth.ReadToken(h.Token())
	require.ErrorContains(t, err, "Run `switchyard`")

	service := start(t, h)
	token, err := auth.ReadToken(h.Token())
	require.NoError(t, err)
	assert.True(t, service.CheckToken(token))
	assert.True(t, start(t, h).CheckToken(token), "after a restart")
	for _, wrong := range []string{"", token[1:], token + "A"} {
		assert.False(t, service.CheckToken(wrong))
	}

	other := start(t, testkit.Home(t))
	assert.False(t, other.CheckToken(token))
	assert.NotEqual(t, service.CookieName(), other.CookieName())
}

func TestATokenFileSavedByHandEndsUpPrivateAndNeverBlank(t *testing.T) {
	t.Parallel()
	for saved, kept := range map[string]bool{"\uFEFFmine\r\n": true, "\r\n": false} {
		h := testkit.Home(t)
		testkit.WriteFile(t, h.Token(), saved)
		service := start(t, h)
		assert.Equal(t, kept, service.CheckToken("mine"))
		assert.False(t, service.CheckToken(""))
		info, err := os.Stat(h.Token())
		require.NoError(t, err)
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
	}
}

func TestABrowserStaysSignedInAcrossRestartsUntilItsSessionExpires(t *testing.T) {
	t.Parallel()
	h := testkit.Home(t)
	service := start(t, h)
	code := service.NewLink()
	cookie, err := service.Redeem(t.Context(), code)
	require.NoError(t, err)

	restarted := start(t, h)
	assert.True(t, signedIn(t, restarted, cookie))
	assert.False(t, signedIn(t, restarted, code))
	assert.False(t, signedIn(t, restarted, ""))
	assert.False(t, restarted.CheckToken(cookie))

	files, err := filepath.Glob(h.Path("*"))
	require.NoError(t, err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.NotContains(t, string(content), cookie, file)
	}

	restarted.Advance(auth.SessionLife + time.Minute)
	assert.False(t, signedIn(t, restarted, cookie))
}

func TestALinkWorksOnceEvenWhenOpenedTwiceAtOnce(t *testing.T) {
	t.Parallel()
	service := start(t, testkit.Home(t))
	code := service.NewLink()
	var redeemed atomic.Int32
	var tabs sync.WaitGroup
	for range 8 {
		tabs.Go(func() {
			if _, err := service.Redeem(t.Context(), code); err == nil {
				redeemed.Add(1)
			} else {
				assert.Equal(t, errs.Unauthorized, errs.From(err).Kind)
			}
		})
	}
	tabs.Wait()
	assert.EqualValues(t, 1, redeemed.Load())
}

func TestAnOldOrUnknownLinkNamesTheRemedy(t *testing.T) {
	t.Parallel()
	service := start(t, testkit.Home(t))
	old := service.NewLink()
	service.Advance(6 * time.Minute)
	for _, code := range []string{old, "", "unknown"} {
		cookie, err := service.Redeem(t.Context(), code)
		require.ErrorContains(t, err, "switchyard open")
		assert.Empty(t, cookie)
	}
}

func TestLocalHost(t *testing.T) {
	t.Parallel()
	for _, host := range []string{"127.0.0.1:4747", "localhost", "LocalHost:9000", "[::1]:1", "[::1]"} {
		assert.True(t, auth.LocalHost(host), host)
	}
	for _, host := range []string{"", "example.com", "localhost.example.com", "127.0.0.1.example.com:4747", "localhost:1@example.com", "127a0a0a1", "localhost\n"} {
		assert.False(t, auth.LocalHost(host), host)
	}
}

func TestSameOrigin(t *testing.T) {
	t.Parallel()
	assert.True(t, auth.SameOrigin("http://localhost:4747", "localhost:4747"))
	assert.False(t, auth.SameOrigin("http://example.com", "example.com"))
	for _, origin := range []string{"", "null", "http://localhost:3000", "http://localhost", "https://localhost:4747", "http://127.0.0.1:4747", "http://localhost:4747.example.com"} {
		assert.False(t, auth.SameOrigin(origin, "localhost:4747"), origin)
	}
}
