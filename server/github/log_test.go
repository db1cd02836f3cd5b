package github_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/github"
	"switchyard/server/testkit/fakehub"
)

// firstPull is an address for the methods that need only its repository.
const firstPull = "https://github.com/acme/shop/pull/1"

func TestFailedLog(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	failed := func(log string) github.Check {
		return github.Check{State: github.CheckFailed, JobID: s.hub.SetCheck(s.sha, "test", fakehub.Failure, log)}
	}
	read := func(check github.Check) string {
		log, err := s.gh.FailedLog(t.Context(), firstPull, check)
		require.NoError(t, err)
		return log
	}
	assert.Empty(t, read(github.Check{State: github.CheckFailed}))
	assert.Empty(t, read(github.Check{State: github.CheckPassed, JobID: 1}))
	assert.Zero(t, s.hub.Requests())
	assert.Empty(t, read(failed("")))

	assert.Equal(t, "FAIL cart\n\t100%\nlink", read(failed(
		"\x1b[1;31mFAIL\x1b[0m cart\r\n##[endgroup]\n50%\r\t100%\n\x1b]8;;x\x1b\\link\x1b]8;;\a\nPost job cleanup.\ngit config")))
	assert.Equal(t, "no newline", read(failed("no newline")))

	noise := strings.Repeat("é noise\n", 2000)
	log := read(failed("##[error]early\n" + noise + strings.Repeat("é\xff", 1<<18) + "\nwant 2\n##[error]exit code 1\n" + noise))
	assert.InDelta(t, 8<<10-10, len(log), 10)
	assert.True(t, utf8.ValidString(log))
	assert.Regexp(t, `^é noise\n(?s:.*)…\nwant 2\n##\[error\]exit code 1$`, log)

	s.hub.RateLimit(true)
	_, err := s.gh.FailedLog(t.Context(), firstPull, failed("x"))
	assert.Equal(t, github.RateLimited, github.Reason(err))
}
