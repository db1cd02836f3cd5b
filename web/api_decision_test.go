package web_test

import (
	"net/http"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
)

func TestTwentyDecisionsAtOnceHaveOneEffect(t *testing.T) {
	s := openShop(t)
	_, card := s.reviewed("Cart", "echo cart > cart.txt")
	moved := s.repo.Commit("till.txt", "till\n")
	s.Patch(s.project+"/settings", fields{"verify": testkit.AtMerge("echo ran >> " + filepath.Join(s.notes, "checks"))})

	var answers []<-chan testkit.Reply
	for range 20 {
		answers = append(answers, s.decideAside(card, "merge-local"))
	}
	winners := 0
	for _, answer := range answers {
		reply := <-answer
		s.Inspect(s.Request(http.MethodPost, s.project+"/rails/pr-decision", choice(card, "merge-local")), reply)
		assert.Equal(t, card.Text("id"), reply.Text("snapshot.id"))
		if reply.Status < http.StatusMultipleChoices {
			winners++
			continue
		}
		assert.Equal(t, 409, reply.Status)
		assert.Contains(t, []string{"operation_in_progress", "stale_decision"}, reply.Text("error"))
		assert.Empty(t, reply.At("snapshot.actions"))
	}
	assert.Equal(t, 1, winners)
	s.landed(s.reach(card.Text("id"), "merged"))
	assert.Equal(t, moved, s.repo.Git("rev-parse", "main@{1}"), "the base moved once")
	assert.Equal(t, []string{"ran"}, s.paused("checks"))
}

func TestARefusedDecisionSaysWhyAndLeavesTheCardOpen(t *testing.T) {
	s := openShop(t)
	_, card := s.reviewed("Rename", "echo '# Store' > README.md")
	stays := func(reply testkit.Reply, status int, code, reason, words string) {
		t.Helper()
		refused(t, reply, status, code, words)
		assert.Equal(t, reason, reply.Text("reason"))
		assert.Equal(t, "on_review", reply.Text("snapshot.decision"))
	}
	stays(s.decide(card, "publish"), 409, "stale_decision", "illegal_action", "")
	busy := s.Do(http.MethodPost, s.project+"/rails/0/launch", fields{"ticket_ids": []string{s.file("Next", "true")}})
	refused(t, busy, 409, "pr_decision_pending", "")
	assert.Equal(t, card.Text("id"), busy.Text("delivery_id"))

	base := s.repo.Head()
	s.Patch(s.project+"/settings", fields{"verify": "echo two tests failed; exit 1"})
	stays(s.decide(card, "merge-local"), 502, "verify_failed", "", "two tests failed")

	s.Patch(s.project+"/settings", fields{"verify": testkit.AtMerge(s.pause("verify"))})
	merging := s.decideAside(card, "merge-local")
	check := s.paused("verify")[0]
	stays(s.decide(card, "discard"), 409, "operation_in_progress", "merge-local", "")
	s.Post("/deliveries/"+card.Text("id")+"/cancel", nil)
	<-merging
	assert.Equal(t, "operation_interrupted", s.reach(card.Text("id"), "on_review").Text("trouble.code"))
	assert.False(t, stillRuns(t, check))
	assert.Equal(t, base, s.repo.Head())

	s.repo.Write("README.md", "# Mine\n")
	stays(s.decide(card, "merge-local"), 409, "merge_local_blocked", "dirty", "README.md")
	s.repo.Commit("README.md", "# Mine\n")
	stays(s.decide(card, "merge-local"), 502, "merge_failed", "conflict", "README.md")
	assert.Equal(t, "# Mine\n", s.repo.Read("README.md"))

	s.Post(s.project+"/rails/pr-checkout", fields{"delivery_id": card.Text("id")})
	assert.Equal(t, card.Text("units.0.final_sha"), s.repo.Head())
	testkit.WriteFile(t, filepath.Join(card.Text("units.0.worktree"), "loose.txt"), "loose\n")
	stays(s.decide(card, "discard"), 409, "confirmation_required", "", "")
	refused(t, s.Do(http.MethodDelete, s.project, nil), 409, "project_in_use", "undecided")

	request := choice(card, "discard")
	request["confirm"] = true
	undone := s.settle(s.Post(s.project+"/rails/pr-decision", request).At("snapshot").(map[string]any), "undo", "on_review")
	assert.FileExists(t, filepath.Join(undone.Text("units.0.worktree"), "loose.txt"))
}

func TestAPartialBatchLandsWhatSucceededAndKeepsTheRest(t *testing.T) {
	s := openShop(t)
	tickets := []string{s.file("Cart", "echo cart > cart.txt"), s.file("Till", "echo till > till.txt; exit 1")}
	launched := s.Do(http.MethodPost, s.project+"/rails/3/launch", fields{"ticket_ids": tickets, "scope": "per-ticket", "base_branch": "main"})
	require.Equal(t, 202, launched.Status, launched.Body)
	card := s.reach(launched.Text("snapshot.id"), "on_review")
	assert.Equal(t, "partial", card.Text("delivery_outcome"))
	assert.Equal(t, []string{"3"}, column(s.Get(s.project+"/rails"), "rails", "rail_index"))

	s.land(card)
	assert.Equal(t, "README.md\ncart.txt", s.repo.Git("ls-files"))
	s.Await("/tickets/"+tickets[1], "state", "backlog")
	kept := s.Get(s.project + "/kept-worktrees")
	assert.FileExists(t, filepath.Join(kept.Text("worktrees.0.path"), "till.txt"))
	assert.Equal(t, 200, s.Do(http.MethodDelete, "/deliveries/"+card.Text("id")+"/kept-worktrees/"+kept.Text("worktrees.0.unit"), nil).Status)
	assert.NoDirExists(t, kept.Text("worktrees.0.path"))
}

func TestAnActionThatOutlastsItsRequestGoesOn(t *testing.T) {
	s := openShop(t)
	_, card := s.reviewed("Cart", "echo cart > cart.txt")
	s.Patch(s.project+"/settings", fields{"verify": testkit.AtMerge(s.pause("verify"))})
	reply := s.decide(card, "merge-local")
	require.Equal(t, 202, reply.Status)
	assert.Equal(t, "merge-local", reply.Text("snapshot.operation"))
	s.release("verify")
	s.landed(s.reach(card.Text("id"), "merged"))
}
