package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTicketsFollowTheirFilesAndNeverDisturbTyping(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	w := d.window()
	const file = ".felt/tax/tax.md"
	const hostile = `<img src=x onerror=alert(1)> "tax" & more`

	w.Fill("#wish", "half a thought")
	d.repo.Write(file, "---\nname: '"+hostile+"'\nstatus: open\n# mine\ncolour: blue\n---\n\nRound **each** line.\n")
	w.See("#column-backlog h3", hostile)
	assert.Equal(t, "half a thought", w.Value("#wish"))
	assert.Equal(t, "wish", w.Eval(`document.activeElement.id`))
	w.Fill("#wish", "Log slow queries")
	w.Click("#composer", "Save for later")
	w.See("#column-backlog", "Log slow queries")

	w.Fill("#search", "round")
	w.Until(`document.querySelectorAll("#board .card").length === 1`)
	w.Click("#column-backlog", hostile)
	w.See("#panel strong", "each")
	w.Shoot("ticket")

	w.Click("#panel", "Edit")
	w.Fill("[name=body]", "Typed in the page.")
	w.Shoot("editor")
	d.repo.Write(file, d.repo.Read(file)+"Round by hand.\n")
	w.Click("#panel", "Save")
	w.See("#editor-problem", "nothing was saved")
	assert.Equal(t, "Typed in the page.", w.Value("[name=body]"))
	assert.Contains(t, d.repo.Read(file), "Round by hand.")

	w.Eval(`window.confirm = () => true`)
	w.Click("#panel", "Cancel")
	w.See("#panel-text", "Round by hand.")
	w.Click("#panel", "Edit")
	w.Fill("[name=name]", "Round tax per line")
	w.Click("#panel", "Save")
	w.See("#column-backlog", "Round tax per line")
	assert.Contains(t, d.repo.Read(file), "# mine\ncolour: blue\n")
	assert.Contains(t, d.repo.Read(file), "---\n\nRound **each** line.\nRound by hand.\n")

	d.repo.Write(file, "---\nname: Round tax per line\ntags: [round\n---\n")
	w.See("#column-needs", "tax.md, line")
	w.Click("#column-needs", "Edit the file")
	w.Fill("[name=text].tall", "---\nname: Round it up\n---\n")
	w.Shoot("unreadable")
	w.Click("#panel", "Save")
	w.See("#column-backlog", "Round it up")

	w.Click("#panel", "Delete")
	w.Click("#dialog", "Delete")
	w.Gone("#board .card")
	assert.NoFileExists(t, filepath.Join(d.repo.Dir, file))
	w.Click("header", "Settings")
	w.Click("main", "Restore")
	w.See("#panel h2", "Round it up")
}

func TestALongColumnIsPagedAndTheKeyboardReachesEverything(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	for i := range 30 {
		d.repo.Write(fmt.Sprintf(".felt/t%d/t%d.md", i, i), fmt.Sprintf("---\nname: Ticket %02d\ncreated-at: 2026-01-01T10:%02d:00Z\n---\n", i, i))
	}
	w := d.window()
	w.See("#heading-backlog", "30")
	assert.NotContains(t, w.Text("#board"), "Ticket 04")
	w.Click("#column-backlog", "Show 5 more")
	w.See("#board", "Ticket 00")

	w.Press(input.KeyJ)
	w.Press(input.KeyJ)
	w.Press(input.Enter)
	w.See("#panel h2", "Ticket 28")
	w.Press(input.Escape)
	w.Gone("#panel *")
	w.Until(`document.activeElement.innerText === "Ticket 28" && location.pathname.startsWith("/projects/")`)

	w.Press('?')
	w.See("#help", "Next card")
	w.Shoot("help")
	w.Press(input.Escape)
	w.Press(input.ControlLeft, input.KeyK)
	w.Shoot("commands")
	w.Fill("#commands input", "sett")
	w.Press(input.Enter)
	w.See("h1", "Settings")
}

func TestAFolderFromTheSystemsDialogBecomesAProjectWithItsSettings(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	other := filepath.Join(filepath.Dir(d.repo.Dir), "docs site")
	require.NoError(t, os.Mkdir(other, 0o750))
	require.NoError(t, os.WriteFile(filepath.Join(other, "go.mod"), []byte("module docs\n"), 0o600))
	d.pickInDialog(other)
	w := d.window()

	w.Choose("header [name=project]", "Add a new project…")
	w.See("#dialog", "Use these commands for docs site?")
	assert.Equal(t, d.projectID, w.Value("header [name=project]"), "adding is an action, so the choice comes back")
	w.Shoot("suggestions")
	w.Click("#dialog", "Use them")
	w.Until(`document.title.startsWith("docs site")`)
	w.Fill("#wish", "Needs no repository\n\necho draft > index.md")
	w.Click("#composer", "More")
	w.Choose("#composer [name=agent]", "script")
	w.Click("#composer", "Start")
	w.See("#column-needs", "in the project's folder")
	w.See("#column-needs .primary", "Mark done")
	assert.FileExists(t, filepath.Join(other, "index.md"))

	w.Click("header", "Settings")
	w.See("main", "None. A worktree is kept")
	assert.Equal(t, "go test ./...", w.Value("[name=verify]"))
	w.Shoot("settings")
	w.Fill("[name=verify]", " ")
	w.Choose("[name=delivery]", "Merge it if the check passes")
	w.Click("#project-settings", "Save")
	w.See("#project-problem", "verify")
	w.Fill("[name=verify]", "make check")
	w.Click("#project-settings", "Save")
	w.See("#toasts", "Saved.")
	w.Go(w.Eval(`location.href`))
	w.Until(`document.querySelector("[name=delivery]").value === "auto-merge" && !document.querySelector(".toast")`)

	w.Click("header", "Switchyard")
	w.See("main", "1 needs you")
	w.Shoot("picker")
}
