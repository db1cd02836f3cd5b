// Package browser drives a real Chromium in tests.
package browser

import (
	"os"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/stretchr/testify/require"
)

// Browser is one Chromium with a new profile.
type Browser struct {
	t   testing.TB
	rod *rod.Browser
}

// New starts the Chromium or Chrome that is installed, until the test ends. Nothing is downloaded.
func New(t testing.TB) *Browser {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are left out of the quick run")
	}
	program, found := launcher.LookPath()
	require.True(t, found, "Chromium is missing: run make test")
	launch := launcher.New().Bin(program).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("disable-component-update").Set("hide-scrollbars")
	address, err := launch.Launch()
	require.NoError(t, err)
	driver := rod.New().ControlURL(address).NoDefaultDevice()
	require.NoError(t, driver.Connect())
	t.Cleanup(func() {
		if err := driver.Close(); err != nil {
			launch.Kill()
		}
		launch.Cleanup()
	})
	return &Browser{t: t, rod: driver}
}
