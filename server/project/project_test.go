package project_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/events"
	"switchyard/server/project"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

func TestAddingACheckoutHoweverItIsTypedGivesOneProjectAndACleanStatus(t *testing.T) {
	a, repo := newApp(t), testkit.NewRepo(t)
	t.Setenv("HOME", filepath.Dir(repo.Dir))
	shop := a.add(repo.Dir)
	assert.Equal(t, project.Project{ID: shop.ID, Name: "shop", Path: repo.Dir, Store: repo.Dir}, shop)
	assert.Regexp(t, `^[0-9a-f]{10}$`, shop.ID)
	assert.Contains(t, a.published(), events.Event{Type: events.ProjectChanged})

	for _, typed := range []string{"~/shop", repo.Dir + "/", " " + repo.Dir + "\r\n", `"` + repo.Dir + `"`, "'~/shop/'", repo.Dir + "/.felt", linkTo(t, repo.Dir)} {
		assert.Equal(t, shop, a.add(typed), typed)
	}
	_, err := a.tickets.Create(t.Context(), shop.Store, ticket.Draft{Name: "Fix the cart"})
	require.NoError(t, err)
	assert.Empty(t, repo.Git("status", "--porcelain"))

	a.restart()
	assert.Equal(t, []project.Project{shop}, a.List())
	assert.Equal(t, []string{repo.Dir}, a.Stores())
	assert.Len(t, a.tickets.All(), 1)
}

func TestAddRefusesWhatIsNoProjectAndWritesNothing(t *testing.T) {
	t.Parallel()
	a, repo := newApp(t), testkit.NewRepo(t)
	for _, typed := range []string{"", ".", "shop", repo.Dir + "/absent", repo.Dir + "/README.md", repo.Dir + "/README.md/x", "/a\x00b", "/caf\xe9", strings.Repeat("/a", 1<<20)} {
		_, err := a.Add(t.Context(), typed)
		require.Error(t, err)
		assert.Equal(t, errs.Invalid, errs.From(err).Kind)
		assert.Regexp(t, `^not a directory: .{1,400}$`, err.Error())
	}
	worktree := filepath.Join(a.home.Worktrees(), "unit")
	require.NoError(t, os.MkdirAll(worktree, 0o750))
	_, err := a.Add(t.Context(), linkTo(t, worktree))
	require.ErrorContains(t, err, "own worktrees")
	_, err = a.Add(t.Context(), `"`+folder(t, "ends in a space ")+`"`)
	require.ErrorContains(t, err, "Rename the folder")

	assert.NoDirExists(t, filepath.Join(worktree, ".felt"))
	assert.NoFileExists(t, a.home.Path("projects.json"))
	assert.NoFileExists(t, a.home.Path("stores.json"))
}

func TestProjectsAddedAtOnceAreAllKeptAndToldApart(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	var adding sync.WaitGroup
	for _, parent := range []string{"a", "b", "c"} {
		dir := folder(t, parent, "web")
		adding.Go(func() {
			_, err := a.Add(t.Context(), dir)
			assert.NoError(t, err)
		})
	}
	adding.Wait()
	var names []string
	for _, listed := range a.List() {
		names = append(names, listed.Name)
	}
	assert.ElementsMatch(t, []string{"a/web", "b/web", "c/web"}, names)
	assert.Len(t, a.Stores(), 3)
}

func TestAVanishedStoreIsNotReplacedByAnEmptyOne(t *testing.T) {
	t.Parallel()
	a, repo := newApp(t), testkit.NewRepo(t)
	a.add(repo.Dir)
	repo.Git("clean", "-fdx")
	a.add(repo.Dir)
	require.NoError(t, a.SetStores(t.Context(), []string{repo.Dir}))
	assert.NoDirExists(t, filepath.Join(repo.Dir, ".felt"))
}

func TestAProjectInAFileProviderKeepsItsTicketsInTheHome(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	for _, provider := range []string{"Mobile Documents", "CloudStorage", "cloudstorage"} {
		added := a.add(folder(t, "Library", provider, "shop"))
		assert.Equal(t, a.home.Path("stores", added.ID), added.Store)
		assert.DirExists(t, filepath.Join(added.Store, ".felt"))
		assert.NoDirExists(t, filepath.Join(added.Path, ".felt"))
		assert.Contains(t, a.Stores(), added.Store)
	}
}

func TestALinkIntoAFileProviderThatWasListedByHandKeepsItsTicketsInTheHome(t *testing.T) {
	t.Parallel()
	a, dir := newApp(t), folder(t, "Library", "CloudStorage", "Dropbox", "shop")
	link := linkTo(t, dir)
	a.write("projects.json", `["`+link+`"]`)
	added := a.add(link)
	a.restart()
	assert.Equal(t, []string{a.home.Path("stores", added.ID)}, a.Stores())
	assert.Equal(t, a.Stores()[0], a.List()[0].Store)
	assert.NoDirExists(t, filepath.Join(dir, ".felt"))
}

func TestATicketBelongsToTheLongestPathElseToItsStore(t *testing.T) {
	t.Parallel()
	a, dir := newApp(t), folder(t, "mono", "web")
	link := linkTo(t, dir)
	mono, web := a.add(filepath.Dir(dir)), a.add(link)
	a.restart()

	for path, want := range map[string]project.Project{
		mono.Path: mono, web.Path + "/": web, web.Path + "/src/absent": web, web.Path + "site": mono, web.Path + "/..": mono,
		link + "/src": web, mono.Path + "lith": {}, "/": {}, "": {}, "web": {},
	} {
		got, found := a.Holding(path)
		assert.Equal(t, want, got, path)
		assert.Equal(t, want.ID != "", found, path)
	}
	for filed, want := range map[*ticket.Ticket]project.Project{
		{Store: mono.Store, Shuttle: &ticket.Shuttle{ProjectDir: web.Path}}:     web,
		{Store: mono.Store, Shuttle: &ticket.Shuttle{ProjectDir: "/elsewhere"}}: mono,
		{Store: web.Store}:    web,
		{Store: "/elsewhere"}: {},
	} {
		got, _ := a.Of(filed)
		assert.Equal(t, want, got)
	}
}

func TestRemovingAProjectKeepsItsTicketsAndSettings(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	shop, other := a.add(folder(t, "shop")), a.add(folder(t, "other"))
	filed, err := a.tickets.Create(t.Context(), shop.Store, ticket.Draft{Name: "Fix the cart"})
	require.NoError(t, err)
	_, err = a.patch(shop.ID, `{"verify": "make check"}`)
	require.NoError(t, err)

	require.NoError(t, a.Remove(t.Context(), shop.ID))
	assert.Equal(t, []project.Project{other}, a.List())
	assert.Equal(t, []string{other.Store}, a.Stores())
	assert.Empty(t, a.tickets.All())
	assert.FileExists(t, filed.Path)
	assert.Equal(t, errs.NotFound, errs.From(a.Remove(t.Context(), shop.ID)).Kind)

	assert.Equal(t, "make check", a.settings(a.add(shop.Path).ID).Verify)
	assert.Len(t, a.tickets.All(), 1)
}
