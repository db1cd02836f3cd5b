package github_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/github"
	"switchyard/server/testkit/fakehub"
)

// changes are in an order that a draft can go through.
var changes = []struct {
	operation string
	apply     func(*github.Client, context.Context, string) error
	state     string
}{
	{fakehub.OpReady, (*github.Client).Ready, fakehub.Open},
	{fakehub.OpClose, (*github.Client).Close, fakehub.Closed},
	{fakehub.OpReopen, (*github.Client).Reopen, fakehub.Open},
}

func TestChangesHappenOnce(t *testing.T) {
	t.Parallel()
	for name, loseReply := range map[string]bool{"answered": false, "reply lost": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			url := s.create().URL
			for _, change := range changes {
				if loseReply {
					s.hub.DropReply(change.operation)
				}
				require.NoError(t, change.apply(s.gh, t.Context(), url))
				require.NoError(t, change.apply(s.gh, t.Context(), url))
				assert.Equal(t, 1, s.hub.Calls(change.operation))
				assert.Equal(t, change.state, s.only().State)
				assert.False(t, s.only().Draft)
			}
			assert.Equal(t, s.sha, s.hub.Tip(branch))
		})
	}
}

func TestAChangeThatCannotBeConfirmedFails(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	s.hub.DropReplyAndGoDown(fakehub.OpClose)
	assert.Equal(t, github.Failed, github.Reason(s.gh.Close(t.Context(), url)))
	s.hub.Heal()
	require.NoError(t, s.gh.Close(t.Context(), url))
}

func TestAMergedPullCannotBeChanged(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	pull, err := s.gh.Create(t.Context(), s.target, "Retry on HTTP 401 and at the rate limit", "")
	require.NoError(t, err)
	s.hub.Merge(pull.Number)
	for _, change := range changes {
		assert.Equal(t, github.Failed, github.Reason(change.apply(s.gh, t.Context(), pull.URL)), change.operation)
	}
	assert.Equal(t, fakehub.Merged, s.only().State)
}

func TestReopenFailsWhenTheHeadIsGone(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	url := s.hub.Open(branch, "main").URL
	s.hub.DeleteBranch(branch)
	require.ErrorContains(t, s.gh.Reopen(t.Context(), url), "Could not open the pull request")
	assert.Equal(t, github.Closed, s.view(url).State)
}
