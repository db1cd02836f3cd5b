package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"switchyard/server/testkit"
)

const (
	teaFile, cakeFile = ".felt/tea/tea.md", ".felt/kitchen/cake/cake.md"
	cakeID            = "01KE0AB3CD4EF5GH6JK7MN8PQR"
	teaText           = "---\n# Mine.\nname: Tea\nstatus: active\n---\n\n## Desired State\n\nHot.\n\n## Status\n\nOld news.\n"
	cakeText          = "---\nid: " + cakeID + "\nname: Cake\nstatus: active\n---\n"
)

// newWorker is an agent's shell on the ticket Tea, with no server and no home.
func newWorker(t *testing.T) (shell, *testkit.Repo) {
	t.Helper()
	files := testkit.RepoAt(t, t.TempDir())
	files.Write(teaFile, teaText)
	files.Write(cakeFile, cakeText)
	t.Cleanup(func() { assert.NoDirExists(t, filepath.Join(files.Dir, "home"), "a sandbox could not open the home") })
	return shell{t, testkit.Call{Dir: files.Dir, Env: []string{
		"SWITCHYARD_HOME=" + filepath.Join(files.Dir, "home"), "SWITCHYARD_WORKER_DIR=" + files.Dir,
		"SWITCHYARD_TICKET_PATH=" + filepath.Join(files.Dir, teaFile),
	}}}, files
}

func TestCloseAndHandoffNeedNoServer(t *testing.T) {
	t.Parallel()
	sh, files := newWorker(t)

	sh.fed("Water boiled.\r\n\r\n- `cups` are next\r\n").run("handoff", "--status", "-")
	assert.JSONEq(t, `{"kind": "handed_off"}`, files.Read("verdict.json"))
	assert.Contains(t, files.Read(teaFile), "Hot.\n\n## Status\n\nWater boiled.\n\n- `cups` are next\n")
	assert.NotContains(t, files.Read(teaFile), "Old news")

	sh.run("close", "--blocked", "Milk?")
	assert.JSONEq(t, `{"kind": "blocked", "text": "Milk?"}`, files.Read("verdict.json"))
	assert.Contains(t, files.Read(teaFile), "Blocked: Milk?")

	sh.run("close", "--failed", "No kettle")
	assert.JSONEq(t, `{"kind": "failed", "text": "No kettle"}`, files.Read("verdict.json"))

	sh.run("close", "--outcome", "Poured.")
	assert.JSONEq(t, `{"kind": "closed", "outcome": "Poured."}`, files.Read("verdict.json"))
	for _, kept := range []string{"outcome: Poured.\n", "# Mine.\n", "status: active\n", "Water boiled."} {
		assert.Contains(t, files.Read(teaFile), kept)
	}
	assert.Equal(t, cakeText, files.Read(cakeFile))
}

func TestAnArgumentBeatsTheEnvironment(t *testing.T) {
	t.Parallel()
	sh, files := newWorker(t)
	for _, ref := range []string{cakeFile, "kitchen/cake", "cake", strings.ToLower(cakeID)} {
		sh.run("close", ref, "--status", "Named as "+ref)
		assert.Contains(t, files.Read(cakeFile), "Named as "+ref+"\n")
	}
	sh.refused(1, "the verdict is recorded, but the ticket was not written", "handoff", "coffee", "--status", "Lost")
	assert.JSONEq(t, `{"kind": "handed_off"}`, files.Read("verdict.json"))
	assert.Equal(t, teaText, files.Read(teaFile))
}

func TestABadCloseRecordsNothing(t *testing.T) {
	t.Parallel()
	sh, files := newWorker(t)
	sh.refused(2, "not both", "close", "--blocked", "Milk?", "--failed", "No kettle")
	sh.refused(2, "--blocked needs words", "close", "--blocked", " ")
	sh.with("SWITCHYARD_WORKER_DIR=").refused(1, "Only an agent that Switchyard started", "close", "--outcome", "Poured.")
	assert.NoFileExists(t, filepath.Join(files.Dir, "verdict.json"))
	assert.Equal(t, teaText, files.Read(teaFile))
}
