package project_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

func TestAListSavedByHandReadsAsACleanOne(t *testing.T) {
	t.Setenv("HOME", "/home/user")
	a := newApp(t)
	for _, saved := range []string{
		`{"projects": ["/srv/shop", "/home/user/site"]}`,
		"\uFEFF[\r\n\"/srv/shop/\",\r\n\"~/site\"\r\n]\r\n",
		`{"note": 1, "projects": [" /srv//shop ", "", "/srv/shop", "~/site/"]}`,
	} {
		a.write("projects.json", saved)
		a.restart()
		assert.Empty(t, a.Problems(), saved)
		assert.Equal(t, []string{"/srv/shop", "/home/user/site"}, a.paths(), saved)
		assert.Empty(t, a.Stores(), "no store is implicit")
	}
	added := a.add(folder(t))
	assert.JSONEq(t, fmt.Sprintf(`{"note": 1, "projects": [" /srv//shop ", "~/site/", %q]}`, added.Path), a.read("projects.json"))
}

func TestABrokenListIsNamedKeptInUseAndNeverOverwritten(t *testing.T) {
	t.Parallel()
	a, other := newApp(t), folder(t)
	shop := a.add(folder(t))
	for saved, cause := range map[string]string{
		"{\"projects\": [\n\"/srv/shop\",\n]}": "projects.json, line 3: invalid character ']'",
		`{"project": ["/srv/shop"]}`:           `projects.json: expected {"projects": [`,
		`{"projects": "/srv/shop"}`:            `projects.json: expected {"projects": [`,
		`["/srv/shop", 7]`:                     "projects.json, entry 2: expected a path",
		`["code/shop"]`:                        `"code/shop" is not a full path`,
		"[\"/srv/caf\xe9\"]":                   "save the list as UTF-8",
	} {
		a.write("projects.json", saved)
		require.NoError(t, a.Load(t.Context()))
		require.Len(t, a.Problems(), 1, saved)
		assert.Contains(t, a.Problems()[0], cause)
		assert.Equal(t, []string{shop.Path}, a.paths())

		_, err := a.Add(t.Context(), other)
		require.ErrorContains(t, err, cause)
		require.ErrorContains(t, a.Remove(t.Context(), shop.ID), cause)
		require.NoError(t, a.SetStores(t.Context(), []string{shop.Store}))
		assert.Equal(t, saved, a.read("projects.json"))
		assert.NoDirExists(t, filepath.Join(other, ".felt"))
	}
}

func TestTicketsOutliveARestartWithABrokenListOfStores(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	shop := a.add(folder(t))
	_, err := a.tickets.Create(t.Context(), shop.Store, ticket.Draft{Name: "Fix the cart"})
	require.NoError(t, err)
	a.write("stores.json", "{")
	a.restart()
	assert.Len(t, a.Problems(), 1)
	assert.Equal(t, []string{shop.Store}, a.Stores())
	assert.Len(t, a.tickets.All(), 1)
	require.ErrorContains(t, a.SetStores(t.Context(), nil), "stores.json, line 1")
}

func TestHandEditsApplyWhileRunningAndTouchNoProject(t *testing.T) {
	t.Parallel()
	a, dir, store := newApp(t), folder(t), folder(t)
	testkit.WriteFile(t, store+"/.felt/cart/cart.md", "---\nname: Fix the cart\n---\n")
	a.watch()
	a.write("projects.json", "[")
	a.write("stores.json", fmt.Sprintf("[%q]", store+"/.felt/"))
	testkit.Eventually(t, "both edits are seen", func() bool { return len(a.Problems()) == 1 && len(a.tickets.All()) == 1 })

	a.write("projects.json", fmt.Sprintf("[%q]", dir))
	testkit.Eventually(t, "the repair is seen", func() bool { return slices.Equal(a.paths(), []string{dir}) })
	assert.Empty(t, a.Problems())
	assert.NoDirExists(t, filepath.Join(dir, ".felt"))
}

func TestAddingAProjectListedThroughALinkGivesItAStoreAndNoTwin(t *testing.T) {
	t.Parallel()
	a, dir := newApp(t), folder(t)
	link := linkTo(t, dir)
	a.write("projects.json", fmt.Sprintf("[%q]", link))
	listed := a.add(link)
	assert.Equal(t, listed, a.add(dir))
	assert.Equal(t, []string{link}, a.paths())
	assert.Equal(t, []string{listed.Store}, a.Stores())
	held, _ := a.Holding(dir)
	assert.Equal(t, listed, held)
}

func TestAListFixedByAVariableSaysSo(t *testing.T) {
	fixed, other := folder(t), folder(t)
	for _, variable := range []string{"SWITCHYARD_PROJECTS", "SWITCHYARD_STORES"} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, fixed+"/, /srv/away,")
			a := newApp(t)
			_, err := a.Add(t.Context(), other)
			require.ErrorContains(t, err, variable)
			assert.NoDirExists(t, filepath.Join(other, ".felt"))
			require.ErrorContains(t, a.Remove(t.Context(), a.add(fixed).ID), variable)
			assert.Contains(t, a.paths(), fixed)
			assert.Contains(t, a.Stores(), fixed)
		})
	}
}

func TestSetStoresReplacesTheListWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	a, away, notes := newApp(t), folder(t, "away"), folder(t, "notes")
	require.ErrorContains(t, a.SetStores(t.Context(), []string{notes, notes + "/absent"}), "not a directory:")
	assert.NoDirExists(t, notes+"/.felt")

	require.NoError(t, a.SetStores(t.Context(), []string{away}))
	require.NoError(t, os.RemoveAll(away))
	require.NoError(t, a.SetStores(t.Context(), []string{away, notes + "/.felt", linkTo(t, notes)}))
	assert.Equal(t, []string{away, notes}, a.Stores())
	assert.Len(t, a.tickets.Stores(), 2)
	assert.Empty(t, a.List())

	require.NoError(t, a.SetStores(t.Context(), nil))
	assert.JSONEq(t, `{"stores": []}`, a.read("stores.json"))
	assert.DirExists(t, notes+"/.felt")
}
