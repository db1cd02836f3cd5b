package delivery_test

import (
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

func TestALaunchOverAnOpenPullRequestContinuesIt(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	first := s.Do(published(s, "cart"), delivery.Publish)
	s.Hub.PushCommit(first.Branch, "review.txt", "a reviewer's touch")

	second := s.Start(s.Tickets.Get(first.TicketIDs[0]))
	assert.Equal(t, []any{true, first.ID, first.PRURL}, []any{second.IsContinuation, second.SupersedesDeliveryID, second.PRURL})
	stands(t, s.Reload(first), "superseded delivered superseded")
	second = s.Finish(second, siding.Writes("more.txt", "more"))
	stands(t, second, "pr_ready delivered existing_pr_updated")
	assert.Equal(t, second.DeliverySHA, onlyPull(s).HeadSHA)
	assert.Equal(t, "README.md cart.txt more.txt review.txt", filesAt(s.Repo, second.DeliverySHA))

	s.Hub.Squash(second.PRNumber)
	stands(t, s.Do(second, delivery.PollMerge), "merged delivered merged")
	assert.Equal(t, "done", s.States(second))
	assert.Equal(t, db.Superseded, s.Reload(first).Decision)
	assert.Equal(t, []string{"main"}, branches(s.Repo))
	assert.Empty(t, s.Repo.Git("for-each-ref", "refs/switchyard/fetched"))
}

func TestEndingAContinuationLeavesWhatItBorrowed(t *testing.T) {
	t.Parallel()
	for action, agent := range map[delivery.Action]siding.Agent{delivery.Dismiss: siding.Idles, delivery.Discard: strays} {
		t.Run(string(action), func(t *testing.T) {
			t.Parallel()
			s := siding.NewWithHub(t)
			first := published(s, "cart")
			pull := onlyPull(s)
			d := s.Finish(s.Do(first, delivery.Revise), agent)
			if action == delivery.Discard {
				refused(s, d, action, "confirmation_required")
			}
			d = s.Request(d, delivery.Request{Action: action, Confirm: true})
			assert.Equal(t, []any{db.Discarded, []delivery.Action{delivery.CheckLink}}, []any{d.Decision, d.Actions})
			assert.Empty(t, worktrees(s))
			d = s.Do(d, delivery.CheckLink)
			assert.Equal(t, pull, onlyPull(s))
			assert.Equal(t, first.DeliverySHA, s.Repo.Git("rev-parse", first.Branch))
			assert.Equal(t, "review", s.States(d))

			s.Hub.Rebase(pull.Number)
			assert.Empty(t, s.Do(d, delivery.CheckLink).Actions)
			assert.Equal(t, "done", s.States(d))
		})
	}
}

func TestADismissedTicketStartsOnItsPullRequestOnlyWhileThatIsOpen(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	d := s.Do(continued(s, "cart", siding.Idles), delivery.Dismiss)
	filed := s.Tickets.Get(d.TicketIDs[0])
	again := s.Start(filed)
	assert.Equal(t, d.PRURL, again.PRURL)
	assert.Empty(t, s.Reload(d).Actions)

	s.Do(s.Finish(again, siding.Idles), delivery.Dismiss)
	s.Hub.Close(d.PRNumber)
	fresh := s.Start(filed)
	assert.Equal(t, []any{false, "", s.Repo.Head()}, []any{fresh.IsContinuation, fresh.PRURL, fresh.Units[0].InitialSHA})
}

func TestAFailedPushIsRetriedWithTheExactCommit(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	d := s.Do(published(s, "cart"), delivery.Revise)
	allow := refusePushes(s)
	d = s.Finish(d, siding.Writes("more.txt", "more"))
	stands(t, d, "pr_failed retryable_failure push_failed")
	assert.Equal(t, db.WorkSucceeded, d.ImplementationOutcome)
	assert.Contains(t, d.StatusDetail, "pushes are frozen")
	refused(s, d, delivery.CreatePR, "push_failed")
	assert.Equal(t, "push_failed", name(s.Do(d, delivery.PollMerge).Trouble), "the cause outlasts a look at GitHub")

	allow()
	s.Tree(d).Commit("later.txt", "later")
	pushed := s.Do(d, delivery.CreatePR)
	stands(t, pushed, "pr_draft delivered existing_pr_updated")
	assert.Nil(t, pushed.Trouble)
	assert.Equal(t, d.DeliverySHA, onlyPull(s).HeadSHA)
}

func TestAColleaguesPushDuringTheRunIsMergedInNotOverwritten(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	d := s.Do(published(s, "cart"), delivery.Revise)
	theirs := s.Hub.PushCommit(d.Branch, "theirs.txt", "theirs")
	d = s.Finish(d, siding.Writes("more.txt", "more"))
	assert.Equal(t, "push_failed.moved", name(d.Trouble))
	assert.Equal(t, theirs, s.Hub.Tip(d.Branch))

	d = s.Do(d, delivery.Revise)
	require.Equal(t, theirs, d.Units[0].Behind)
	d = s.Finish(d, func(worktree *testkit.Repo) db.Result {
		worktree.Git("merge", "--quiet", "--no-edit", theirs)
		return db.Result{}
	})
	assert.Equal(t, "README.md cart.txt more.txt theirs.txt", filesAt(s.Repo, s.Hub.Tip(d.Branch)))
}

func TestAPullRequestMergedUnderAContinuation(t *testing.T) {
	t.Parallel()
	commitsAndFails := func(worktree *testkit.Repo) db.Result {
		worktree.Commit("half.txt", "half")
		return db.Result{Failure: "stopped"}
	}
	for title, row := range map[string]struct {
		agent           siding.Agent
		stands, tickets string
	}{
		"with new work":      {siding.Writes("more.txt", "more"), "on_review ready ready_for_review", "review"},
		"that is blocked":    {strays, "pr_failed blocked branch_verification_failed", "review"},
		"that failed midway": {commitsAndFails, "merged not_started cleanup_incomplete", "done"},
	} {
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			s := siding.NewWithHub(t)
			d := s.Do(published(s, "cart"), delivery.Revise)
			merged := onlyPull(s).HeadSHA
			s.Hub.Squash(d.PRNumber)

			d = s.Do(s.Finish(d, row.agent), delivery.PollMerge)
			stands(t, d, row.stands)
			assert.Equal(t, row.tickets, s.States(d))
			assert.Equal(t, merged, s.Hub.Tip(d.Branch), "nothing is pushed to a merged pull request")
			assert.DirExists(t, d.Units[0].Worktree)
		})
	}
}

func TestALaunchCanNameAnyOpenPullRequestOfTheRepository(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	theirs, closed, foreign := s.Hub.Open("theirs", "main"), s.Hub.Open("closed", "main"), s.Hub.OpenFrom("stranger", "patch", "main")
	s.Hub.Close(closed.Number)
	filed := s.Ticket("Changes on theirs")
	for url, want := range map[string]string{
		closed.URL: "pr_not_open", foreign.URL: "pr_foreign", "https://github.com/other/shop/pull/1": "pr_foreign", "theirs": "invalid_input",
	} {
		_, err := s.TryLaunch(delivery.Launch{PRURL: url}, filed)
		assert.Equal(t, want, name(errs.From(err)), url)
	}
	namesake := s.Start(s.Ticket(theirs.Title))
	assert.False(t, namesake.IsContinuation, "a title is no evidence")

	d, err := s.TryLaunch(delivery.Launch{Rail: 1, PRURL: theirs.URL + "/files"}, filed)
	require.NoError(t, err)
	_, err = s.TryLaunch(delivery.Launch{Rail: 2, PRURL: theirs.URL}, s.Ticket("rival"))
	assert.True(t, errs.Is(err, "pr_in_flight"), err)
	d = s.Finish(d, siding.Writes("fix.txt", "fix"))
	stands(t, d, "pr_ready delivered existing_pr_updated")
	assert.Equal(t, theirs.HeadSHA, s.Repo.Git("rev-parse", s.Hub.Tip("theirs")+"~"))

	discard(s, d)
	assert.Equal(t, []any{fakehub.Open, d.DeliverySHA}, []any{s.Hub.Pulls()[0].State, s.Hub.Tip("theirs")})
}

func TestAColleaguesMergedWorkIsNotOfferedAsOurs(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	theirs := s.Hub.Open("theirs", "main")
	d, err := s.TryLaunch(delivery.Launch{PRURL: theirs.URL}, s.Ticket("Look it over"))
	require.NoError(t, err)
	d = s.Finish(d, siding.Idles)
	s.Hub.Squash(theirs.Number)

	d = s.Do(d, delivery.PollMerge)
	stands(t, d, "no_changes no_changes no_changes")
	assert.True(t, d.Offers(delivery.Acknowledge))
}
