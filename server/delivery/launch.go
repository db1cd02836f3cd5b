package delivery

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strconv"

	"switchyard/db"
	"switchyard/server/errs"
	"switchyard/server/git"
	"switchyard/server/project"
	"switchyard/server/ticket"
)

// The scopes of a launch.
const (
	PerTicket = "per-ticket"
	All       = "all"
)

// FreeRail asks for the lowest rail with no open delivery.
const FreeRail = -1

// Launch asks for a new generation. The caller has checked that the tickets belong to the project and can run.
type Launch struct {
	Project    project.Project
	Rail       int
	Tickets    []*ticket.Ticket
	Scope      string
	BaseBranch string
	PRURL      string
	Order
}

// Order is what a person adds when asking for a run.
type Order struct {
	Agent      string
	Message    string
	ResumeMode string
	// Force skips limits and dependencies.
	Force bool
	// Occurrence is set when a schedule asks instead.
	Occurrence string
}

// Launch records a generation, gives each unit a worktree and queues its run.
func (s *Service) Launch(ctx context.Context, launch Launch) (*Snapshot, error) {
	if err := s.Admit(launch.Project.ID); err != nil {
		return nil, err
	}
	ctx = s.track(ctx, launch.Project.ID)
	ids := make([]string, len(launch.Tickets))
	for i, t := range launch.Tickets {
		ids[i] = t.ID
	}
	last, err := s.lastDelivery(ctx, ids)
	if err != nil {
		return nil, err
	}
	if last != nil && continues(last, launch, ids) {
		snapshot, _, err := s.Decide(ctx, Request{DeliveryID: last.ID, Action: Revise, Expected: last.Decision, Order: launch.Order})
		return snapshot, err
	}
	if last != nil && last.Linked && launch.PRURL == "" {
		launch.PRURL = last.PRURL
	}
	repo, next, err := s.draft(ctx, launch, ids)
	if err != nil {
		return nil, err
	}
	if launch.PRURL != "" {
		err = s.draftOntoPull(ctx, repo, next, launch, last)
	} else {
		err = s.draftOntoBase(ctx, repo, next, launch, last)
	}
	if err != nil {
		return nil, err
	}
	row, err := s.begin(ctx, repo, next, launch.Order, nil)
	if err != nil {
		return nil, err
	}
	return s.Snapshot(row), nil
}

// continues reports whether a launch names the same tickets as an open delivery that has a pull request.
func continues(last *db.Delivery, launch Launch, ids []string) bool {
	return (last.Decision == db.PRDraft || last.Decision == db.PRReady) && last.PRURL != "" &&
		(launch.PRURL == "" || launch.PRURL == last.PRURL) && sameSet(last.HeldTickets(), ids)
}

func sameSet(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// lastDelivery gives the delivery that owns all of the tickets, or nil.
func (s *Service) lastDelivery(ctx context.Context, ids []string) (*db.Delivery, error) {
	owners, err := s.DB.Owners(ctx, ids...)
	if err != nil || len(owners) < len(ids) {
		return nil, err
	}
	for _, owner := range owners {
		if owner.DeliveryID != owners[ids[0]].DeliveryID {
			return nil, nil
		}
	}
	return s.DB.Delivery(ctx, owners[ids[0]].DeliveryID)
}

// draft makes the row of a launch, with units that have no starting commit yet.
func (s *Service) draft(ctx context.Context, launch Launch, ids []string) (*git.Repo, *db.Delivery, error) {
	repo, err := git.Open(ctx, launch.Project.Path)
	if errors.Is(err, git.ErrNotRepository) {
		return nil, nil, errs.Refusal("not_a_repository", errs.Args{"Path": launch.Project.Path})
	}
	if err == nil {
		err = repo.Ready(ctx)
	}
	if err != nil {
		return nil, nil, err
	}
	next, err := s.generation(ctx, launch.Project.ID, launch.Project.Path)
	if err != nil {
		return nil, nil, err
	}
	next.RailIndex, next.TicketIDs, next.Scope = launch.Rail, ids, cmp.Or(launch.Scope, PerTicket)
	if launch.PRURL != "" {
		next.Scope = All
	}
	for _, t := range launch.Tickets {
		if next.Scope == PerTicket || len(next.Units) == 0 {
			next.Units = append(next.Units, &db.Unit{Branch: branchName(t), Subdir: subdir(repo, launch.Project, t)})
		}
		unit := next.Units[len(next.Units)-1]
		unit.TicketIDs, unit.Titles = append(unit.TicketIDs, t.ID), append(unit.Titles, t.Name)
		for _, store := range []string{launch.Project.Store, t.Store} {
			if inside, ok := within(repo.Root, filepath.Join(store, ".felt")); ok && !slices.Contains(unit.Exclude, inside) {
				unit.Exclude = append(unit.Exclude, inside)
			}
		}
	}
	return repo, next, nil
}

func (s *Service) draftOntoBase(ctx context.Context, repo *git.Repo, next *db.Delivery, launch Launch, last *db.Delivery) error {
	settings, err := s.Projects.Settings(ctx, launch.Project.ID)
	if err != nil {
		return err
	}
	if next.BaseBranch = cmp.Or(launch.BaseBranch, settings.BaseBranch); next.BaseBranch == "" {
		if next.BaseBranch, err = repo.DefaultBranch(ctx); err != nil {
			return err
		}
	}
	if err := repo.FetchBase(ctx, next.BaseBranch); err != nil {
		next.Warnings = append(next.Warnings, warning("fetch_failed", errs.Args{"Branch": next.BaseBranch}))
	}
	base, err := repo.ResolveBase(ctx, next.BaseBranch)
	if err != nil {
		return err
	}
	if base.Diverged {
		next.Warnings = append(next.Warnings, warning("base_diverged", errs.Args{"Branch": base.Branch}))
	}
	if !launch.Force {
		if err := s.checkDependencies(ctx, repo, base, launch.Tickets); err != nil {
			return err
		}
	}
	for i, unit := range next.Units {
		s.place(next, i, base.SHA)
		unit.BaseSHA = base.SHA
		if last == nil || last.BaseBranch != next.BaseBranch {
			continue
		}
		// A ticket that a partial delivery let go of goes on from the work that was kept.
		if kept := last.UnitOf(unit.TicketIDs[0]); kept.LetGo && kept.WorktreeState == db.WorktreeKept && sameSet(kept.TicketIDs, unit.TicketIDs) {
			next.Units[i] = inherit(last, kept)
		}
	}
	return nil
}

// place plans a new worktree and branch for a unit.
func (s *Service) place(d *db.Delivery, index int, sha string) {
	unit := d.Units[index]
	unit.Worktree = filepath.Join(s.Home.Worktrees(), d.ID+"-"+strconv.Itoa(index))
	unit.WorktreeState, unit.OwnsBranch, unit.SetUp, unit.InheritedFrom = db.WorktreePlanned, true, false, ""
	unit.InitialSHA, unit.TipSHA = cmp.Or(unit.InitialSHA, sha), sha
}

// checkDependencies refuses a base that lacks the commit which landed a dependency in this project.
func (s *Service) checkDependencies(ctx context.Context, repo *git.Repo, base git.Base, tickets []*ticket.Ticket) error {
	for _, t := range tickets {
		for _, dependency := range s.Tickets.Dependencies(t) {
			if dependency.Ticket == nil {
				continue
			}
			landed, err := s.lastDelivery(ctx, []string{dependency.Ticket.ID})
			if err != nil {
				return err
			}
			if landed == nil || landed.MergeSHA == "" || !inRepository(repo, landed.ProjectPath) {
				continue
			}
			present, err := holds(ctx, repo, base.SHA, landed.MergeSHA)
			if err != nil {
				return err
			}
			if !present {
				return errs.Refusal("dependency_not_in_base", errs.Args{"Name": dependency.Ticket.Name, "Branch": base.Branch})
			}
		}
	}
	return nil
}

// holds reports whether tip contains a commit, which may not have been fetched at all.
func holds(ctx context.Context, repo *git.Repo, tip, commit string) (bool, error) {
	if known, err := repo.Tip(ctx, commit); err != nil || known == "" || tip == "" {
		return false, err
	}
	return repo.IsAncestor(ctx, commit, tip)
}

func inRepository(repo *git.Repo, path string) bool {
	_, ok := within(repo.Root, path)
	return ok
}

func within(root, path string) (string, bool) {
	relative, err := filepath.Rel(root, path)
	return relative, err == nil && filepath.IsLocal(relative)
}

// subdir is the ticket's project_dir as seen from the top of the repository.
func subdir(repo *git.Repo, in project.Project, t *ticket.Ticket) string {
	below := "."
	if t.Shuttle != nil {
		if relative, ok := within(in.Path, t.Shuttle.ProjectDir); ok {
			below = relative
		}
	}
	return filepath.Join(repo.Prefix, below)
}

func warning(code string, args errs.Args) *errs.Error { return errs.Coded(errs.Upstream, code, args) }
