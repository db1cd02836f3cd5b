package ticket

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
)

// view is every ticket at one instant, with what only the whole set can tell: keys, duplicates and cycles.
type view struct {
	all    []*Ticket
	stores []Store
	byKey  map[string]*shown
	// aliases are keys derived from a ticket's present or former path.
	aliases map[string]*shown
	byLeaf  map[string][]*shown
}

// shown is a ticket as published. It is the entry's own ticket until something has to differ.
type shown struct {
	*Ticket
	entry *entry
}

func (s *shown) own() *Ticket {
	if s.Ticket == s.entry.ticket {
		s.Ticket = new(*s.Ticket)
	}
	return s.Ticket
}

func (s *shown) flag(code, format string, args ...any) {
	if s.Problem == nil {
		s.own().Problem = &Problem{Code: code, Cause: fmt.Sprintf(format, args...)}
	}
}

func buildView(stores map[string]*store) *view {
	v := &view{}
	var tickets []shown
	for _, dir := range slices.Sorted(maps.Keys(stores)) {
		tickets = v.addStore(stores[dir], tickets)
	}
	v.byKey, v.aliases = make(map[string]*shown, len(tickets)), make(map[string]*shown, len(tickets))
	v.byLeaf = make(map[string][]*shown, len(tickets))
	for i := range tickets {
		v.add(&tickets[i])
	}
	v.flagDuplicates()
	v.flagCycles()
	v.all = make([]*Ticket, len(tickets))
	for i := range tickets {
		v.all[i] = tickets[i].Ticket
	}
	slices.SortFunc(v.all, func(a, b *Ticket) int {
		if order := a.CreatedAt.Compare(b.CreatedAt); order != 0 {
			return order
		}
		return cmp.Compare(a.Path, b.Path)
	})
	return v
}

func (v *view) addStore(s *store, tickets []shown) []shown {
	health := s.health
	tickets = slices.Grow(tickets, len(s.entries))
	for _, e := range s.entries {
		t := shown{e.ticket, e}
		if e.lost || health.Stale {
			t.own().Stale = true
		}
		if e.held && t.armed() {
			t.own().Held = true
		}
		health.Vanished = health.Vanished || e.lost
		tickets = append(tickets, t)
	}
	if health.Vanished && health.Cause == "" {
		health.Cause = fmt.Sprintf("%s was removed with its tickets.", s.root)
	}
	v.stores = append(v.stores, health)
	return tickets
}

func (v *view) add(t *shown) {
	leaf := leafOf(t.Slug)
	v.byLeaf[leaf] = append(v.byLeaf[leaf], t)
	v.aliases[t.entry.pathKey] = t
	if former := t.entry.formerKey; former != "" && v.aliases[former] == nil {
		v.aliases[former] = t
	}
	if first := v.byKey[t.Key]; first != nil {
		if precedes(t.entry, first.entry) {
			first, t = t, first
		}
		v.byKey[first.Key] = first
		t.own().Key = t.entry.pathKey
	}
	v.byKey[t.Key] = t
}

// precedes says which of two files with one id keeps it as its key: the one that is still there, then the first seen.
func precedes(a, b *entry) bool {
	if a.lost != b.lost {
		return b.lost
	}
	return a.row < b.row
}

func (v *view) flagDuplicates() {
	var later []*shown
	for _, t := range v.byKey {
		if t.ID != "" && t.Key != t.ID {
			later = append(later, t)
		}
	}
	slices.SortFunc(later, func(a, b *shown) int { return cmp.Compare(a.Path, b.Path) })
	const cause = "%s has the same id; delete one of the two, or remove the id from the copy"
	for _, t := range later {
		first := v.byKey[t.ID]
		t.flag(DuplicateID, cause, first.Path)
		if !t.entry.lost {
			first.flag(DuplicateID, cause, t.Path)
		}
	}
}

func leafOf(slug string) string { return strings.ToLower(path.Base(slug)) }

func (v *view) get(key string) *shown { return cmp.Or(v.byKey[key], v.aliases[key]) }

func (v *view) health(dir string) Store {
	if at := slices.IndexFunc(v.stores, func(s Store) bool { return s.Dir == dir }); at >= 0 {
		return v.stores[at]
	}
	return Store{}
}

func changedKeys(before, after *view) []string {
	var keys []string
	for key, now := range after.byKey {
		was := before.byKey[key]
		if was == nil || was.entry.version != now.entry.version || was.Ticket != now.Ticket && !reflect.DeepEqual(was.Ticket, now.Ticket) {
			keys = append(keys, key)
		}
	}
	for key := range before.byKey {
		if after.byKey[key] == nil {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}
