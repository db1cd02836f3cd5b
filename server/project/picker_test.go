package project_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/project"
	"switchyard/server/testkit"
)

// desktop leaves only the given stand-in programs on PATH.
func desktop(t *testing.T, scripts map[string]string) {
	t.Helper()
	bin := t.TempDir()
	for program, script := range scripts {
		testkit.WriteFile(t, filepath.Join(bin, program), "#!/bin/sh\n"+script+"\n")
	}
	t.Setenv("PATH", bin)
	t.Setenv("DISPLAY", ":0")
	t.Setenv("WAYLAND_DISPLAY", "")
}

func TestTheDialogGivesAFolderACancellationOrAReason(t *testing.T) {
	type standIn struct{ program, cancels, fails string }
	dialogs := []standIn{
		{"zenity", "Gtk-WARNING: no theme", "Gtk-WARNING: cannot open display: :0"},
		{"kdialog", "", "qt.qpa.xcb: could not connect to display :0"},
	}
	if runtime.GOOS == "darwin" {
		dialogs = []standIn{{"osascript", "User canceled. (-128)", "No user interaction allowed. (-1713)"}}
	}
	for _, d := range dialogs {
		desktop(t, map[string]string{d.program: "echo '/srv/my shop/'"})
		assert.True(t, project.HasDialog())
		path, cancelled, err := project.ChooseFolder(t.Context())
		require.NoError(t, err)
		assert.Equal(t, "/srv/my shop", path)
		assert.False(t, cancelled)

		for _, script := range []string{fmt.Sprintf("echo '%s' >&2; exit 1", d.cancels), "exec /bin/sleep 600"} {
			desktop(t, map[string]string{d.program: script})
			ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
			_, cancelled, err = project.ChooseFolder(ctx)
			cancel()
			require.NoError(t, err)
			assert.True(t, cancelled, script)
		}

		desktop(t, map[string]string{d.program: fmt.Sprintf("echo '%s' >&2; exit 1", d.fails)})
		_, cancelled, err = project.ChooseFolder(t.Context())
		require.ErrorContains(t, err, d.fails)
		assert.False(t, cancelled)
	}
}

func TestWithoutAProgramOrADisplayThereIsNoDialog(t *testing.T) {
	desktop(t, nil)
	assert.False(t, project.HasDialog())
	desktop(t, map[string]string{"zenity": "echo /srv"})
	t.Setenv("DISPLAY", "")
	assert.False(t, project.HasDialog())
	_, _, err := project.ChooseFolder(t.Context())
	require.True(t, errs.Is(err, "no_folder_dialog"))
	assert.Equal(t, errs.Unsupported, errs.From(err).Kind)
}

func TestCompletionOffersABoundedListOfFolders(t *testing.T) {
	user := folder(t)
	t.Setenv("HOME", user)
	for i := range 60 {
		testkit.WriteFile(t, fmt.Sprintf("%s/many/%d/file", user, i), "")
	}
	for _, file := range []string{"Shop/file", ".ssh/file", "shopping.txt"} {
		testkit.WriteFile(t, filepath.Join(user, file), "")
	}
	require.NoError(t, os.Symlink("Shop", user+"/short"))
	require.NoError(t, syscall.Mkfifo(user+"/pipe", 0o600))

	assert.Equal(t, []string{"~/Shop/", "~/many/", "~/short/"}, project.Complete(""))
	assert.Equal(t, []string{user + "/Shop/", user + "/short/"}, project.Complete(user+"/sho"))
	assert.Equal(t, []string{"~/.ssh/"}, project.Complete("~/."))
	assert.Len(t, project.Complete("~/many/"), 50)
	for _, prefix := range []string{"Shop", "../", "~/absent/", "~/pipe/", "~/shopping.txt/"} {
		assert.Empty(t, project.Complete(prefix), prefix)
	}
}
