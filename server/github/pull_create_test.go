package github_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/github"
	"switchyard/server/testkit/fakehub"
)

func TestCreateOpensOneDraft(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	pull := s.create()
	assert.Equal(t, github.Pull{
		URL: "https://github.com/acme/shop/pull/1", Number: 1, Title: "Add a cart", State: github.Open, Draft: true,
		HeadOwner: "acme", HeadBranch: branch, BaseBranch: "main", HeadSHA: s.sha, Commits: []string{s.sha},
	}, pull)
	assert.Equal(t, pull, s.create())
	assert.Equal(t, "It holds things.", s.only().Body)
}

func TestCreateOpensAReadyOneWhereDraftsAreRefused(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.RefuseDrafts()
	assert.False(t, s.create().Draft)
	assert.Equal(t, "It holds things.", s.only().Body)
}

func TestCreateFromAFork(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	info, err := s.gh.Repository(t.Context(), github.Repository{Host: "github.com", Owner: "Acme", Name: "SHOP"})
	require.NoError(t, err)
	assert.Equal(t, github.RepositoryInfo{Repository: shop, DefaultBranch: "main"}, info)

	s.hub.Fork()
	info, err = s.gh.Repository(t.Context(), shop)
	require.NoError(t, err)
	require.NotNil(t, info.Parent)
	s.target.Repo = *info.Parent
	s.hub.OpenFrom("upstream", branch, "main")

	pull := s.create()
	assert.Equal(t, "https://github.com/upstream/shop/pull/2", pull.URL)
	assert.True(t, pull.CrossRepository)
	assert.Equal(t, s.sha, pull.HeadSHA)
	assert.Equal(t, pull, s.create())

	assert.Equal(t, s.hub.Squash(2), s.hub.ParentTip("main"))
	assert.NotEqual(t, s.hub.ParentTip("main"), s.hub.Tip("main"))
}

func TestCreateKeepsTextAsText(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ title, body, wantTitle, wantBody string }{
		"flags":    {"--web", "-F x", "--web", "-F x"},
		"quotes":   {`"a" 'b' $(c) {owner}`, "@file\n`x`\r\n", `"a" 'b' $(c) {owner}`, "@file\n`x`\r\n"},
		"newlines": {" one\r\ntwo\x00\t\xff", "", "one two \uFFFD", ""},
		"at limit": {strings.Repeat("é", 256), strings.Repeat("語", 65536), strings.Repeat("é", 256), strings.Repeat("語", 65536)},
		"too long": {strings.Repeat("é", 257), strings.Repeat("語", 99999), strings.Repeat("é", 255) + "…", strings.Repeat("語", 65535) + "…"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t)
			_, err := s.gh.Create(t.Context(), s.target, c.title, c.body)
			require.NoError(t, err)
			assert.Equal(t, c.wantTitle, s.only().Title)
			assert.Equal(t, c.wantBody, s.only().Body)
		})
	}
}

func TestCreateSaysWhyItWasRefused(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.repo.Git("push", "--quiet", "origin", "main:empty")
	for head, words := range map[string]string{"empty": "No commits between", "unpushed": "Head ref must be a branch"} {
		s.target.Head = head
		_, err := s.tryCreate()
		require.ErrorContains(t, err, words)
		assert.Equal(t, github.Failed, github.Reason(err))
	}
	_, err := s.gh.Create(t.Context(), s.target, " \n", "")
	assert.True(t, errs.Is(err, "invalid_input"))
	assert.Empty(t, s.hub.Pulls())
}

func TestCreateNeverAdoptsAClosedOne(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.Open(branch, "main")
	s.hub.DeleteBranch(branch)
	_, err := s.tryCreate()
	require.ErrorContains(t, err, "Head ref must be a branch")
}

func TestCreateAdoptsAfterALostReply(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.DropReply(fakehub.OpCreate)
	assert.Equal(t, s.create().URL, s.only().URL)
	assert.Equal(t, 1, s.hub.Calls(fakehub.OpCreate))
}

func TestCreateIsSafeToRepeatAfterAnOutage(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.DropReplyAndGoDown(fakehub.OpCreate)
	_, err := s.tryCreate()
	assert.Equal(t, github.Failed, github.Reason(err))

	s.hub.Heal()
	assert.Equal(t, s.create().URL, s.only().URL)
	assert.Equal(t, 1, s.hub.Calls(fakehub.OpCreate))
}

func TestCreateReportsWhatItOpenedThoughItCannotReadItBack(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.DropReply(fakehub.OpView)
	pull := s.create()
	assert.Equal(t, s.only().URL, pull.URL)
	assert.True(t, pull.Draft)
	assert.Empty(t, pull.HeadSHA)
}

func TestCreateAdoptsAfterAHungGh(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.hub.Hold(fakehub.OpCreate)
	s.gh.Timeout = 10 * time.Second
	assert.Equal(t, s.create().URL, s.only().URL)
}

func TestCreateCancelledHalfwayIsSafeToRepeat(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	held := s.hub.Hold(fakehub.OpCreate)
	ctx, cancel := context.WithCancel(t.Context())
	failed := make(chan error, 1)
	go func() {
		_, err := s.gh.Create(ctx, s.target, "Add a cart", "")
		failed <- err
	}()
	held.Wait()
	cancel()
	require.ErrorIs(t, <-failed, context.Canceled)
	assert.Equal(t, s.only().URL, s.create().URL)
	assert.Equal(t, 1, s.hub.Calls(fakehub.OpCreate))
}
