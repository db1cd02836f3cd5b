package github_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/github"
	"switchyard/server/testkit"
)

func TestParseRemote(t *testing.T) {
	// ssh finds its configuration through the account, not HOME, so a wrapper names the test's own.
	ssh, err := exec.LookPath("ssh")
	require.NoError(t, err)
	dir := t.TempDir()
	testkit.WriteFile(t, filepath.Join(dir, "config"), "Host work\n HostName ssh.github.com\nHost lab\n HostName gitlab.com\n")
	testkit.WriteFile(t, filepath.Join(dir, "ssh"), "#!/bin/sh\nexec '"+ssh+"' -F '"+dir+"/config' \"$@\"\n")
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))

	for url, want := range map[string]string{
		"https://github.com/acme/shop.git":              "github.com/acme/shop",
		"https://WWW.GitHub.com/acme/shop/\n":           "github.com/acme/shop",
		"https://me:p@ss%w#d@github.com/acme/shop.git/": "github.com/acme/shop",
		"https://github.com/acme/shop.js.git":           "github.com/acme/shop.js",
		"https://github.com/acme/.github":               "github.com/acme/.github",
		"git@github.com:acme/shop.git":                  "github.com/acme/shop",
		"github.com:/acme/shop":                         "github.com/acme/shop",
		"ssh://git@ssh.github.com:443/acme/shop.git":    "github.com/acme/shop",
		"work:acme/shop.git":                            "github.com/acme/shop",
		"ssh://git@work/acme/shop.git":                  "github.com/acme/shop",
		"https://git.example.com/acme/shop.git":         "git.example.com/acme/shop",
		"git@git.example.com:acme/shop.git":             "git.example.com/acme/shop",
	} {
		repo, ok := github.ParseRemote(t.Context(), url)
		assert.True(t, ok, url)
		assert.Equal(t, want, repo.String(), url)
	}
	for _, url := range []string{
		"", "/srv/acme/shop.git", "../acme/shop", "acme/shop", "./a:acme/shop", "file:///acme/shop.git", "file://host/acme/shop",
		"https://github.com/acme", "https://github.com/acme/..", "https://example.com/group/team/shop.git",
		"https://gitlab.com/acme/shop.git", "lab:acme/shop.git", "-v:acme/shop", "ssh://-v/acme/shop",
	} {
		_, ok := github.ParseRemote(t.Context(), url)
		assert.False(t, ok, url)
	}
}

func TestParsePullURL(t *testing.T) {
	t.Parallel()
	const plain = "https://github.com/acme/shop/pull/12"
	for _, url := range []string{
		plain, plain + "/", plain + "/files?w=1", plain + "#issuecomment-3", plain + "?from=a@b", plain + ".diff",
		"\u00a0 " + plain + "\r\n", "<" + plain + ">", "github.com/acme/shop/pull/12", "http://www.GitHub.com/Acme/Shop/pull/12",
		"https://me:secret@github.com/acme/shop/pull/12",
	} {
		repo, number, err := github.ParsePullURL(url)
		require.NoError(t, err, url)
		assert.True(t, repo.Is(shop), url)
		assert.Equal(t, 12, number, url)
	}
	for _, url := range []string{
		"", "12", "--web", plain + "x", plain + " " + plain, plain + "99999999999999999999", "https://github.com/acme/shop/pull/0",
		"https://me:secret@github.com/acme/shop/issues/12", "https://github.com/acme/shop/pull/new/feat", "ftp://github.com/acme/shop/pull/12",
	} {
		_, _, err := github.ParsePullURL(url)
		require.Error(t, err, url)
		assert.Equal(t, errs.Invalid, errs.From(err).Kind, url)
		assert.NotContains(t, err.Error(), "secret")
	}
}
