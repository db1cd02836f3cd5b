package ops

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"switchyard/server/errs"
	"switchyard/server/home"
)

const unitFile = `# Written by "switchyard service install". Keep your own changes in a drop-in: systemctl --user edit %s
[Unit]
Description=Switchyard
StartLimitIntervalSec=0

[Service]
ExecStart=%s
%sRestart=on-failure
RestartSec=5
# Workers and their tmux server share this control group, and must outlive the server.
KillMode=process
# One worker that runs out of memory must not stop the server.
OOMPolicy=continue

[Install]
WantedBy=default.target
`

var (
	unitEscapes   = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `%`, `%%`)
	unitUnescapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `%%`, `%`, `$$`, `$`)
	execStart     = regexp.MustCompile(`(?m)^ExecStart=(.*)`)
	unitWord      = regexp.MustCompile(`"((?:[^"\\]|\\.)*)"|(\S+)`)
)

// systemd is the user's own instance.
type systemd struct {
	home home.Home
	env  environment
}

func (m systemd) unit() string { return "switchyard-" + m.home.ID() + ".service" }

func (m systemd) file() string {
	config := m.env.get("XDG_CONFIG_HOME")
	if !filepath.IsAbs(config) {
		config = filepath.Join(m.env.get("HOME"), ".config")
	}
	return filepath.Join(config, "systemd", "user", m.unit())
}

func (m systemd) render(argv, env []string) string {
	// However they are escaped, systemd takes these in a program's arguments but not in its path.
	if strings.ContainsAny(argv[0], `"'\$`) {
		argv = append([]string{"/bin/sh", "-c", `exec "$0" "$@"`}, argv...)
	}
	var words []string
	for _, word := range argv {
		words = append(words, `"`+strings.ReplaceAll(unitEscapes.Replace(word), "$", "$$")+`"`)
	}
	var variables strings.Builder
	for _, variable := range env { // Here a dollar sign is plain text.
		fmt.Fprintf(&variables, "Environment=\"%s\"\n", unitEscapes.Replace(variable))
	}
	return fmt.Sprintf(unitFile, m.unit(), strings.Join(words, " "), &variables)
}

func (systemd) argv(file []byte) (argv []string) {
	if line := execStart.FindSubmatch(file); line != nil {
		for _, word := range unitWord.FindAllStringSubmatch(string(line[1]), -1) {
			argv = append(argv, unitUnescapes.Replace(word[1]+word[2]))
		}
	}
	return argv
}

func (m systemd) systemctl(ctx context.Context, args ...string) (string, error) {
	return m.env.control(ctx, "systemctl", append([]string{"--user"}, args...)...)
}

func (m systemd) pid(ctx context.Context) (int, error) {
	out, err := m.systemctl(ctx, "show", "--property=MainPID", "--value", m.unit())
	pid := 0
	if err == nil {
		pid, err = strconv.Atoi(out)
	}
	if err != nil {
		return 0, errs.New(errs.Unsupported, "no_service_manager",
			"No systemd runs for this user (%v). Log in directly, not through su or sudo, or have this machine's own supervisor run `switchyard serve --no-open`.", err)
	}
	return pid, nil
}

func (m systemd) start(ctx context.Context) error {
	// Enabling by path also links a file that this shell's XDG_CONFIG_HOME put where systemd does not look.
	for _, args := range [][]string{{"daemon-reload"}, {"enable", m.file()}, {"restart", m.unit()}} {
		if _, err := m.systemctl(ctx, args...); err != nil {
			return fmt.Errorf("systemctl --user %s: %w", args[0], err)
		}
	}
	return nil
}

func (m systemd) remove(ctx context.Context) error {
	if _, err := m.pid(ctx); err != nil {
		return err
	}
	if _, err := m.systemctl(ctx, "disable", "--now", m.unit()); err != nil {
		return err
	}
	// Disabling has already removed a file that was a link.
	if err := os.Remove(m.file()); err != nil && !os.IsNotExist(err) {
		return err
	}
	_, err := m.systemctl(ctx, "daemon-reload")
	return err
}

func (m systemd) logs() string { return "with `journalctl --user -u " + m.unit() + "`" }

func (m systemd) endsAtLogout(ctx context.Context) string {
	// It fails for a user who neither lingers nor is logged in.
	if out, _ := m.env.control(ctx, "loginctl", "show-user", strconv.Itoa(os.Getuid()), "--property=Linger", "--value"); out == "yes" {
		return ""
	}
	return "loginctl enable-linger"
}
