package delivery_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/testkit/fakehub"
	"switchyard/server/testkit/siding"
	"switchyard/server/ticket"
)

func onlyPull(s *siding.Siding) fakehub.Pull {
	s.T.Helper()
	pulls := s.Hub.Pulls()
	require.Len(s.T, pulls, 1)
	return pulls[0]
}

func TestAPullRequestHoldsTheSettledCommitAndFollowsTheTemplate(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	s.Repo.Commit(".github/pull_request_template.md", "## Summary\n<!-- What and why? -->\n\n## Checklist\n- [ ] Tests\n")
	s.AddHub()
	filed := s.File(ticket.Draft{Name: "Add a `cart`", Body: "## Desired State\n\nIt holds things.\n\n## Status\n\nNotes between workers.\n"})
	d := s.Finish(s.Start(filed), siding.Writes("cart.txt", "one\ntwo\n"))
	s.Tree(d).Commit("later.txt", "later")

	d = s.Do(d, delivery.CreatePR)
	stands(t, d, "pr_draft delivered pr_draft_ready")
	pull := onlyPull(s)
	assert.Equal(t, []any{pull.URL, pull.Number, db.PRCreated}, []any{d.PRURL, d.PRNumber, d.PRState})
	assert.Equal(t, []any{"Add a `cart`", d.Branch, "main", d.DeliverySHA, true}, []any{pull.Title, pull.Head, pull.Base, pull.HeadSHA, pull.Draft})
	assert.Equal(t, strings.Join([]string{
		"## Summary", "<!-- What and why? -->", "", "Wrote cart.txt.", "",
		"**Ticket: Add a `cart`**", "", "> #### Desired State", "> ", "> It holds things.", "",
		"| Files changed: 1 | +2 | −0 |", "|---|--:|--:|", "| `cart.txt` | +2 | −0 |", "",
		"## Checklist", "- [ ] Tests",
	}, "\n"), pull.Body)
	assert.Equal(t, "review", s.States(d))

	stands(t, s.Do(d, delivery.Publish), "pr_ready delivered pr_ready")
	assert.False(t, onlyPull(s).Draft)
}

func TestCreatePRRestsOnEachRungWithItsCause(t *testing.T) {
	t.Parallel()
	s := siding.New(t)
	d := s.Card("cart")
	sha, branch := d.DeliverySHA, d.Branch
	rests := func(state db.PRState, cause string) {
		t.Helper()
		d = s.Do(d, delivery.CreatePR)
		require.Equal(t, []any{db.PRDraft, state, cause}, []any{d.Decision, d.PRState, name(d.Trouble)})
		assert.Equal(t, []delivery.Action{
			delivery.CreatePR, delivery.MergeLocal, delivery.Revise, delivery.Discard, delivery.QueueMerge, delivery.Resolve,
		}, d.Actions)
		assert.Equal(t, []any{db.WorkSucceeded, sha, branch}, []any{d.ImplementationOutcome, d.DeliverySHA, d.Branch})
	}
	rests(db.PRLocalOnly, "no_remote")

	s.AddHub()
	allow := refusePushes(s)
	rests(db.PRLocalOnly, "push_failed")
	assert.Contains(t, d.StatusDetail, "pushes are frozen")
	allow()

	s.Repo.Git("remote", "set-url", "origin", s.Hub.Bare())
	rests(db.PRPushed, "remote_not_github")
	assert.Equal(t, sha, s.Hub.Tip(branch))
	s.Repo.Git("remote", "set-url", "origin", fakehub.RemoteURL)

	s.GitHub.Env = []string{"PATH=" + filepath.Join(t.TempDir(), "empty")}
	rests(db.PRPushed, "gh_failed.gh_missing")
	s.GitHub.Env = s.Hub.Env()
	s.Hub.LogOut()
	rests(db.PRPushed, "gh_failed.gh_logged_out")
	s.Hub.LogIn()
	s.Hub.RateLimit(true)
	rests(db.PRPushed, "gh_failed.rate_limited")
	s.Hub.RateLimit(false)
	assert.Empty(t, s.Hub.Pulls())

	s.Hub.RefuseDrafts()
	d = s.Do(d, delivery.CreatePR)
	stands(t, d, "pr_ready delivered pr_ready")
	assert.Equal(t, []string{"pr_not_draft"}, names(d.Warnings))
	assert.Nil(t, d.Trouble)
	assert.Equal(t, sha, onlyPull(s).HeadSHA)
}

func TestAForksParentGetsAPullRequestOnlyWhenChosen(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Hub.Fork()
	d := s.Do(s.Card("cart"), delivery.CreatePR)
	assert.Equal(t, "origin_is_fork upstream/shop", name(d.Trouble)+" "+d.Trouble.Args["Parent"])
	assert.Empty(t, s.Hub.Pulls())

	d = s.Request(d, delivery.Request{Action: delivery.CreatePR, PRTarget: delivery.TargetParent})
	assert.Equal(t, "https://github.com/upstream/shop/pull/1", d.PRURL)
	d = s.Finish(s.Do(d, delivery.Revise), siding.Writes("more.txt", "more"))
	assert.Equal(t, d.DeliverySHA, onlyPull(s).HeadSHA)
	assert.Empty(t, s.Hub.ParentTip(d.Branch))
}

func TestAForkGetsItsOwnPullRequestWhenChosen(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Hub.ForkWithOwnPulls()
	d := s.Do(s.Card("cart"), delivery.CreatePR)
	assert.Equal(t, "origin_is_fork acme/shop", name(d.Trouble)+" "+d.Trouble.Args["Fork"])

	d = s.Request(d, delivery.Request{Action: delivery.CreatePR, PRTarget: delivery.TargetFork})
	stands(t, d, "pr_draft delivered pr_draft_ready")
	pull := onlyPull(s)
	assert.Equal(t, []string{"https://github.com/acme/shop/pull/1", fakehub.Owner, d.DeliverySHA}, []string{d.PRURL, pull.HeadOwner, pull.HeadSHA})
	assert.Empty(t, s.Hub.ParentTip(d.Branch))
}

func TestALostReplyGivesExactlyOnePullRequest(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Hub.DropReply(fakehub.OpCreate)
	assert.Equal(t, published(s, "cart").PRURL, onlyPull(s).URL)
}

// lostPull is a card whose pull request exists without its knowing. GitHub is down.
func lostPull(s *siding.Siding, name string) *delivery.Snapshot {
	s.T.Helper()
	s.Hub.DropReplyAndGoDown(fakehub.OpCreate)
	d := s.Do(s.Card(name), delivery.CreatePR)
	stands(s.T, d, "pr_draft ready delivery_failed")
	return d
}

func TestAPullRequestOfUnknownFateIsNeverOrphaned(t *testing.T) {
	t.Parallel()
	for _, action := range []delivery.Action{delivery.CreatePR, delivery.MergeLocal, delivery.Revise, delivery.Discard} {
		t.Run(string(action), func(t *testing.T) {
			t.Parallel()
			s := siding.NewWithHub(t)
			base, d := s.Repo.Head(), lostPull(s, "cart")
			if action != delivery.Discard {
				refused(s, d, action, "gh_failed.gh_failed")
			}
			s.Hub.Heal()
			want := "stale_decision.took_effect"
			if action == delivery.CreatePR {
				want = ""
			}
			d = refused(s, d, action, want)
			stands(t, d, "pr_draft delivered pr_draft_ready")
			assert.Equal(t, []any{onlyPull(s).URL, fakehub.Open, base}, []any{d.PRURL, onlyPull(s).State, s.Repo.Head()})
			assert.Nil(t, d.Trouble)
		})
	}
}

func TestADiscardSaysWhatItCouldNotCheckOrClose(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	known := published(s, "a")
	assert.Equal(t, []string{"outcome_unknown", "remote_branch_kept"}, names(discard(s, lostPull(s, "b")).CleanupWarnings))
	known = discard(s, known)
	stands(t, known, "discarded delivered cleanup_incomplete")
	assert.Equal(t, []string{"pr_not_closed"}, names(known.CleanupWarnings))
}

func TestARefusedPullRequestLeavesTheLocalMergeOpen(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Repo.Git("branch", "unpushed")
	s.Set("base_branch", "unpushed")
	d := s.Do(s.Card("cart"), delivery.CreatePR)
	assert.Contains(t, d.StatusDetail, "Base ref must be a branch")
	stands(t, s.Do(d, delivery.MergeLocal), "merged delivered merged")
	assert.Empty(t, s.Hub.Pulls())
}

func TestAPullRequestThatAPersonOpenedFromThePushIsAdopted(t *testing.T) {
	t.Parallel()
	s := siding.NewWithHub(t)
	s.Hub.LogOut()
	d := s.Do(s.Card("cart"), delivery.CreatePR)
	s.Hub.LogIn()
	s.Hub.PushCommit("develop", "develop.txt", "develop")
	s.Hub.PushCommit(d.Branch, "touch-up.txt", "mine")
	s.Hub.Open(d.Branch, "develop")
	exact := s.Hub.Open(d.Branch, "main")

	d = s.Do(d, delivery.CreatePR)
	stands(t, d, "pr_ready delivered pr_ready")
	assert.Equal(t, exact.URL, d.PRURL)
	assert.Empty(t, warnings(d))
	assert.Len(t, s.Hub.Pulls(), 2)
}
