package proc_test

import (
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/proc"
	"switchyard/server/testkit"
)

func TestProgramsAreFoundOnTheServersPathThenTheLoginShells(t *testing.T) {
	user := t.TempDir()
	servers, managed := filepath.Join(user, "bin"), filepath.Join(user, "version manager")
	for _, program := range []string{servers + "/both", managed + "/both", managed + "/managed-only"} {
		testkit.WriteFile(t, program, "#!/bin/sh\n")
	}
	testkit.WriteFile(t, user+"/.profile", "echo Welcome\nexport PATH=\"$HOME/version manager:relative:$HOME/bin\"\nfalse\n")
	// The answer is cached by shell, so each run needs a shell of its own.
	testkit.WriteFile(t, user+"/shell", "#!/bin/sh\nPATH=/usr/bin:/bin exec /bin/sh \"$@\"\n")
	t.Setenv("HOME", user)
	t.Setenv("SHELL", user+"/shell")
	t.Setenv("PATH", servers)

	for program, dir := range map[string]string{"both": servers, "managed-only": managed} {
		path, err := proc.Find(program)
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(dir, program), path)
	}
	_, err := proc.Find("nowhere")
	require.ErrorIs(t, err, exec.ErrNotFound)
	assert.Equal(t, servers+":"+managed, proc.SearchPath())
	assert.NoError(t, proc.Shell(t.Context(), user, "managed-only", time.Minute))
}

func TestABrokenLoginShellAddsNothing(t *testing.T) {
	t.Setenv("SHELL", filepath.Join(t.TempDir(), "absent"))
	t.Setenv("PATH", "/usr/bin")
	assert.Equal(t, "/usr/bin", proc.SearchPath())
}
