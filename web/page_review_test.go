package web_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"switchyard/server/testkit"
	"switchyard/server/testkit/browser"
)

const cartSource = `package shop

import "fmt"

// Total adds up a cart, in cents.
func Total(items []Item) int {
	sum := 0
	for _, item := range items {
		sum += item.Price
	}
	fmt.Println("<b>total</b>", sum)
	return sum
}
`

// leastContrast puts every colour of the code on every background of a line, in both themes.
const leastContrast = `(() => {
	const light = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((v) => (v /= 255) <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
		.reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05)
	const probe = document.querySelector(".patch").appendChild(document.createElement("div")), ratios = []
	for (probe.style.colorScheme of ["light", "dark"]) for (const kind of ["context", "add", "del", "chosen"])
		for (const token of ["keyword", "type", "function", "string", "number", "comment"]) {
			probe.innerHTML = '<div class="line ' + kind + '"><button>1</button><mark><span class="t-' + token + '">x</span></mark></div>'
			probe.style.background = "var(--card)"
			const style = (selector) => getComputedStyle(probe.querySelector(selector) ?? probe)
			const ground = (...selectors) => selectors.map((s) => style(s).backgroundColor).find((colour) => !colour.startsWith("rgba"))
			for (const pair of [[style("span").color, ground("mark", ".line", "p")], [style("span").color, ground(".line", "p")], [style("button").color, ground(".line", "p")]])
				ratios.push(Math.max(...pair.map(light)) / Math.min(...pair.map(light)))
		}
	probe.remove()
	return Math.min(...ratios)
})()`

func TestALineCommentReachesClaudeCodeAndTheNextRoundShowsOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	chromium, model, repo := browser.New(t), testkit.NewModel(t), testkit.NewRepo(t)
	repo.Commit("shop/cart.go", cartSource)
	model.On("Switchyard worker", testkit.Shell(`sed -e 's/item.Price/item.Price * item.Count/' -e '/sum := 0/a\
	const limit = 99' shop/cart.go > new && mv new shop/cart.go && echo 'Counts items.' > shop/notes.md && switchyard close --outcome "Counted."`), testkit.Say("Done."))
	model.On("Round it", testkit.Shell(`sed 's/item.Price . item.Count/round(item)/' shop/cart.go > new && mv new shop/cart.go && switchyard close --outcome "Rounded."`), testkit.Say("Done."))
	server := testkit.StartServer(t, testkit.AgentEnv(t, model))
	project := server.Post("/projects", fields{"path": repo.Dir}).Text("id")
	ticket := server.Post("/projects/"+project+"/tickets", fields{"name": "Count the items", "start": true}).Text("id")
	w := chromium.Open(server.SignInLink())
	w.See("header", "Switchyard")
	server.Await("/tickets/"+ticket, "state", "review")
	w.Go(server.URL + "/tickets/" + ticket)
	w.See(".patch .add mark", "* item.Count")
	w.See(".patch .t-string", `"<b>total</b>"`)
	w.See("#file-1", "Counts items.")
	contrast, err := strconv.ParseFloat(w.Eval(leastContrast), 64)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, contrast, 4.5)

	w.See("#panel .card", "Merges cleanly") // This line comes late, and moves the diff down.
	w.Drag("#file-0 .add [data-side=new]", "#file-0 .del + .add [data-side=new]")
	w.See(".editor", "Lines 8–10")
	w.Fill(".editor textarea", "Round it <i>first</i>")
	w.See(".editor", "Saved as a draft")
	w.See("#panel .card", "1 draft comment waits")
	w.Shoot("review-writing")
	w.Go(server.URL + "/tickets/" + ticket)
	w.See(".add + .thread", "Round it <i>first</i>")
	w.See("#file-1", "Counts items.")

	w.Press(input.KeyW)
	w.Press(input.KeyS)
	w.Press(input.KeyT)
	w.Press(input.Enter)
	for range 6 {
		w.Press(input.KeyJ)
	}
	w.Press(input.KeyC)
	w.Fill(".editor textarea", "Why drop it?")
	w.Press(input.ControlLeft, input.Enter)
	w.See(".del + .thread", "old side")
	w.Gone(".editor")
	w.Press(input.ShiftLeft, input.ArrowUp)
	w.Press(input.Enter)
	w.See(".editor", "Lines 8–9")
	w.Press(input.Escape)
	w.Gone(".editor")
	w.Click("#file-1", "1")
	w.Fill(".editor textarea", "Never mind")
	w.Click("#file-1", "Done")
	w.Click("#file-1", "Remove")
	w.Click("#file-1", "Remove for good?")
	w.Gone("#file-1 .comment")
	w.Click("#file-1", "Viewed")
	w.See("#review .bar", "1 of 2 viewed")
	w.Shoot("review-split")
	w.Resize(390, 800)
	w.Click(".del + .thread", "Edit")
	w.Fill(".editor textarea", "Keep the plain price")
	w.Shoot("review-phone")
	w.Click("#review .bar", "Send back\n2")
	w.See("#dialog", "Keep the plain price")
	w.Shoot("review-phone-send")
	w.Resize(1440, 860)
	w.Click("#dialog", "Send back")

	w.See("#panel .card", "Rounded.")
	w.See("#panel .card", "Ready for review")
	// The diff is drawn again once it is settled, which would undo the clicks below.
	w.See("#review:has(#scope-since)", "As committed")
	w.See(".patch .add", "round(item)")
	w.See(".del + .thread", "Round it")
	assert.Contains(t, w.Text("#review > .row"), "1 file changed")
	assert.NotContains(t, w.Text(".patch .add"), "limit")
	assert.NotContains(t, w.Text("#panel .card"), "draft comment")
	last := model.Requests()[len(model.Requests())-1].Body
	assert.Contains(t, last, `shop/cart.go:8-10\n`+"```"+`\n\tconst limit = 99\n\tfor _, item := range items {\n\t\tsum += item.Price * item.Count\n`+"```"+`\nRound it`)
	assert.Contains(t, last, "Keep the plain price")
	assert.NotContains(t, last, "Never mind")
	w.Click("#review-comments", "Comments\n2 sent")
	w.Shoot("review-since")
	w.Click("#review", "All changes")
	w.See("#review .bar", "1 of 2 viewed")
}

func TestTypedTextOutlastsANewGenerationAndALostServer(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	w := d.window()
	card := d.start(w, "Cart", `[ -e cart.txt ] && echo second > cart.txt || echo first > cart.txt`)
	w.See(card, "Ready for review")
	w.Click(card, "Cart")
	w.Click(".patch", "1")
	w.Fill(".editor textarea", "Half a")
	first := w.Eval(`document.querySelector("#panel .card").dataset.delivery`)
	next := d.server.Post("/projects/"+d.projectID+"/rails/pr-decision", fields{"delivery_id": first, "action": "revise", "expected_decision": "on_review"})
	w.Until(`document.querySelector("#panel .card").dataset.delivery === args[0]`, next.Text("snapshot.id"))
	w.See("#panel .card", "Ready for review")

	w.Eval(`window.reach = fetch, window.fetch = () => Promise.reject(new TypeError("offline"))`)
	w.Type(" thought")
	w.Press(input.Escape)
	w.Until(`document.querySelector(".editor .problem > *")`)
	assert.Equal(t, "Half a thought", w.Value(".editor textarea"))
	w.Eval(`window.fetch = reach`)
	w.Click(".editor", "Done")
	w.See(".patch .add", "second")
	w.See("#review-comments", "Outdated")
	w.See("#review-comments", "Half a thought")
	w.Shoot("review-outdated")
	w.Click("#panel", "Merge locally")
	w.See("#dialog", "1 draft comment has not been sent")
}

func TestADiffOfFiveThousandFilesLoadsOnlyWhatIsInSight(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	w := d.window()
	// Few contents keep git's work in the set-up small.
	card := d.start(w, "Generate", strings.Join([]string{
		`for dir in $(seq 10 19); do mkdir -p gen/$dir`,
		`for file in $(seq 100 599); do printf 'a\nb\n' > gen/$dir/$file.txt; done; done`,
	}, "; "))
	w.See(card, "Ready for review")
	w.Click(card, "Generate")
	w.See("#review > .row", "5000 files changed")
	w.See("#review > .row", "+10000")
	w.See("#file-0 .add", "b")
	count := func(selector string) int {
		n, err := strconv.Atoi(w.Eval(`document.querySelectorAll(args[0]).length`, selector))
		require.NoError(t, err)
		return n
	}
	assert.Equal(t, 50, count(".file"))
	assert.Less(t, count(".patch .block"), 30)
	t.Log(w.Eval(`performance.getEntriesByType("resource").filter((e) => /tickets\/|patch/.test(e.name)).slice(0, 4).map((e) => Math.round(e.duration) + " ms")`))

	w.Click("#review", "Files")
	w.Click("#review-tree", "gen\n5000")
	w.Click("#review-tree", "11\n500")
	w.See("#review-tree", "100.txt")
	assert.Equal(t, 200, count("#review-tree [data-file]"))
	w.Shoot("review-large")
	w.Fill("#review-tree input", "19/599")
	w.See("#review-tree", "gen/19/599.txt")
	w.Press(input.Enter)
	w.See("#file-4999 .add", "b")
	w.Press(input.KeyV)
	w.See("#review .bar", "1 of 5000 viewed")
	w.Click("#review", "Show earlier files")
	w.See(fmt.Sprint("#file-", 4999-50), "gen/19/549.txt")
}
