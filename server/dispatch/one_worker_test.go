package dispatch_test

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/delivery"
	"switchyard/server/dispatch"
	"switchyard/server/testkit/yard"
	"switchyard/server/ticket"
)

// alone notes each earlier agent of its ticket that is still alive. Every third turn ends by itself.
const alone = `for pid in $(cat "$NOTES/$SWITCHYARD_TICKET"); do [ $pid != $$ ] && kill -0 $pid 2>/dev/null && echo $pid >> "$NOTES/overlaps"; done
[ $((turn % 3)) = 2 ] || await never`

func armByHand(t *testing.T, y *yard.Yard, ref string) {
	t.Helper()
	found, err := y.Tickets.Find(ref)
	if assert.NoError(t, err) {
		_, err = ticket.UpdateFile(found.Path, func(edit *ticket.Edit) error {
			edit.Set("status", ticket.Active)
			return nil
		})
		assert.NoError(t, err)
		assert.NoError(t, y.Tickets.Scan(t.Context()))
	}
}

func TestNoOrderOfEventsGivesATicketTwoWorkers(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			y, random, ctx := story(t), rand.New(rand.NewPCG(seed, 0)), t.Context()
			isolations := []string{ticket.Worktree, ticket.Shared}
			id := file(t, y, alone, false, dispatch.Manner{Isolation: &isolations[seed%2]})
			other := y.Launch("Claimant", "await never")
			claimant := y.Working(other, 1).Run.WorkerID
			// Most of these are refused most of the time, which is the point.
			moves := []func(){
				func() { armByHand(t, y, id) },
				func() { _, _ = y.Start(ctx, id, delivery.Order{}) },
				func() { _, _ = y.Start(ctx, id, delivery.Order{Force: true}) },
				func() { _ = y.Message(ctx, id, "Go on.") },
				func() {
					_, _ = y.LaunchRail(ctx, delivery.Launch{Project: y.Project, Rail: delivery.FreeRail}, []string{id})
				},
				func() { _ = y.Stop(ctx, id) },
				func() { _, _ = y.Claim(ctx, id, claimant) },
				func() {
					_, _ = y.Amend(ctx, id, dispatch.Amendment{Manner: dispatch.Manner{Isolation: &isolations[(seed+1)%2]}})
				},
			}
			for round := range 12 {
				var together sync.WaitGroup
				for range 3 {
					together.Go(moves[random.IntN(len(moves))])
				}
				together.Wait()
				if random.IntN(3) == 0 {
					y.Halt()
					y.Boot()
				}
				if round == 3 {
					require.NoError(t, y.Stop(ctx, other))
				}
				runs, err := y.DB.OpenRuns(ctx)
				require.NoError(t, err)
				open := map[string]int{}
				for _, run := range runs {
					open[run.TicketIDs[0]]++
				}
				require.LessOrEqual(t, open[id], 1)
			}
			_ = y.Message(ctx, id, "At last.")
			noted(t, y, id, 1)
			assert.Empty(t, y.Noted("overlaps"))
		})
	}
}
