package web_test

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
)

func TestTwoWindowsStayInStepAndTheLoserOfARaceIsTold(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.set("verify", testkit.AtMerge(d.waitFor("checked")))
	one, two, three := d.window(), d.window(), d.window()
	d.start(one, "Add a price list", "echo 5 > prices.txt")
	one.Click("#column-needs", "Merge locally")
	two.Click("#column-needs", "Discard")
	three.Click("#column-needs", "Merge locally")
	two.See("#dialog", "You can undo this")
	three.See("#dialog", "Moves main")

	one.Click("#dialog", "Merge")
	two.See("#column-needs", "Running the check")
	assert.Contains(t, two.Text("#dialog"), "You can undo this", "an event leaves an open dialog alone")
	two.Click("#dialog", "Discard")
	two.See("#toasts", "A merge of this delivery is under way")
	two.Shoot("race")

	d.allow("checked")
	three.See("#column-done", "Merged into main")
	three.Click("#dialog", "Merge")
	three.See("#toasts", "Someone already decided this")
	one.See("#column-done", "Merged into main")
	two.See("#column-done", "Merged into main")
	assert.Equal(t, "1", d.repo.Git("rev-list", "--count", "--merges", "main"))
}

func TestEachKindOfTroubleHasItsRemedyOnTheCard(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	w := d.window()
	d.set("check_retries", 0)
	d.repo.Write(".git/hooks/pre-commit", "#!/bin/sh\n! git diff --cached | grep -q cents || { echo 'round.go:41: unused variable cents'; exit 1; }\n")
	hook := d.start(w, "Round tax per line", "echo cents > round.go; echo Rounded each line.")
	question := d.start(w, "Expire abandoned carts", `grep -q 'From User' "$PROMPT" || exec switchyard close --blocked "Should signed-in carts expire too?"; echo 1 > carts.txt`)
	failure := d.start(w, "Upgrade the image library", `[ -e half.txt ] && exit; echo half > half.txt; printf "\033[31mno\033[0m space left\n" >&2; exit 3`)
	w.See(hook, "unused variable cents")
	w.See(hook, "Agent finished")
	w.See(failure, "no space left")
	w.Fill(question+" textarea", "Only guests")
	edit := d.start(w, "Reword the README", "echo Welcome > README.md; echo 2 > notes.txt")
	w.See(edit, "Ready for review")
	assert.Equal(t, "Only guests", w.Value(question+" textarea"))
	w.Resize(1440, 1200)
	w.Shoot("troubles")
	w.Resize(390, 800)
	w.Shoot("phone")
	w.Click(edit, "Reword the README")
	w.See(".patch", "Welcome")
	w.Shoot("phone-ticket")
	w.Press(input.Escape)
	w.Resize(1440, 860)

	w.Click(question, "Answer")
	w.See(question, "Ready for review")
	w.Click(failure, "Start again")
	w.See(failure, "Ready for review")
	w.See(failure, "half.txt")
	d.repo.Write(".git/hooks/pre-commit", "#!/bin/sh\n")
	w.Click(hook, "Try again")
	w.See(hook, "Ready for review")

	d.repo.Write("README.md", "My own words\n")
	w.Click(hook, "Merge locally")
	w.Click("#dialog", "Merge")
	w.Click(hook, "Merge around my edits")
	w.Click("#dialog", "Merge")
	w.See(hook, "Merged into main")
	assert.Equal(t, "My own words\n", d.repo.Read("README.md"))

	d.repo.Commit("README.md", "My own words\n")
	w.See(edit, "It conflicts with main")
	w.Click(edit, "More")
	w.Click(edit, "Merge locally")
	w.Click("#dialog", "Merge")
	w.See(edit, "It conflicts with the base branch")
	w.Click(edit, "Send back to fix")
	w.See("#dialog", "What should change?")
	assert.Contains(t, w.Value("#dialog textarea"), "README.md")
	w.Click("#dialog", "Cancel")
	w.Click(edit, "Discard")
	w.Click("#dialog", "Discard")
	w.Click("#column-backlog", "Undo discard")
	w.See(edit, "Conflicts with its base")
	assert.Empty(t, d.repo.Git("status", "--porcelain"))
}

func TestABatchBecomesAPullRequestAndIsDoneWhenGitHubMergesIt(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.set("lands_by", "pr")
	w := d.window()
	d.save(w, "Add prices", "echo 5 > prices.txt; echo Listed the prices.")
	d.save(w, "Add stock", "echo 9 > stock.txt; echo Counted the stock.")
	d.save(w, "Add reviews", `switchyard close --failed "There is no table of reviews."`)
	w.Click("#composer", "More")
	w.Click("#composer", "Launch several tickets…")
	for _, name := range []string{"Add prices", "Add stock", "Add reviews"} {
		w.Click("#dialog", name)
	}
	w.Shoot("launch")
	w.Click("#dialog", "Launch")
	w.See("#column-needs", "Left out Add reviews")
	w.See("#column-needs h3", "Add prices, and 1 more")
	w.See("#column-backlog", "its batch went on without it")

	d.hub.LogOut()
	w.Click("#column-needs", "Create pull request")
	w.Click("#dialog", "Create pull request")
	w.See("#column-needs", "gh auth login")
	w.See("#column-needs", "Merge locally")
	assert.Equal(t, "Start", w.Text("#column-backlog button"), "a ticket that was left out has none of its batch's buttons")
	assert.NotContains(t, w.Text("#column-backlog"), "gh auth login")
	w.Shoot("batch")
	d.hub.LogIn()
	w.Click("#column-needs", "Try the pull request again")
	w.Click("#dialog", "Create pull request")
	w.See("#column-needs", "With others")
	w.Click("#column-needs", "Mark ready")
	w.See("#column-needs", "Pull request open")
	w.Click("#column-needs", "More")
	w.Shoot("pull-request")

	require.Len(t, d.hub.Pulls(), 1)
	assert.Equal(t, 1, d.hub.Calls(fakehub.OpReady))
	d.hub.Squash(d.hub.Pulls()[0].Number)
	w.See("#heading-done", "2")
	w.See("#column-done", "merged")
	w.Click("header", "Settings")
	w.See("main", "Add reviews")
	w.Click("main .list", "Remove")
	w.Click("#dialog", "Remove")
	w.See("main", "None. A worktree is kept")
}

func TestALostServerIsShownAndThePageCatchesUp(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	w := d.window()
	card := d.start(w, "Take your time", "echo first step; "+d.waitFor("go-on")+"; echo second step; echo 1 > a.txt")
	w.See(card, "Working")
	w.Click(card, "Take your time")
	w.See("#timeline", "first step")

	d.server.Kill()
	w.See("#offline", "cannot be reached")
	w.Fill("#wish", "Written while it was down")
	w.Click("#composer", "Save for later")
	w.See("#composer-problem", "did not answer")
	w.Shoot("offline")
	d.allow("go-on")
	d.server.Restart()

	w.See(card, "Ready for review")
	w.See("#timeline", "second step")
	assert.Equal(t, "2", w.Eval(`document.querySelector("#timeline").innerText.split("first step").length`), "no step is shown twice")
	assert.Empty(t, w.Text("#offline"))
	assert.Equal(t, "Written while it was down", w.Value("#wish"))
}
