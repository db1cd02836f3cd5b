package git

import (
	"context"
	"fmt"
	"strings"
	"time"

	"switchyard/server/errs"
)

const (
	fetchPatience = 2 * time.Second
	// fetchCleanup is the moment that an ended git needs to remove its lock files.
	fetchCleanup = 300 * time.Millisecond
)

// Base is the commit that work on a branch starts from.
type Base struct {
	Branch, SHA string
	// Diverged says that the local branch, which was chosen, and its upstream each have commits of their own.
	Diverged bool
}

// tracking is a branch's own tip, if it exists here, and its upstream, if it has one.
type tracking struct{ local, remote, remoteRef, trackingRef string }

// tracking takes origin for the upstream of a branch that does not exist locally.
func (r *Repo) tracking(ctx context.Context, branch string) (tracking, error) {
	if !validBranch(branch) {
		return tracking{}, nil
	}
	const format = "--format=%(refname) %(objectname) %(upstream:remotename) %(upstream:remoteref) %(upstream)"
	rows, err := r.git().lines(ctx, "for-each-ref", format, branchRefs+branch)
	if err != nil {
		return tracking{}, err
	}
	for _, row := range rows {
		fields := strings.Split(row, " ")
		if fields[0] != branchRefs+branch {
			continue
		}
		// A branch that follows another local one has no copy of itself elsewhere.
		if len(fields) != 5 || !strings.HasPrefix(fields[4], "refs/remotes/") {
			return tracking{local: fields[1]}, nil
		}
		return tracking{local: fields[1], remote: fields[2], remoteRef: fields[3], trackingRef: fields[4]}, nil
	}
	if url, err := r.RemoteURL(ctx, "origin"); url == "" {
		return tracking{}, err
	}
	return tracking{remote: "origin", remoteRef: branchRefs + branch, trackingRef: originRefs + branch}, nil
}

// FetchBase updates the branch's upstream, if it has one, and gives up after about two seconds.
func (r *Repo) FetchBase(ctx context.Context, branch string) error {
	track, err := r.tracking(ctx, branch)
	if err != nil || track.remote == "" {
		return err
	}
	// A transport that ignores TERM is killed a little later, and the launch need not wait for that.
	done := make(chan error, 1)
	go func() {
		done <- r.git().within(fetchPatience).fetch(ctx, track.remote, track.remoteRef, track.trackingRef)
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(fetchPatience + fetchCleanup):
		return fmt.Errorf("fetch %s from %s: %w", branch, track.remote, context.DeadlineExceeded)
	}
}

// ResolveBase picks the local branch or its upstream, whichever contains the other, and the local one if neither does.
func (r *Repo) ResolveBase(ctx context.Context, branch string) (Base, error) {
	track, err := r.tracking(ctx, branch)
	if err != nil {
		return Base{}, err
	}
	var upstream string
	if track.trackingRef != "" {
		if upstream, err = r.Tip(ctx, track.trackingRef); err != nil {
			return Base{}, err
		}
	}
	switch {
	case track.local == "" && upstream == "":
		return Base{}, errs.Refusal("base_missing", errs.Args{"Branch": branch})
	case track.local == "":
		return Base{Branch: branch, SHA: upstream}, nil
	case upstream == "" || upstream == track.local:
		return Base{Branch: branch, SHA: track.local}, nil
	}
	shared, err := r.MergeBase(ctx, track.local, upstream)
	if err != nil {
		return Base{}, err
	}
	if shared == track.local {
		return Base{Branch: branch, SHA: upstream}, nil
	}
	return Base{Branch: branch, SHA: track.local, Diverged: shared != upstream}, nil
}
