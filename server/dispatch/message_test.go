package dispatch_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/testkit"
)

func TestAMessageReachesATicketWhereverItStands(t *testing.T) {
	y := story(t)
	id := y.Add("Soup", work+"; await go")
	require.NoError(t, y.Message(t.Context(), id, "From the backlog"))
	first := y.Working(id, 1).Delivery.ID
	require.NoError(t, y.Message(t.Context(), id, "While it works"))
	y.Signal("go")
	assert.Equal(t, first, y.Settled(id, db.OnReview).Delivery.ID)
	assert.Contains(t, y.Prompt(id, 1), "From the backlog")
	assert.Contains(t, y.Prompt(id, 2), "While it works")

	require.NoError(t, y.Message(t.Context(), id, "On its card"))
	assert.Equal(t, first, y.Settled(id, db.OnReview).Delivery.SupersedesDeliveryID)
	assert.Contains(t, y.Prompt(id, 3), "On its card")
	assert.NotContains(t, y.Prompt(id, 3), "While it works")

	y.Decide(id, delivery.MergeLocal)
	require.NoError(t, y.Message(t.Context(), id, "When it is done"))
	assert.True(t, delivery.InReview(y.Settled(id, db.OnReview).Ticket))
	assert.Contains(t, y.Prompt(id, 4), "When it is done")
}

func TestAMessageIsNotLostToALaunchOrASettling(t *testing.T) {
	y := story(t)
	stall := func(name string) string {
		return fmt.Sprintf(`echo x >> '%[1]s/%[2]s'; until [ -e '%[1]s/%[2]s-go' ] || [ ! -e '%[1]s' ]; do sleep 0.05; done`, y.Notes, name)
	}
	y.Repo.Commit(".gitattributes", "README.md filter=slow\n")
	y.Repo.Git("config", "filter.slow.smudge", stall("checkout")+"; cat")
	testkit.WriteFile(t, filepath.Join(y.Repo.Dir, ".git", "hooks", "pre-commit"), "#!/bin/sh\n"+stall("commit"))
	id := armed(t, y, "Soup", work)
	for _, step := range []string{"checkout", "commit"} {
		noted(t, y, step, 1)
		sent := make(chan error)
		go func() { sent <- y.Message(t.Context(), id, "During the "+step) }()
		y.Tick()
		y.Signal(step + "-go")
		require.NoError(t, <-sent)
	}
	y.Settled(id, db.OnReview)
	var prompts string
	for i := range y.Workers(id) {
		prompts += y.Prompt(id, i+1)
	}
	assert.Contains(t, prompts, "During the checkout")
	assert.Contains(t, prompts, "During the commit")
}
