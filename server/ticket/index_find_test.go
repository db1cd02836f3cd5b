package ticket_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

func TestCreateFindsAFreeSlugForAnyName(t *testing.T) {
	s := newShop(t).add()
	s.put("menu", "Not scanned yet.\n")
	for name, slug := range map[string]string{
		"Menu": "menu-2", "Roles": "roles-2", "../../etc": "etc", "Меню": "meniu", "🍮": "ticket",
		strings.Repeat("x", 5000): strings.Repeat("x", 60), strings.Repeat("abcdefg ", 99) + "z": strings.Repeat("abcdefg-", 6) + "abcdefg",
	} {
		created := s.create(ticket.Draft{Name: name})
		assert.Equal(t, slug, created.Slug)
		assert.Equal(t, name, created.Name)
	}
	assert.Equal(t, "Not scanned yet.\n", read(t, s.path("menu")).Text)

	schedule := &ticket.Schedule{Expr: "*/5 * * * *", TZ: "UTC"}
	armed := s.create(ticket.Draft{Name: "Sweep", Status: ticket.Active, Shuttle: &ticket.Shuttle{Kind: ticket.Standing, Schedule: schedule}})
	assert.Equal(t, &ticket.Shuttle{Kind: ticket.Standing, Host: "desk", Schedule: schedule}, armed.Shuttle)
	assert.False(t, armed.Held)
	assert.Equal(t, armed, s.All()[len(s.All())-1])
}

func TestCreateRefusesBadDrafts(t *testing.T) {
	s := newShop(t).add()
	for _, c := range []struct {
		draft ticket.Draft
		code  string
	}{
		{ticket.Draft{Name: " \n"}, "invalid_input"},
		{ticket.Draft{Name: "a", Body: "\x00"}, "invalid_input"},
		{ticket.Draft{Name: "a", Shuttle: &ticket.Shuttle{Kind: "daily"}}, "invalid_input"},
		{ticket.Draft{Name: "a", Body: strings.Repeat("x", ticket.MaxSize)}, "ticket_too_large"},
		{ticket.Draft{Name: "a", Shuttle: &ticket.Shuttle{Kind: ticket.Standing}}, "bad_schedule"},
		{ticket.Draft{Name: "a", Shuttle: &ticket.Shuttle{Schedule: &ticket.Schedule{Expr: "soon"}}}, "bad_schedule"},
	} {
		_, err := s.Create(t.Context(), s.Dir, c.draft)
		assert.True(t, errs.Is(err, c.code), "%s: %v", c.code, err)
	}
	assert.NoDirExists(t, s.Dir+"/.felt/a")
}

func TestFind(t *testing.T) {
	s := newShop(t)
	s.put("food/menu", clean)
	s.put("food/prices", "a")
	s.put("drink/prices", "b")
	s.add()
	for _, ref := range []string{cleanID, strings.ToLower(cleanID), "n8pqr", "food/menu", "Menu"} {
		assert.Equal(t, cleanID, s.find(ref).Key, ref)
	}
	_, err := s.Find("prices")
	require.ErrorContains(t, err, "drink/prices")
	for _, ref := range []string{"", "nothing", "drink/menu"} {
		_, err = s.Find(ref)
		assert.True(t, errs.Is(err, "not_found"), ref)
	}
}

func TestSearch(t *testing.T) {
	s := newShop(t)
	s.put("carte", clean+"請求書を出力する\x00")
	s.put("other", "Something else.\n")
	s.add()
	search := func(query string) map[string]bool {
		keys, err := s.Search(t.Context(), query)
		require.NoError(t, err, query)
		return keys
	}
	for _, query := range []string{"creme", "BRÛ dess", "cart", "n8pqr", "01KE0", "the menu", "出力", `"menu`, "-menu*", "#12"} {
		assert.Equal(t, map[string]bool{cleanID: true}, search(query), query)
	}
	for _, query := range []string{"menu else", "menu OR else", "words:menu", `"`, "NEAR(", "\x00", "'; --", "\xff", "?", "\u0301"} {
		assert.Empty(t, search(query), query)
	}
	assert.Len(t, search(" "), 2)
	s.put("other", "Rewritten.\n")
	s.scan()
	assert.Empty(t, search("else"))
	assert.Len(t, search("rewr"), 1)
}

func TestDependenciesAndCycles(t *testing.T) {
	s, other := newShop(t), t.TempDir()
	needs := func(refs string) string { return "---\ndepends_on: " + refs + "\n---\n" }
	testkit.WriteFile(t, other+"/.felt/base/base.md", "Another store's.\n")
	testkit.WriteFile(t, other+"/.felt/menu/menu.md", clean)
	s.put("base", "Ours.\n")
	s.put("top", needs("[base, menu, "+strings.ToLower(cleanID)+", nowhere]"))
	s.put("hen", needs("egg"))
	s.put("egg", needs("[[hen]]"))
	s.put("omelette", needs("egg"))
	s.add(other)

	found := s.Dependencies(s.find("top"))
	require.Len(t, found, 4)
	assert.Equal(t, s.Dir, found[0].Ticket.Store)
	assert.Equal(t, cleanID, found[1].Ticket.Key)
	assert.Equal(t, cleanID, found[2].Ticket.Key)
	assert.Equal(t, ticket.Dependency{Ref: "nowhere"}, found[3])
	assert.Equal(t, ticket.DependencyCycle, s.find("hen").Problem.Code)
	assert.Nil(t, s.find("omelette").Problem)

	_, err := s.Update(t.Context(), cleanID, set("depends_on", []string{"top"}))
	assert.True(t, errs.Is(err, "dependency_cycle"))
	assert.Equal(t, clean, read(t, s.Get(cleanID).Path).Text)
	_, err = s.Update(t.Context(), s.find("egg").Key, unset("depends_on"))
	require.NoError(t, err)
	assert.Nil(t, s.find("hen").Problem)
}
