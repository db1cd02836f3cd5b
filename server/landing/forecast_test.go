package landing_test

import (
	"fmt"
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/testkit/siding"
)

// forecasts waits until a card's conflicts with the base as it is now, and its collisions, read as wanted.
func forecasts(s *siding.Siding, d *delivery.Snapshot, want string) {
	s.T.Helper()
	var got string
	base := s.Repo.Head()
	defer func() { assert.Equal(s.T, want, got) }()
	testkit.Eventually(s.T, "the forecast is "+want, func() bool {
		forecast := s.Reload(d).Forecast
		if forecast == nil || forecast.BaseSHA != base {
			return false
		}
		got = fmt.Sprint(forecast.Conflicts)
		for _, other := range forecast.Collisions {
			got += fmt.Sprintf(" %s%v", other.Title, other.Files)
		}
		return got == want
	})
}

func TestTheForecastFollowsTheBaseAndNamesCollisions(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Repo.Commit("menu.txt", "1\n2\n3\n4\n5\n")
	edit := func(name, text string) *delivery.Snapshot {
		return s.Finish(s.Start(s.Ticket(name)), siding.Writes("menu.txt", text))
	}
	tea, coffee, cake := edit("tea", "tea\n2\n3\n4\n5\n"), edit("coffee", "coffee\n2\n3\n4\n5\n"), edit("cake", "1\n2\n3\n4\ncake\n")
	objects := s.Repo.Git("count-objects")
	fly(s)
	forecasts(s, tea, "[] coffee[menu.txt]")
	forecasts(s, coffee, "[] tea[menu.txt]")
	forecasts(s, cake, "[]")
	assert.Equal(t, objects, s.Repo.Git("count-objects"))

	s.Do(tea, delivery.MergeLocal)
	forecasts(s, coffee, "[menu.txt]")
	_, err := s.Try(cake, delivery.Resolve)
	assert.Equal(t, "no_conflict", errs.From(err).Reason)
	assert.Nil(t, s.Reload(cake).Trouble)

	next := s.Do(coffee, delivery.Resolve)
	order := regexp.MustCompile("`git merge (\\w+)`").FindStringSubmatch(told(s, next, 0))
	require.Len(t, order, 2)
	next = s.Finish(next, func(tree *testkit.Repo) db.Result {
		require.Error(t, exec.CommandContext(t.Context(), "git", "-C", tree.Dir, "merge", order[1]).Run())
		tree.Commit("menu.txt", "tea or coffee\n2\n3\n4\n5\n")
		return db.Result{}
	})
	forecasts(s, next, "[]")

	s.Repo.Commit("menu.txt", "tea\n2\n3\n4\npie\n")
	forecasts(s, cake, "[menu.txt]")
}

func TestTheForecastSeesFoldersAndAttributes(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Repo.Commit(".gitattributes", "log.txt merge=union\n")
	s.Repo.Commit("log.txt", "start\n")
	s.Repo.Commit("old/a.txt", "a")
	card := func(name string, agent siding.Agent) *delivery.Snapshot {
		return s.Finish(s.Start(s.Ticket(name)), agent)
	}
	card("one", siding.Writes("log.txt", "start\none\n"))
	two := card("two", siding.Writes("log.txt", "start\ntwo\n"))
	card("file", siding.Writes("docs", "a file"))
	folder := card("folder", siding.Writes("docs/a.md", "in a folder"))
	card("mover", func(tree *testkit.Repo) db.Result {
		tree.Git("mv", "old", "new")
		return db.Result{}
	})
	adder := card("adder", siding.Writes("old/b.txt", "b"))
	batch := s.Finish(s.Start(s.Ticket("x"), s.Ticket("y")), siding.Writes("z.txt", "x"), siding.Writes("z.txt", "y"))
	fly(s)
	forecasts(s, two, "[]")
	forecasts(s, folder, "[] file[docs]")
	forecasts(s, adder, "[] mover[new/b.txt]")
	forecasts(s, batch, "[z.txt]")
	assert.True(t, s.Reload(batch).Forecast.AmongUnits)
}
