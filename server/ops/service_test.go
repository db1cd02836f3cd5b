package ops

import (
	"encoding/xml"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/home"
	"switchyard/server/testkit"
)

const (
	awkward = `it's "100%h" $HOME \ <&> é`
	// The stand-ins note each call that changes something. This launchctl refuses what the real one does.
	systemctlScript = `[ "$2" = show ] && echo 0 || echo "$*" >>"$HOME/calls"`
	launchctlScript = `read -r state <"$HOME/job"
case "$1 $2 $state" in
"print gui/"*/*" loaded") printf '\tstate = running\n\tpid = 42\n'; exit ;;
"print gui/"*/*" ending") echo none >"$HOME/job"; exit ;;
"print gui/"*/*) exit 113 ;;
print*) exit ;;
bootout*loaded) echo ending >"$HOME/job" ;;
bootstrap*none) echo loaded >"$HOME/job" ;;
boot*) echo 'failed: 5: Input/output error' >&2; exit 5 ;;
esac
echo "$*" >>"$HOME/calls"`
)

// A login has a fresh HOME, and a PATH with the stand-ins alone.
type login struct {
	Service
	user *testkit.Repo
}

func newLogin(t *testing.T, goos string, env ...string) login {
	t.Helper()
	user := testkit.RepoAt(t, t.TempDir())
	user.Write("job", "none\n")
	user.Write("bin/systemctl", "#!/bin/sh\n"+systemctlScript)
	user.Write("bin/launchctl", "#!/bin/sh\n"+launchctlScript)
	env = append(env, "HOME="+user.Dir, "PATH=.:"+user.Dir+"/bin:/opt/"+awkward)
	return login{NewService(goos, home.Home(filepath.Join(user.Dir, awkward)), env), user}
}

func (l login) text(t *testing.T) string {
	text, err := os.ReadFile(l.manager.file())
	require.NoError(t, err)
	return string(text)
}

func TestAServiceIsInstalledTwiceAndRemovedTwice(t *testing.T) {
	t.Parallel()
	for goos, calls := range map[string][2]string{
		"linux":  {strings.Repeat("--user daemon-reload\n--user enable FILE\n--user restart UNIT\n", 2), "--user disable --now UNIT\n--user daemon-reload\n"},
		"darwin": {"enable GUI/LABEL\nbootstrap GUI FILE\nbootout GUI/LABEL\nenable GUI/LABEL\nbootstrap GUI FILE\n", "bootout GUI/LABEL\n"},
	} {
		l := newLogin(t, goos, "SWITCHYARD_HOST=desk", "SWITCHYARD_JIRA_TOKEN=hush", "SWITCHYARD_HUB=https://me:hush@hub.invalid",
			"ANTHROPIC_API_KEY=hush", "SWITCHYARD_TICKET=hush", "SWITCHYARD_HOME=/hush", "UNRELATED=hush")
		binary := "/opt/" + awkward + "/switchyard"
		require.NoError(t, l.Install(t.Context(), binary, 0))
		first := l.text(t)
		require.NoError(t, l.Install(t.Context(), binary, 0))
		assert.Equal(t, first, l.text(t))
		assert.Contains(t, first, "desk")
		assert.NotContains(t, first, "hush")
		assert.Equal(t, []string{"ANTHROPIC_API_KEY", "SWITCHYARD_HUB", "SWITCHYARD_JIRA_TOKEN"}, l.Withheld())
		found, err := l.Installed()
		require.NoError(t, err)
		assert.Equal(t, binary, found.Binary)
		assert.Contains(t, l.manager.argv([]byte(first)), string(l.home))
		other, err := NewService(goos, l.home+"2", l.env).Installed()
		require.NoError(t, err)
		assert.Nil(t, other, "each home has its own")

		for _, want := range []bool{true, false} {
			removed, err := l.Uninstall(t.Context())
			require.NoError(t, err)
			assert.Equal(t, want, removed)
		}
		assert.NoFileExists(t, found.File)
		assert.DirExists(t, string(l.home))
		names := strings.NewReplacer("UNIT", filepath.Base(found.File), "FILE", found.File, "GUI", "gui/"+strconv.Itoa(os.Getuid()), "LABEL", "local.switchyard."+l.home.ID())
		assert.Equal(t, names.Replace(calls[0]+calls[1]), l.user.Read("calls"))
	}
}

func TestTheUnitQuotesAsSystemdReadsAndSparesWorkers(t *testing.T) {
	unit := systemd{}.render([]string{"/opt/my 100%/switchyard", awkward}, []string{"PATH=" + awkward})
	assert.Contains(t, unit, "\n"+`ExecStart="/opt/my 100%%/switchyard" "it's \"100%%h\" $$HOME \\ <&> é"`+"\n")
	assert.Contains(t, unit, "\n"+`Environment="PATH=it's \"100%%h\" $HOME \\ <&> é"`+"\n")
	assert.Contains(t, unit, "\nKillMode=process\n")
	assert.Contains(t, systemd{}.render([]string{"/it's/switchyard"}, nil), `ExecStart="/bin/sh" "-c" "exec \"$$0\" \"$$@\"" "/it's/switchyard"`)
}

func TestThePlistIsXMLAndSparesWorkers(t *testing.T) {
	text := launchd{home: awkward}.render([]string{awkward}, []string{"PATH=a=" + awkward})
	var plist struct {
		Strings []string `xml:"dict>string"`
		Values  []string `xml:"dict>dict>string"`
	}
	require.NoError(t, xml.Unmarshal([]byte(text), &plist))
	assert.Equal(t, []string{"a=" + awkward}, plist.Values)
	assert.Contains(t, plist.Strings, awkward+"/service.log")
	assert.Contains(t, text, "<key>AbandonProcessGroup</key><true/>")
}

func TestAServiceThatCouldNotWorkIsRefusedAndNothingIsWritten(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	for goos, program := range map[string]string{"linux": "systemctl", "darwin": "launchctl"} {
		l := newLogin(t, goos)
		refused := func(code, binary string, port int) {
			t.Helper()
			err := l.Install(t.Context(), binary, port)
			assert.True(t, errs.Is(err, code), "%s %s: want %s, got %v", goos, binary, code, err)
		}
		refused("binary_temporary", "/tmp/go-build123/b001/exe/switchyard", 0)
		refused("binary_temporary", "/cache/ab/"+strings.Repeat("ab", 32)+"-d/switchyard", 0)
		refused("binary_temporary", l.home.Path("builds", "1-2", "switchyard"), 0)
		refused("invalid_input", "/bin/x\nExecStartPost=/bin/y", 0)
		refused("invalid_input", "/bin/switchyard", 65536)
		refused("port_taken", "/bin/switchyard", taken.Addr().(*net.TCPAddr).Port)
		l.user.Write("bin/"+program, "#!/bin/sh\necho Failed to connect >&2; exit 1")
		refused("no_service_manager", "/bin/switchyard", 0)
		require.NoError(t, os.Remove(filepath.Join(l.user.Dir, "bin", program)))
		refused("no_service_manager", "/bin/switchyard", 0)
		assert.NoFileExists(t, l.manager.file())
		assert.NoFileExists(t, filepath.Join(l.user.Dir, "calls"))
		assert.NoDirExists(t, string(l.home))
	}
}
