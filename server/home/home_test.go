package home_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/home"
	"switchyard/server/testkit"
)

func open(t *testing.T, dir string) home.Home {
	t.Helper()
	h, err := home.Open(dir)
	require.NoError(t, err)
	return h
}

func TestTheFlagBeatsTheEnvironmentWhichBeatsTheDefault(t *testing.T) {
	user := testkit.Home(t)
	t.Setenv("HOME", string(user))
	t.Setenv("SWITCHYARD_HOME", "")
	assert.EqualValues(t, user.Path(".switchyard"), open(t, ""))
	t.Setenv("SWITCHYARD_HOME", "~/from-env")
	assert.EqualValues(t, user.Path("from-env"), open(t, ""))
	t.Chdir(string(user))
	assert.EqualValues(t, user.Path("from-flag"), open(t, "from-flag"))

	info, err := os.Stat(user.Path(".switchyard"))
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o700), info.Mode().Perm())
}

func TestAHomeReachedThroughALinkHasOneIDAndOneServer(t *testing.T) {
	h, other := testkit.Home(t), testkit.Home(t)
	require.NoError(t, os.Symlink(string(h), other.Path("link")))
	linked := open(t, other.Path("link"))
	assert.Equal(t, h.ID(), linked.ID())
	assert.NotEqual(t, h.ID(), other.ID())

	release, err := h.Lock()
	require.NoError(t, err)
	_, err = linked.Lock()
	require.ErrorIs(t, err, home.ErrHeld)
	require.NoError(t, release())
	release, err = linked.Lock()
	require.NoError(t, err)
	require.NoError(t, release())
}

func TestTheHostIsTheEnvironmentElseTheNameSavedAtFirstUse(t *testing.T) {
	h := testkit.Home(t)
	host := func() string {
		name, err := h.Host()
		require.NoError(t, err)
		return name
	}
	t.Setenv("SWITCHYARD_HOST", "")
	hostname, err := os.Hostname()
	require.NoError(t, err)
	assert.Equal(t, hostname, host())
	assert.FileExists(t, h.Path("host"))

	testkit.WriteFile(t, h.Path("host"), "\uFEFFlaptop\r\n")
	assert.Equal(t, "laptop", host())
	t.Setenv("SWITCHYARD_HOST", "builder")
	assert.Equal(t, "builder", host())
}

func TestAFileSavedByHandIsReadOrNamedWithItsLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list.json")
	list := []string{"kept"}
	require.NoError(t, home.ReadJSON(path, &list))
	testkit.WriteFile(t, path, " \r\n")
	require.NoError(t, home.ReadJSON(path, &list))
	assert.Equal(t, []string{"kept"}, list)

	for _, saved := range []string{"\uFEFF[\r\n\"a\"]", "\xff\xfe[\x00\"\x00a\x00\"\x00]\x00"} {
		testkit.WriteFile(t, path, saved)
		list = nil
		require.NoError(t, home.ReadJSON(path, &list))
		assert.Equal(t, []string{"a"}, list)
	}
	for _, saved := range []string{"[\n\"a\",\n]", "[\n\"a\",\n7\n]", "[\n\"a\",\n\"b"} {
		testkit.WriteFile(t, path, saved)
		assert.ErrorContains(t, home.ReadJSON(path, &list), path+", line 3:")
	}
}

func TestWritingALinkedFileKeepsTheLink(t *testing.T) {
	h, target := testkit.Home(t), filepath.Join(t.TempDir(), "list.json")
	require.NoError(t, home.WriteJSON(target, []string{"old"}))
	require.NoError(t, os.Symlink(target, h.Path("list.json")))
	require.NoError(t, home.WriteJSON(h.Path("list.json"), []string{"new"}))

	var list []string
	require.NoError(t, home.ReadJSON(target, &list))
	assert.Equal(t, []string{"new"}, list)
}
