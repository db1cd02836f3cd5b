package worker

import "golang.org/x/sys/unix"

// adoptOrphans makes this process the parent of any descendant whose own parent dies, so that none can slip away.
func adoptOrphans() error { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }
