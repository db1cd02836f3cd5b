package demo

// A story is a sample ticket, and the work that the script does for it.
type story struct {
	name, wish string
	tags       []string
	started    bool
	// tempo scales the pace, so that the board soon has a card in each column.
	tempo float64
	plan  string
	// question is asked before any edit. The answer then replaces answerMark in the first edit.
	question        string
	edits           []edit
	commit, outcome string
}

// An edit replaces old with new in a file. With no old, it writes the file whole.
type edit struct{ remark, file, old, new string }

const answerMark = "{answer}"

// No two stories change neighbouring lines, so they merge in any order.
var stories = []story{
	{
		name: "Show the opening hours", tags: []string{"content"}, started: true, tempo: 0.1,
		wish: "The home page says when the shop is open: Tuesday to Saturday, 7:00 to 15:00.",
		plan: "The hours belong under the address, where a visitor looks first.",
		edits: []edit{{
			file: "index.html", old: "12 Mill Lane.</p>\n", new: "12 Mill Lane.</p>\n    <p>Open Tuesday to Saturday, 7:00 to 15:00.</p>\n",
		}},
		commit: "Show the opening hours", outcome: "The home page gives the opening hours under the address.",
	},
	{
		name: "Take 10% off a dozen", tags: []string{"orders"}, started: true, tempo: 0.4,
		wish: "Twelve or more of one item cost 10% less, and the order form shows what was saved.",
		plan: "The total is added up in `order.js`. I will work out the saving for each line, in whole cents, and show it above the total.",
		edits: []edit{
			{file: "order.js", old: "function money(cents) {", new: `const DOZEN = 12;
const DOZEN_DISCOUNT = 0.1;

function savedCents(input) {
  if (Number(input.value) < DOZEN) return 0;
  return Math.round(lineCents(input) * DOZEN_DISCOUNT);
}

function money(cents) {`},
			{file: "order.js", old: "  form.total.value = money(total);", new: `  const saved = inputs.reduce((sum, input) => sum + savedCents(input), 0);
  form.saved.value = money(saved);
  form.total.value = money(total - saved);`},
			{
				remark: "Now the form needs a place for the saving, and a line that tells people about it.",
				file:   "order.html", old: "      <p>Total:", new: `      <p>Twelve or more of one item are 10% off.</p>
      <p>You save: <output id="saved">0.00</output></p>
      <p>Total:`,
			},
		},
		commit:  "Take 10% off twelve or more of one item",
		outcome: "Twelve or more of one item are now 10% off, and the form shows the saving. The site's check does not run JavaScript, so try the form once.",
	},
	{
		name: "Add a page about delivery", tags: []string{"content"}, started: true, tempo: 0.8,
		wish:     "A page explains where we deliver and what it costs. The home page links to it.",
		plan:     "The page needs the delivery area and the fee. They are not in the ticket or on the site, and I should not make them up.",
		question: "Where do you deliver, and what does it cost? I will put your words on the page as they are.",
		edits: []edit{
			{file: "delivery.html", new: `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <title>Delivery · Corner Bakery</title>
  <link rel="stylesheet" href="style.css">
</head>
<body>
  <main>
    <h1>Delivery</h1>
    <p>` + answerMark + `</p>
    <p><a href="order.html">Place an order</a></p>
  </main>
</body>
</html>
`},
			{file: "index.html", old: "at the counter.</p>\n", new: "at the counter.</p>\n    <p>We also <a href=\"delivery.html\">deliver</a>.</p>\n"},
		},
		commit: "Add a page about delivery", outcome: "There is a delivery page with your answer on it, word for word, and the home page links to it.",
	},
	{
		name: "Add a dark theme", tags: []string{"design"}, started: true, tempo: 10,
		wish: "The site follows the visitor's dark mode setting, and stays as it is in light mode.",
		plan: "Three colours are written straight into the rules. I will name them first, then give each a dark value.",
		edits: []edit{
			{file: "style.css", old: "  background: #fffaf2;\n  color: #33261a;", new: "  background: var(--paper);\n  color: var(--ink);"},
			{file: "style.css", old: "  color: #9a4a12;", new: "  color: var(--crust);"},
			{remark: "Light mode keeps the same three values.", file: "style.css", old: "body {", new: `:root {
  color-scheme: light dark;
  --paper: #fffaf2;
  --ink: #33261a;
  --crust: #9a4a12;
}

@media (prefers-color-scheme: dark) {
  :root {
    --paper: #1f1812;
    --ink: #f1e6d6;
    --crust: #f0a868;
  }
}

body {`},
		},
		commit: "Follow the visitor's dark mode", outcome: "The site has dark colours when the visitor's system asks for them. The light ones are unchanged.",
	},
	{
		name: "Mark the vegan breads", tags: []string{"content"}, tempo: 1,
		wish: "The menu shows that the sourdough loaf and the baguette are vegan.",
		plan: "Two rows of the menu get a note after the name.",
		edits: []edit{
			{file: "menu.html", old: "Sourdough loaf</td>", new: "Sourdough loaf <small>vegan</small></td>"},
			{file: "menu.html", old: "Baguette</td>", new: "Baguette <small>vegan</small></td>"},
		},
		commit: "Mark the vegan breads", outcome: "The menu marks the sourdough loaf and the baguette as vegan.",
	},
	{
		name: "Make the menu print cleanly", tags: []string{"design"}, tempo: 1,
		wish: "A printed page has no navigation links, so the menu can go in the window.",
		plan: "One print rule can hide the navigation on every page.",
		edits: []edit{
			{file: "style.css", old: "label {", new: "@media print {\n  nav {\n    display: none;\n  }\n}\n\nlabel {"},
		},
		commit: "Hide the navigation in print", outcome: "Printed pages leave out the navigation.",
	},
}
