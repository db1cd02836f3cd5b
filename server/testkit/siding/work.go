package siding

import (
	"path/filepath"

	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/testkit"
	"switchyard/server/ticket"
)

// Agent is what happens in one unit's worktree, and how its run ends.
type Agent func(worktree *testkit.Repo) db.Result

// Writes leaves one file uncommitted and succeeds.
func Writes(name, content string) Agent {
	return func(worktree *testkit.Repo) db.Result {
		worktree.Write(name, content)
		return db.Result{Summary: "Wrote " + name + "."}
	}
}

// Idles succeeds without touching anything.
func Idles(*testkit.Repo) db.Result { return db.Result{Summary: "Nothing to do."} }

// Fails leaves half.txt uncommitted and fails.
func Fails(worktree *testkit.Repo) db.Result {
	worktree.Write("half.txt", "half\n")
	return db.Result{Failure: "agent_failed", Detail: "out of ideas"}
}

// Ticket files a ticket in the backlog.
func (s *Siding) Ticket(name string) *ticket.Ticket {
	s.T.Helper()
	return s.File(ticket.Draft{Name: name})
}

// File is Ticket with more than a name.
func (s *Siding) File(draft ticket.Draft) *ticket.Ticket {
	s.T.Helper()
	draft.Shuttle = &ticket.Shuttle{ProjectDir: s.Project.Path}
	created, err := s.Tickets.Create(s.T.Context(), s.Project.Store, draft)
	require.NoError(s.T, err)
	return created
}

// TryLaunch launches in the siding's project.
func (s *Siding) TryLaunch(launch delivery.Launch, tickets ...*ticket.Ticket) (*delivery.Snapshot, error) {
	launch.Project, launch.Tickets = s.Project, tickets
	return s.Launch(s.T.Context(), launch)
}

// Start launches tickets on a free rail, one unit each.
func (s *Siding) Start(tickets ...*ticket.Ticket) *delivery.Snapshot {
	s.T.Helper()
	d, err := s.TryLaunch(delivery.Launch{Rail: delivery.FreeRail}, tickets...)
	require.NoError(s.T, err)
	return d
}

// RunOf loads a unit's run.
func (s *Siding) RunOf(unit *db.Unit) *db.Run {
	s.T.Helper()
	run, err := s.DB.Run(s.T.Context(), unit.RunID)
	require.NoError(s.T, err)
	return run
}

// Work has one agent work in each of the first units, and ends their runs.
func (s *Siding) Work(d *delivery.Snapshot, agents ...Agent) {
	s.T.Helper()
	ctx := s.T.Context()
	for i, agent := range agents {
		run := s.RunOf(d.Units[i])
		site, err := s.Prepare(ctx, run)
		require.NoError(s.T, err)
		run.State, run.Result = db.RunEnded, agent(testkit.RepoAt(s.T, site.Dir))
		require.NoError(s.T, s.DB.Write(ctx, func(tx db.Tx) error { return tx.SaveRun(ctx, run) }))
	}
}

// Finish is Work, and then settling.
func (s *Siding) Finish(d *delivery.Snapshot, agents ...Agent) *delivery.Snapshot {
	s.T.Helper()
	s.Work(d, agents...)
	require.NoError(s.T, s.Settle(s.T.Context(), d.ID))
	return s.Reload(d)
}

// Card takes a new ticket to review with one new file, <name>.txt.
func (s *Siding) Card(name string) *delivery.Snapshot {
	s.T.Helper()
	return s.Finish(s.Start(s.Ticket(name)), Writes(name+".txt", name+"\n"))
}

// Reload reads a delivery as it is now.
func (s *Siding) Reload(d *delivery.Snapshot) *delivery.Snapshot {
	s.T.Helper()
	now, err := s.Get(s.T.Context(), d.ID)
	require.NoError(s.T, err)
	return now
}

// TryRequest decides as someone who is looking at the snapshot.
func (s *Siding) TryRequest(d *delivery.Snapshot, request delivery.Request) (*delivery.Snapshot, error) {
	request.ProjectID, request.DeliveryID, request.Expected = s.Project.ID, d.ID, d.Decision
	answer, _, err := s.Decide(s.T.Context(), request)
	return answer, err
}

// Try is TryRequest with no options.
func (s *Siding) Try(d *delivery.Snapshot, action delivery.Action) (*delivery.Snapshot, error) {
	return s.TryRequest(d, delivery.Request{Action: action})
}

// Request is a decision that must succeed.
func (s *Siding) Request(d *delivery.Snapshot, request delivery.Request) *delivery.Snapshot {
	s.T.Helper()
	answer, err := s.TryRequest(d, request)
	require.NoError(s.T, err)
	return answer
}

// Do is Request with no options.
func (s *Siding) Do(d *delivery.Snapshot, action delivery.Action) *delivery.Snapshot {
	s.T.Helper()
	return s.Request(d, delivery.Request{Action: action})
}

// Tree is the worktree of a delivery's first unit.
func (s *Siding) Tree(d *delivery.Snapshot) *testkit.Repo {
	return testkit.RepoAt(s.T, d.Units[0].Worktree)
}

// Hook installs one of the repository's git hooks.
func (s *Siding) Hook(name, script string) {
	s.T.Helper()
	s.Repo.Write(filepath.Join(".git", "hooks", name), "#!/bin/sh\n"+script+"\n")
}

// States reads from their files where a delivery's tickets stand: open, active, review, done or cancelled, with a space between.
func (s *Siding) States(d *delivery.Snapshot) (states string) {
	s.T.Helper()
	for _, id := range d.TicketIDs {
		file, err := ticket.ReadFile(s.Tickets.Get(id).Path)
		require.NoError(s.T, err)
		switch {
		case file.Ticket.Done():
			states += " done"
		case file.Ticket.Cancelled():
			states += " cancelled"
		case file.Ticket.Status == ticket.Closed:
			states += " review"
		default:
			states += " " + string(file.Ticket.Status)
		}
	}
	return states[1:]
}

// EditByHand changes a key in the file of a delivery's first ticket, unseen by the index.
func (s *Siding) EditByHand(d *delivery.Snapshot, key string, value any) {
	s.T.Helper()
	_, err := ticket.UpdateFile(s.Tickets.Get(d.TicketIDs[0]).Path, func(edit *ticket.Edit) error {
		edit.Set(key, value)
		return nil
	})
	require.NoError(s.T, err)
}
