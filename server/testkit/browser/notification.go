package browser

import (
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"
)

// AnswerNotifications stands in for the person at the browser's question, for every site.
func (b *Browser) AnswerNotifications(allow bool) {
	b.t.Helper()
	answer := proto.BrowserSetPermission{Permission: &proto.BrowserPermissionDescriptor{Name: "notifications"}, Setting: proto.BrowserPermissionSettingDenied}
	answer.BrowserContextID = b.rod.BrowserContextID
	if allow {
		answer.Setting = proto.BrowserPermissionSettingGranted
	}
	require.NoError(b.t, answer.Call(b.rod))
}

// Hide minimizes the window.
func (w *Window) Hide() {
	w.t.Helper()
	require.NoError(w.t, proto.EmulationSetFocusEmulationEnabled{}.Call(w.page))
	require.NoError(w.t, w.page.SetWindow(&proto.BrowserBounds{WindowState: proto.BrowserWindowStateMinimized}))
	w.Until(`document.hidden`)
}
