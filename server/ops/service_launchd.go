package ops

import (
	"context"
	"encoding/xml"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"switchyard/server/errs"
	"switchyard/server/home"
)

// plistFile has AbandonProcessGroup so that launchd ends the server alone, and ProcessType so that it is not throttled.
const plistFile = xml.Header + `<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>Label</key><string>%s</string>
	<key>ProgramArguments</key>
	<array>
%s	</array>
	<key>EnvironmentVariables</key>
	<dict>
%s	</dict>
	<key>RunAtLoad</key><true/>
	<key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
	<key>AbandonProcessGroup</key><true/>
	<key>ProcessType</key><string>Interactive</string>
	<key>StandardErrorPath</key><string>%s</string>
</dict>
</plist>
`

var jobPID = regexp.MustCompile(`(?m)^\s*pid = (\d+)$`)

// launchd runs the service as an agent of the user's desktop session, where the keychain is open.
type launchd struct {
	home home.Home
	env  environment
}

// label must hold the program's name, by which package worker knows what launchd started.
func (m launchd) label() string { return "local.switchyard." + m.home.ID() }

func (launchd) domain() string { return "gui/" + strconv.Itoa(os.Getuid()) }

func (m launchd) job() string { return m.domain() + "/" + m.label() }

func (m launchd) log() string { return m.home.Path("service.log") }

func (m launchd) file() string {
	return filepath.Join(m.env.get("HOME"), "Library", "LaunchAgents", m.label()+".plist")
}

func (m launchd) render(argv, env []string) string {
	var words, variables strings.Builder
	for _, word := range argv {
		fmt.Fprintf(&words, "\t\t<string>%s</string>\n", html.EscapeString(word))
	}
	for _, variable := range env {
		name, value, _ := strings.Cut(html.EscapeString(variable), "=")
		fmt.Fprintf(&variables, "\t\t<key>%s</key><string>%s</string>\n", name, value)
	}
	return fmt.Sprintf(plistFile, m.label(), &words, &variables, html.EscapeString(m.log()))
}

func (launchd) argv(file []byte) []string {
	var plist struct {
		Argv []string `xml:"dict>array>string"`
	}
	_ = xml.Unmarshal(file, &plist) // What cannot be read names no program.
	return plist.Argv
}

func (m launchd) launchctl(ctx context.Context, args ...string) (string, error) {
	out, err := m.env.control(ctx, "launchctl", args...)
	if err != nil {
		return "", fmt.Errorf("launchctl %s: %w", args[0], err)
	}
	return out, nil
}

func (m launchd) pid(ctx context.Context) (int, error) {
	if out, err := m.launchctl(ctx, "print", m.job()); err == nil {
		if found := jobPID.FindStringSubmatch(out); found != nil {
			return strconv.Atoi(found[1])
		}
	} else if _, err := m.launchctl(ctx, "print", m.domain()); err != nil {
		return 0, errs.New(errs.Unsupported, "no_service_manager",
			"launchd has no desktop session for this user (%v). Log in at the Mac's screen, or run `switchyard serve --no-open` yourself.", err)
	}
	return 0, nil
}

// unload waits, because bootout returns while the job is still ending, and until then it cannot be loaded again.
func (m launchd) unload(ctx context.Context) error {
	loaded := func() bool {
		_, err := m.launchctl(ctx, "print", m.job())
		return err == nil
	}
	if !loaded() {
		return ctx.Err()
	}
	_, refused := m.launchctl(ctx, "bootout", m.job())
	for deadline := time.Now().Add(controlPatience); loaded(); time.Sleep(pollEvery) {
		if refused != nil && !strings.Contains(refused.Error(), "in progress") {
			return refused
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("launchd has not stopped %s", m.job())
		}
	}
	return ctx.Err()
}

func (m launchd) start(ctx context.Context) error {
	err := m.unload(ctx)
	if err == nil {
		_, err = m.launchctl(ctx, "enable", m.job())
	}
	if err == nil {
		_, err = m.launchctl(ctx, "bootstrap", m.domain(), m.file())
	}
	return err
}

func (m launchd) remove(ctx context.Context) error {
	if err := m.unload(ctx); err != nil {
		return err
	}
	return os.Remove(m.file())
}

func (m launchd) logs() string { return "in " + m.log() }

func (launchd) endsAtLogout(context.Context) string { return "" }
