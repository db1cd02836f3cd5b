package dispatch_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"switchyard/server/board"
	"switchyard/server/dispatch"
	"switchyard/server/testkit"
	"switchyard/server/testkit/yard"
)

func BenchmarkTenThousandTickets(b *testing.B) {
	const count = 10_000
	for name, status := range map[string]string{"resting": "open", "waiting": "active"} {
		b.Run(name, func(b *testing.B) {
			y := yard.New(b)
			header := "status: " + status + "\ndepends_on: " + y.Add("First", work)
			for i := range count {
				slug := fmt.Sprint("t", i)
				testkit.WriteFile(b, filepath.Join(y.Repo.Dir, ".felt", slug, slug+".md"), strings.Replace(y.Armed(work), "status: active", header, 1))
			}
			testkit.Eventually(b, "all are indexed", func() bool { return len(y.Tickets.All()) > count })
			second := dispatch.New(y.Deps)
			b.Run("tick", func(b *testing.B) {
				for b.Loop() {
					require.NoError(b, second.TickOnce(b.Context()))
				}
			})
			b.Run("board", func(b *testing.B) {
				for b.Loop() {
					_, err := y.Board.View(b.Context(), board.Filter{}, nil)
					require.NoError(b, err)
				}
			})
		})
	}
}
