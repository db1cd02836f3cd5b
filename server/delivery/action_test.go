package delivery_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
	"switchyard/server/testkit/siding"
)

type (
	snapshot = *delivery.Snapshot
	// moves gives the decision that each legal action leads to.
	moves = map[delivery.Action]db.Decision
)

func fresh(agents ...siding.Agent) func(*siding.Siding, string) snapshot {
	return func(s *siding.Siding, name string) snapshot { return s.Finish(s.Start(s.Ticket(name)), agents...) }
}

func continuing(agents ...siding.Agent) func(*siding.Siding, string) snapshot {
	return func(s *siding.Siding, name string) snapshot {
		return s.Finish(s.Do(published(s, name), delivery.Revise), agents...)
	}
}

func after(state func(*siding.Siding, string) snapshot, action delivery.Action) func(*siding.Siding, string) snapshot {
	return func(s *siding.Siding, name string) snapshot {
		d := state(s, name)
		s.Do(d, action)
		return s.Reload(d)
	}
}

func closing(state func(*siding.Siding, string) snapshot) func(*siding.Siding, string) snapshot {
	return func(s *siding.Siding, name string) snapshot {
		d := state(s, name)
		s.Hub.Close(d.PRNumber)
		return s.Do(d, delivery.PollMerge)
	}
}

func unpushable(state func(*siding.Siding, string) snapshot, then func(*siding.Siding, snapshot) snapshot) func(*siding.Siding, string) snapshot {
	return func(s *siding.Siding, name string) snapshot {
		d := state(s, name)
		defer refusePushes(s)()
		return then(s, d)
	}
}

const (
	create, merge, publish, poll, reopen = delivery.CreatePR, delivery.MergeLocal, delivery.Publish, delivery.PollMerge, delivery.Reopen
	revise, dismiss, drop, retry         = delivery.Revise, delivery.Dismiss, delivery.Discard, delivery.RetrySettle
	queue, land, green, withdraw         = delivery.QueueMerge, delivery.MergePR, delivery.MergeWhenGreen, delivery.Withdraw
	resolve, follow                      = delivery.Resolve, delivery.FollowUp

	// idle marks a legal action that finds nothing to send to the agent.
	idle db.Decision = "idle"
)

var (
	card = (*siding.Siding).Card
	more = siding.Writes("more.txt", "more")
)

// states is written out from the manual, not derived from Legal. After revise and undo the decision is the new generation's.
var states = map[string]struct {
	reach func(*siding.Siding, string) snapshot
	legal moves
}{
	"building":              {fresh(), nil},
	"on review":             {card, moves{queue: db.OnReview, resolve: idle, create: db.PRDraft, merge: db.Merged, revise: db.Building, drop: db.Discarded}},
	"no changes":            {fresh(siding.Idles), moves{delivery.Acknowledge: db.Completed, delivery.Refine: db.Discarded, revise: db.Building, drop: db.Discarded}},
	"implementation failed": {fresh(siding.Fails), moves{revise: db.Building, drop: db.Discarded}},
	"blocked":               {fresh(strays), moves{retry: db.PRFailed, revise: db.Building, drop: db.Discarded}},
	"draft with no address": {
		unpushable(card, func(s *siding.Siding, d snapshot) snapshot { return s.Do(d, create) }),
		moves{queue: db.PRDraft, resolve: idle, create: db.PRDraft, merge: db.Merged, revise: db.Building, drop: db.Discarded},
	},
	"draft":  {published, moves{resolve: idle, follow: idle, publish: db.PRReady, poll: db.PRDraft, revise: db.Building, drop: db.Discarded}},
	"ready":  {after(published, publish), moves{land: db.Merged, green: db.PRReady, resolve: idle, follow: idle, poll: db.PRReady, revise: db.Building, drop: db.Discarded}},
	"closed": {closing(published), moves{poll: db.PRClosed, reopen: db.PRDraft, drop: db.Discarded}},

	"continuation building":   {continuing(), nil},
	"continuation pushed":     {continuing(more), moves{resolve: idle, follow: idle, publish: db.PRReady, poll: db.PRDraft, revise: db.Building, dismiss: db.Discarded, drop: db.Discarded}},
	"continuation no changes": {continuing(siding.Idles), moves{resolve: idle, follow: idle, poll: db.NoChanges, revise: db.Building, dismiss: db.Discarded, drop: db.Discarded}},
	"continuation failed":     {continuing(siding.Fails), moves{follow: idle, poll: db.ImplementationFailed, revise: db.Building, dismiss: db.Discarded, drop: db.Discarded}},
	"continuation blocked":    {continuing(strays), moves{follow: idle, poll: db.PRFailed, retry: db.PRFailed, revise: db.Building, drop: db.Discarded}},
	"continuation closed":     {closing(continuing(more)), moves{poll: db.PRClosed, reopen: db.PRDraft, dismiss: db.Discarded, drop: db.Discarded}},
	"continuation unpushed": {
		unpushable(continuing(), func(s *siding.Siding, d snapshot) snapshot { return s.Finish(d, more) }),
		moves{resolve: idle, follow: idle, create: db.PRDraft, poll: db.PRFailed, revise: db.Building, dismiss: db.Discarded, drop: db.Discarded},
	},

	"queued": {after(card, queue), moves{withdraw: db.OnReview, resolve: idle, create: db.PRDraft, merge: db.Merged, revise: db.Building, drop: db.Discarded}},

	"completed":  {after(fresh(siding.Idles), delivery.Acknowledge), nil},
	"merged":     {after(card, merge), nil},
	"superseded": {after(card, revise), nil},
	"discarded":  {after(card, drop), moves{delivery.Undo: db.OnReview}},
	"dismissed":  {after(continuing(more), dismiss), moves{delivery.CheckLink: db.Discarded}},
}

// world is all that an action could touch.
func world(s *siding.Siding, d snapshot) []any {
	calls := 0
	for _, operation := range []string{fakehub.OpRepository, fakehub.OpView, fakehub.OpList} {
		calls += s.Hub.Calls(operation)
	}
	history, err := s.History(s.T.Context(), d.TicketIDs[0])
	require.NoError(s.T, err)
	return []any{
		history, s.Repo.Git("for-each-ref"), worktrees(s), checkout(s), // The ticket files are in the checkout.
		s.Hub.Pulls(), testkit.RepoAt(s.T, s.Hub.Bare()).Git("for-each-ref"), calls,
	}
}

func idleFirst(actions []delivery.Action, legal moves) (sorted []delivery.Action) {
	for _, action := range actions {
		if legal[action] == idle {
			sorted = slices.Insert(sorted, 0, action)
		} else {
			sorted = append(sorted, action)
		}
	}
	return sorted
}

func TestEveryActionInEveryState(t *testing.T) {
	t.Parallel()
	for title, state := range states {
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			s := siding.NewWithHub(t)
			d := state.reach(s, "first")
			require.ElementsMatch(t, slices.Collect(maps.Keys(state.legal)), d.Actions)

			before := world(s, d)
			for _, action := range append(slices.Clone(delivery.Actions), "unheard-of") {
				seen, want := *d.Delivery, "stale_decision.illegal_action"
				switch {
				case state.legal[action] != "":
					seen.Decision, want = "what an old window shows", "stale_decision"
				case action == merge && title == "blocked":
					want = "missing_verified_sha"
				}
				answer, err := s.TryRequest(&delivery.Snapshot{Delivery: &seen}, delivery.Request{Action: action, Confirm: true})
				assert.Equal(t, want, name(errs.From(err)), action)
				assert.Equal(t, d, answer, action)
			}
			assert.Equal(t, before, world(s, d))

			// A state serves again for as long as its actions leave it as it was.
			spent := false
			for _, action := range idleFirst(d.Actions, state.legal) {
				if spent {
					d = state.reach(s, string(action))
				}
				answer, err := s.TryRequest(d, delivery.Request{Action: action, Confirm: true})
				if state.legal[action] == idle {
					assert.True(t, errs.Is(err, "nothing_to_send"), "%s: %v", action, err)
				} else {
					require.NoError(t, err, action)
					assert.Equal(t, state.legal[action], answer.Decision, action)
				}
				assert.Empty(t, answer.Operation, action)
				spent = !slices.Equal(answer.Actions, d.Actions)
			}
		})
	}
}
