package github

import (
	"context"
	"errors"
	"regexp"

	"switchyard/server/proc"
)

// The reasons for a Failure.
const (
	Missing     = "gh_missing"
	LoggedOut   = "gh_logged_out"
	RateLimited = "rate_limited"
	NotFound    = "not_found"
	TimedOut    = "timed_out"
	Failed      = "gh_failed"

	// Only Merge gives these.
	HeadMoved    = "head_moved"
	NotMergeable = "not_mergeable"
)

const exitLoggedOut = 4

// Failure is a run of gh that went wrong. Methods return it as a *Failure.
type Failure struct {
	Reason string
	// Detail is in gh's own words.
	Detail string
}

func (f *Failure) Error() string { return f.Detail }

// Reason gives the reason of the Failure in err's chain, or "" when there is none.
func Reason(err error) string {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure.Reason
	}
	return ""
}

var symptoms = []struct {
	reason string
	words  *regexp.Regexp
}{
	{RateLimited, regexp.MustCompile(`(?i)rate limit|submitted too quickly|(HTTP|status code:) 429`)},
	{LoggedOut, regexp.MustCompile(`(HTTP|status code:) 401`)},
	{NotFound, regexp.MustCompile(`Could not resolve to a|(HTTP|status code:) 404`)},
}

// quotedTitle matches the lines in which gh repeats a title, which may well speak of rate limits.
var quotedTitle = regexp.MustCompile(`Pull request \S*#\d+ .*`)

func explain(err error) *Failure {
	failure := &Failure{Reason: Failed, Detail: err.Error()}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		failure.Reason = TimedOut
	case proc.ExitCode(err) == exitLoggedOut:
		failure.Reason = LoggedOut
	default:
		said := quotedTitle.ReplaceAllString(failure.Detail, "")
		for _, symptom := range symptoms {
			if symptom.words.MatchString(said) {
				failure.Reason = symptom.reason
				break
			}
		}
	}
	return failure
}

// Ambiguous reports whether GitHub may hold the wanted result in spite of err.
func Ambiguous(err error) bool {
	return Reason(err) == Failed || Reason(err) == TimedOut
}
