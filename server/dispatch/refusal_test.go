package dispatch_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/agent"
	"switchyard/server/board"
	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/testkit"
	"switchyard/server/testkit/yard"
	"switchyard/server/ticket"
)

func TestEachRefusalIsListedAndLaunchesNothing(t *testing.T) {
	y := story(t)
	y.AddAgent(agent.Agent{ID: "ghost", Harness: agent.Command, Command: []string{filepath.Join(y.Notes, "ghost")}})
	nameless := testkit.NewRepo(t)
	nameless.Git("config", "--unset", "user.email")
	nameless.Git("config", "user.useConfigOnly", "true")
	folders := map[string]string{"project_dir_missing": y.Repo.Dir + "/gone", "project_unregistered": t.TempDir()}
	for want, dir := range map[string]string{"not_a_repository": t.TempDir(), "repository_empty": testkit.EmptyRepo(t).Dir, "identity_missing": nameless.Dir} {
		added, err := y.Projects.Add(t.Context(), dir)
		require.NoError(t, err)
		folders[want] = added.Path
	}
	edits := map[string][2]string{
		"uid_missing":         {"id: ", "was: "},
		"agent_unknown":       {"agent: script", "agent: nobody"},
		"agent_missing":       {"agent: script", "agent: ghost"},
		"other_host":          {"host: desk", "host: laptop"},
		"setting_unsupported": {"shuttle:", "shuttle:\n  kind: pinned"},
		"ticket_unreadable":   {"shuttle:", "depends_on: ticket_unreadable\nshuttle:"},
	}
	for want, dir := range folders {
		edits[want] = [2]string{y.Repo.Dir, dir}
	}
	for want, edit := range edits {
		y.Write(want, strings.Replace(strings.Replace(y.Armed(work), "shuttle:", "shuttle:\n  agent: script", 1), edit[0], edit[1], 1))
		assert.Equal(t, want == "other_host", y.Held(want, want).Column != board.NeedsYou, want)
		assert.Equal(t, want, refusalOf(t, y, want, delivery.Order{Force: true}))
	}
	y.Tick()
	listed, err := y.Board.Unsettled(t.Context())
	require.NoError(t, err)
	assert.Len(t, listed, len(edits)-1, "another host's ticket is not this one's to list")
	assert.NoDirExists(t, y.Home.Path("runs"))
	assert.Equal(t, "* main", y.Repo.Git("branch"))

	_, err = y.Identify(t.Context(), "uid_missing")
	require.NoError(t, err)
	y.Settled("uid_missing", db.OnReview)
}

func TestARefusalStandsForFiveMinutesOrUntilAChange(t *testing.T) {
	y := story(t)
	for name, change := range map[string]func(id string){
		"time": func(string) { y.Advance(time.Minute) },
		"text": func(id string) {
			_, err := y.Amend(t.Context(), id, dispatch.Amendment{Body: new(yard.Script(work) + "More.")})
			require.NoError(t, err)
		},
		"settings": func(string) { y.Set("network", false) },
		"start":    func(id string) { y.Press(id) },
	} {
		y.Tick()
		filed, err := y.File(t.Context(), y.Project.ID, dispatch.Filing{Name: name, Body: yard.Script(work), Agent: name, Start: true})
		require.NoError(t, err)
		y.Held(filed.ID, "agent_unknown")
		y.AddScriptAgent(name)
		y.Advance(4 * time.Minute)
		y.Tick()
		y.Tick()
		assert.Equal(t, "agent_unknown", code(y.Card(filed.ID).Hold), name)

		change(filed.ID)
		assert.Equal(t, name, y.Settled(filed.ID, db.OnReview).Delivery.Units[0].Result.Agent)
		assert.NotContains(t, y.Holds(), filed.ID)
	}
}

func TestAFailedWorktreeLeavesNothingAndIsTriedAgain(t *testing.T) {
	y := story(t)
	y.Repo.Commit(".gitattributes", "README.md filter=broken\n")
	y.Repo.Git("config", "filter.broken.smudge", "echo The filter broke >&2; false")
	y.Repo.Git("config", "filter.broken.clean", "cat")
	y.Repo.Git("config", "filter.broken.required", "true")
	id := y.Add("Soup", work)
	assert.Equal(t, "worktree_failed", refusalOf(t, y, id, delivery.Order{}))
	assert.Contains(t, y.Held(id, "worktree_failed").Hold.Args["Detail"], "The filter broke")
	assert.Empty(t, y.Noted(id))

	y.Repo.Git("config", "filter.broken.smudge", "cat")
	y.Advance(5 * time.Minute)
	branch := y.Settled(id, db.OnReview).Delivery.Branch
	assert.Equal(t, branch+"\nmain", y.Repo.Git("branch", "--format=%(refname:short)"))
}

func TestATicketThatArrivedArmedNeedsOneStart(t *testing.T) {
	y := story(t)
	store, prices := t.TempDir(), y.Add("Prices", work)
	testkit.WriteFile(t, filepath.Join(store, ".felt", "menu", "menu.md"), strings.Replace(y.Armed(work), "shuttle:", "depends_on: prices\nshuttle:", 1))
	testkit.WriteFile(t, filepath.Join(store, ".felt", "other", "other.md"), y.Armed(work))
	testkit.WriteFile(t, filepath.Join(store, ".felt", "loose", "loose.md"), "No folder is named.\n")
	require.NoError(t, y.Projects.SetStores(t.Context(), append(y.Projects.Stores(), store)))
	y.Held("menu", "confirm_armed")

	assert.Equal(t, "dependency_pending", y.Press("menu"))
	assert.Equal(t, "project_dir_missing", refusalOf(t, y, "loose", delivery.Order{}), "its store is in no project")
	y.Tick()
	assert.Equal(t, "dependency_pending", code(y.Card("menu").Hold))
	assert.Equal(t, "project_dir_missing", code(y.Card("loose").Hold))
	_, err := y.Triage(t.Context(), prices, dispatch.Accept)
	require.NoError(t, err)
	y.Settled("menu", db.OnReview)
	assert.Equal(t, "confirm_armed", code(y.Card("other").Hold))
}

func TestStartGivesAHostToAFileThatNamesNone(t *testing.T) {
	y := story(t)
	y.Write("soup", regexp.MustCompile(`  host: .*\n`).ReplaceAllString(y.Armed(work), ""))
	y.Held("soup", "host_missing")
	y.Press("soup")
	assert.Equal(t, yard.Host, y.Settled("soup", db.OnReview).Ticket.Shuttle.Host)
}

func TestAStoreThatIsNotThisHomesToRunIsNotArmed(t *testing.T) {
	y, second := story(t), yard.New(t)
	id := y.Add("Soup", work)
	_, err := second.Projects.Add(t.Context(), y.Repo.Dir)
	require.NoError(t, err)
	assert.Equal(t, "store_locked", refusalOf(t, second, id, delivery.Order{Force: true}))
	assert.NotContains(t, read(t, y.Card(id).Ticket.Path), string(ticket.Active))

	waiting := y.Launch("Stew", work, id)
	require.NoError(t, os.Rename(filepath.Join(y.Repo.Dir, ".felt"), filepath.Join(y.Notes, "felt")))
	y.Held(waiting, "store_unreadable")
}
