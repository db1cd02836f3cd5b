package browser

import (
	"fmt"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// Drag presses the mouse on one element and lets go on another, which must be near enough to be in sight with it.
func (w *Window) Drag(from, to string) {
	w.t.Helper()
	w.Until(`!document.querySelector(".htmx-settling") && document.querySelector(args[1]) &&
		(document.querySelector(args[0]).scrollIntoView({ block: "center" }), true)`, from, to)
	for i, selector := range []string{from, to} {
		var point proto.Point
		_, err := fmt.Sscan(w.Eval(`((box) => box.x + box.width / 2 + " " + (box.y + box.height / 2))(document.querySelector(args[0]).getBoundingClientRect())`, selector), &point.X, &point.Y)
		require.NoError(w.t, err)
		require.NoError(w.t, w.page.Mouse.MoveTo(point))
		if i == 0 {
			require.NoError(w.t, w.page.Mouse.Down(proto.InputMouseButtonLeft, 1))
		}
	}
	require.NoError(w.t, w.page.Mouse.Up(proto.InputMouseButtonLeft, 1))
}
