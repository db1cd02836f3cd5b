package dispatch_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/db"
	"switchyard/server/delivery"
	"switchyard/server/errs"
	"switchyard/server/testkit"
	"switchyard/server/testkit/yard"
)

// work is a script that changes a file and ends well.
const work = `echo "$turn" >> "$SWITCHYARD_TICKET.txt"`

func story(t *testing.T) *yard.Yard {
	t.Helper()
	t.Parallel()
	return yard.New(t)
}

// code is that of an error, a hold or a wait, and is empty for none.
func code[E error](err E) string {
	if known := errs.From(err); known != nil {
		return known.Code
	}
	return ""
}

func refusalOf(t *testing.T, y *yard.Yard, ref string, order delivery.Order) string {
	t.Helper()
	_, err := y.Start(t.Context(), ref, order)
	return code(err)
}

func force(t *testing.T, y *yard.Yard, ref string) {
	t.Helper()
	waiting, err := y.Start(t.Context(), ref, delivery.Order{Force: true})
	require.NoError(t, err)
	require.Nil(t, waiting)
}

func endings(y *yard.Yard, id string) (list []string) {
	for _, w := range y.Workers(id) {
		list = append(list, w.Ending)
	}
	return list
}

func generations(t *testing.T, y *yard.Yard, id string) []*db.Delivery {
	t.Helper()
	rows, err := y.DB.DeliveriesOf(t.Context(), id)
	require.NoError(t, err)
	return rows
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func noted(t *testing.T, y *yard.Yard, name string, count int) {
	t.Helper()
	testkit.Eventually(t, name+" is noted", func() bool { return len(y.Noted(name)) >= count })
}
