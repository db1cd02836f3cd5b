package ticket_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/ticket"
)

func instant(t *testing.T, text string) time.Time {
	t.Helper()
	at, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return at
}

func TestATimeOfDayComesOnceWhateverTheClocksDo(t *testing.T) {
	for _, c := range []struct {
		name, expr, zone, from string
		want                   []string
	}{
		{"skipped, east", "30 2 * * *", "Europe/Berlin", "2027-03-27T12:00:00Z", []string{"2027-03-28T03:00:00+02:00", "2027-03-29T02:30:00+02:00"}},
		{"repeated, east", "30 2 * * *", "Europe/Berlin", "2027-10-30T12:00:00Z", []string{"2027-10-31T02:30:00+02:00", "2027-11-01T02:30:00+01:00"}},
		{"skipped, west", "30 2 * * *", "America/New_York", "2027-03-13T12:00:00Z", []string{"2027-03-14T03:00:00-04:00", "2027-03-15T02:30:00-04:00"}},
		{"repeated, west", "30 1 * * *", "America/New_York", "2027-11-06T12:00:00Z", []string{"2027-11-07T01:30:00-04:00", "2027-11-08T01:30:00-05:00"}},
		{"served in the repeated hour", "30 1 * * *", "America/New_York", "2027-11-07T01:10:00-05:00", []string{"2027-11-08T01:30:00-05:00"}},
		{"midnight is skipped", "0 0 * * 0", "America/Santiago", "2027-09-01T00:00:00Z", []string{"2027-09-05T01:00:00-03:00", "2027-09-12T00:00:00-03:00"}},
		{"two times in the gap", "0,30 2 * * *", "Europe/Berlin", "2027-03-27T12:00:00Z", []string{"2027-03-28T03:00:00+02:00", "2027-03-29T02:00:00+02:00"}},
		{"hourly keeps real time", "0 * * * *", "Europe/Berlin", "2027-10-31T01:30:00+02:00", []string{"2027-10-31T02:00:00+02:00", "2027-10-31T02:00:00+01:00"}},
		{"no changes", "30 7 * * 1", "UTC", "2027-01-01T00:00:00Z", []string{"2027-01-04T07:30:00Z", "2027-01-11T07:30:00Z"}},
		{"past the zone's table", "0 9 * * *", "Europe/Berlin", "2040-12-30T12:00:00Z", []string{"2040-12-31T09:00:00+01:00", "2041-01-01T09:00:00+01:00"}},
	} {
		at, got := instant(t, c.from), []string{}
		for range c.want {
			var err error
			at, err = (&ticket.Schedule{Expr: c.expr, TZ: c.zone}).Next(at)
			require.NoError(t, err)
			got = append(got, at.Format(time.RFC3339))
		}
		assert.Equal(t, c.want, got, c.name)
	}
}

func TestTheNextRunFollowsTheLatestOfCreationDispatchAndHandoff(t *testing.T) {
	daily := &ticket.Ticket{ID: "01KBZ5M3C8W1Y4A7F9GHJ2KP6R", Shuttle: &ticket.Shuttle{Kind: ticket.Standing, Schedule: &ticket.Schedule{Expr: "0 6 * * *", TZ: "UTC"}}}
	assert.Equal(t, instant(t, "2025-12-09T06:00:00Z"), daily.NextRun(), "with no created-at, the id says when it was made")
	daily.CreatedAt = instant(t, "2027-01-01T07:00:00Z")
	assert.Equal(t, instant(t, "2027-01-02T06:00:00Z"), daily.NextRun())
	daily.Shuttle.Runtime.DispatchedAt = instant(t, "2027-01-05T06:00:00Z")
	assert.Equal(t, instant(t, "2027-01-06T06:00:00Z"), daily.NextRun())
	daily.Shuttle.Runtime.HandedOffAt = instant(t, "2027-01-07T09:00:00Z")
	assert.Equal(t, instant(t, "2027-01-08T06:00:00Z"), daily.NextRun())
	daily.Shuttle.Kind = ticket.Pinned
	assert.Zero(t, daily.NextRun())
}
