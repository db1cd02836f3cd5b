// Package browser drives a real Chromium in tests.
package browser

import (
	"os"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Browser is a new profile in Chromium, with its own cookies, storage and permissions.
type Browser struct {
	t   testing.TB
	rod *rod.Browser
}

// New opens a profile in the Chromium or Chrome that is installed, until the test ends. Nothing is downloaded.
func New(t testing.TB) *Browser {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are left out of the quick run")
	}
	profile, err := shared.use(t).Incognito()
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, profile.Close()) })
	return &Browser{t: t, rod: profile}
}

// chromium runs for as long as any test uses it, because starting one costs more than most tests.
type chromium struct {
	sync.Mutex
	users  int
	launch *launcher.Launcher
	driver *rod.Browser
}

var shared chromium

func (c *chromium) use(t testing.TB) *rod.Browser {
	t.Helper()
	c.Lock()
	defer c.Unlock()
	if c.users == 0 {
		program, found := launcher.LookPath()
		require.True(t, found, "Chromium is missing: run make test")
		c.launch = launcher.New().Bin(program).Leakless(false).NoSandbox(os.Geteuid() == 0).
			Set("disable-gpu").Set("disable-quic").Set("disable-component-update").Set("hide-scrollbars").
			// Each window would start a renderer for a toolbar that nobody sees.
			Append("disable-features", "InitialWebUI", "WebUIReloadButton", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup")
		address, err := c.launch.Launch()
		require.NoError(t, err)
		c.driver = rod.New().ControlURL(address).NoDefaultDevice()
		require.NoError(t, c.driver.Connect())
	}
	c.users++
	t.Cleanup(c.release)
	return c.driver
}

func (c *chromium) release() {
	c.Lock()
	defer c.Unlock()
	if c.users--; c.users > 0 {
		return
	}
	if err := c.driver.Close(); err != nil {
		c.launch.Kill()
	}
	c.launch.Cleanup()
}
