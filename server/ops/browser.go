// Package ops holds what the command line does on the machine around the server.
package ops

import (
	"errors"
	"fmt"
	"html"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"

	"github.com/google/renameio/v2"

	"switchyard/server/home"
)

// openerPatience is how long an opener has to fail. Some stay for as long as the browser does.
const openerPatience = 2 * time.Second

const forwardingPage = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=%[1]s">
<title>Switchyard</title>
<a href="%[1]s">Open Switchyard</a>
`

// OpenBrowser hands the browser a private file that leads on to the link, because every user can read a command line.
func OpenBrowser(h home.Home, link string) error {
	program := opener()
	if program == "" {
		return errors.New("there is no display")
	}
	page := h.Path("sign-in.html")
	if err := renameio.WriteFile(page, fmt.Appendf(nil, forwardingPage, html.EscapeString(link)), 0o600); err != nil {
		return fmt.Errorf("write the sign-in page: %w", err)
	}
	// In a session of its own, a browser that this starts survives Ctrl-C.
	cmd := exec.Command(program, page)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	select {
	case err := <-ended:
		if err != nil {
			return fmt.Errorf("%s: %w", program, err)
		}
	case <-time.After(openerPatience):
	}
	return nil
}

func opener() string {
	switch {
	case os.Getenv("BROWSER") != "":
		return os.Getenv("BROWSER")
	case runtime.GOOS == "darwin":
		return "open"
	case os.Getenv("WSL_DISTRO_NAME") != "":
		return "wslview"
	case os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != "":
		return "xdg-open"
	}
	return ""
}
