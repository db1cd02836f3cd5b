package ticket

import (
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // zones must resolve on machines that ship none

	"github.com/robfig/cron/v3"

	"switchyard/server/errs"
)

// Schedule is a five-field cron expression in an IANA zone. An empty TZ is the machine's own zone.
type Schedule struct{ Expr, TZ string }

// Next is the first occurrence after the given time.
func (s *Schedule) Next(after time.Time) (time.Time, error) {
	if s == nil || len(strings.Fields(s.Expr)) != 5 {
		return time.Time{}, fmt.Errorf("a schedule needs a cron expression of five fields, such as %q", "30 7 * * 1")
	}
	zone := time.Local
	if s.TZ != "" {
		var err error
		if zone, err = time.LoadLocation(s.TZ); err != nil {
			return time.Time{}, fmt.Errorf("%.60q is not a time zone; use a name such as Europe/Berlin", s.TZ)
		}
	}
	spec, err := cron.ParseStandard(strings.Join(strings.Fields(s.Expr), " "))
	if err != nil {
		return time.Time{}, fmt.Errorf("%.60q is not a cron expression: %w", s.Expr, err)
	}
	next := spec.Next(after.In(zone))
	if next.IsZero() {
		return next, fmt.Errorf("%.60q names a day that never comes", s.Expr)
	}
	return next, nil
}

func scheduleError(cause string) error {
	return errs.New(errs.Invalid, BadSchedule, "The schedule is not valid: %s.", cause)
}
