package github_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/github"
	"switchyard/server/testkit/fakehub"
)

func TestCanWrite(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	can := func(login string) bool {
		can, err := s.gh.CanWrite(t.Context(), firstPull, login)
		require.NoError(t, err)
		return can
	}
	for _, login := range []string{"", "ghost", "acme[bot]", "ann/../acme", "{owner}"} {
		assert.False(t, can(login), login)
	}
	assert.Zero(t, s.hub.Requests())

	for role, want := range map[string]bool{"admin": true, "maintain": true, "write": true, "triage": false, "deleted": false} {
		s.hub.SetPermission("ann", role)
		assert.Equal(t, want, can("ann"), role)
	}
	s.hub.SetPermission("ann", "admin")
	s.hub.SetPermission(fakehub.Owner, "read")
	assert.False(t, can("ann"))

	s.hub.RateLimit(true)
	_, err := s.gh.CanWrite(t.Context(), firstPull, "ann")
	assert.Equal(t, github.RateLimited, github.Reason(err))
}
