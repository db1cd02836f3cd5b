package web_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
	"switchyard/server/testkit/fakehub"
)

func TestCardsShowChecksAndConflictsAndAQueueLandsThem(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.set("check_retries", 1)
	d.set("verify", "if [ -e broken ]; then echo 'cart_test.go:12: want 5, got 500'; exit 1; fi\n"+testkit.AtMerge(d.waitFor("merge")))
	w := d.window()
	stubborn := d.start(w, "Round the total", `grep -q 'got 500' "$PROMPT" && `+d.waitFor("fix")+`; touch broken; echo All tests pass.`)
	w.See(stubborn, "Try 1 of 1")
	tea := d.start(w, "Add tea", "echo tea > menu.txt; echo Added tea.")
	coffee := d.start(w, "Add coffee", `grep -q 'git merge' "$PROMPT" && { git merge main || echo both > menu.txt; git commit -qam Both; exit; }; echo coffee > menu.txt`)
	hours := d.start(w, "Show the opening hours", "echo 9 > hours.txt")
	d.allow("fix")
	w.See(stubborn, "It went back to the agent once")
	w.See(stubborn, "want 5, got 500")
	w.See(tea, "Add coffee menu.txt")
	w.See(hours, "Merges cleanly into main")
	w.See(hours, "Check passed on")
	w.Resize(1440, 1300)
	w.Shoot("landing-checks")

	for _, card := range []string{tea, hours} {
		w.Click("#column-needs "+card, "Merge locally")
		w.Shoot("landing-dialog")
		w.Click("#dialog", "Add to the merge queue")
		w.Until(`!document.querySelector("#dialog").open`)
	}
	w.See("#column-running "+hours, "In the merge queue: number 2")
	w.Shoot("landing-queue")
	d.allow("merge")
	w.See(hours, "Merged into main")
	w.See(coffee, "It conflicts with main")
	w.Shoot("landing-conflict")
	w.Click(coffee, "Have the agent resolve it")
	w.See(coffee, "Merges cleanly into main")
	assert.Equal(t, "tea\n", d.repo.Read("menu.txt"))
}

func TestAPullRequestsFeedbackGoesToTheAgentAndItMergesWhenGreen(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.set("lands_by", "pr")
	w := d.window()
	card := d.start(w, "Add prices", `grep -c -e 'want 5' -e 'in cents' "$PROMPT" > prices.txt || true; echo Listed the prices.`)
	w.Click("#column-needs", "Create pull request")
	w.Click("#dialog", "Create pull request")
	w.See(card, "Draft pull request")
	pull := d.hub.Pulls()[0]
	d.hub.SetCheck(pull.HeadSHA, "test", fakehub.Failure, "want 5, got 0\n")
	thread := d.hub.AddThread(pull.Number, "reviewer", "prices.txt", 1, "Keep <b>prices</b> in cents")
	w.Click(card, "Mark ready")
	w.See(card, "1 check fails on GitHub")
	w.See(card, "Keep <b>prices</b> in cents")
	w.See("#heading-needs", "1")
	w.Shoot("landing-feedback")

	w.Click(card, "Send the feedback to the agent")
	w.See(card, "New commits pushed")
	head := d.hub.Tip(pull.Head)
	assert.Equal(t, "2", d.repo.Git("show", head+":prices.txt"))
	w.Click(card, "Merge when green")
	w.See("#dialog", head[:8])
	d.hub.Resolve(thread)
	d.hub.SetCheck(head, "test", fakehub.Success, "")
	w.Click("#dialog", "Merge when green")
	w.See("#column-done", "merged")
}

func TestAMergeThatGitHubHoldsBackReturnsToThePerson(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.set("lands_by", "pr")
	w := d.window()
	card := d.start(w, "Add prices", `echo 5 > prices.txt; echo Listed the prices.`)
	w.Click("#column-needs", "Create pull request")
	w.Click("#dialog", "Create pull request")
	w.See(card, "Draft pull request")
	head := d.hub.Pulls()[0].HeadSHA
	d.hub.SetCheck(head, "test", fakehub.Pending, "")
	w.Click(card, "Mark ready")
	w.Click(card, "Merge when green")
	w.See("#dialog", head[:8])
	d.hub.RequireUpToDate()
	d.hub.PushCommit("main", "news.txt", "news")
	d.hub.SetCheck(head, "test", fakehub.Success, "")
	w.Click("#dialog", "Merge when green")
	w.See("#column-needs", "Its merge cannot go ahead")
	w.See(card, "Have the agent merge the base in")
	w.Shoot("landing-held")
}
