package ticket

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// layout is a file cut into parts that join up to the same bytes.
type layout struct {
	opening, front, closing, gap, body string
	newline                            string
}

// lineBreaks are those that YAML counts, so that its line numbers index cutLine's lines.
const lineBreaks = "\n\r\u0085\u2028\u2029"

var strayKey = regexp.MustCompile(`(?im)^(id: *[0-9a-z]{26}|status: *(open|active|closed)|shuttle:)[ \t\r]*$`)

// cutLine returns the first line, with its ending, and what follows.
func cutLine(text string) (line, rest string) {
	at := strings.IndexAny(text, lineBreaks)
	if at < 0 {
		return text, ""
	}
	_, width := utf8.DecodeRuneInString(text[at:])
	if strings.HasPrefix(text[at:], "\r\n") {
		width = 2
	}
	return text[:at+width], text[at+width:]
}

func splitLines(text string) []string {
	var lines []string
	for text != "" {
		var line string
		line, text = cutLine(text)
		lines = append(lines, line)
	}
	return lines
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

func splitFile(text string) (layout, *Problem) {
	parts := layout{body: text, newline: "\n"}
	if first, _ := cutLine(text); strings.HasSuffix(first, "\r\n") {
		parts.newline = "\r\n"
	}
	line, rest := cutLine(strings.TrimLeft(text, " \t\r\n\u00a0\ufeff"))
	if strings.TrimSpace(line) != "---" {
		return parts, bareTextProblem(text)
	}
	opening := text[:len(text)-len(rest)]
	for rest != "" {
		front := text[len(opening) : len(text)-len(rest)]
		line, rest = cutLine(rest)
		if fence := strings.TrimRight(line, " \t\u00a0"+lineBreaks); fence == "---" || fence == "..." {
			parts.opening, parts.front, parts.closing, parts.body = opening, front, line, rest
			if gap, body := cutLine(rest); gap == "\n" || gap == "\r\n" {
				parts.gap, parts.body = gap, body
			}
			return parts, nil
		}
	}
	return parts, unreadable(len(splitLines(opening)), "the frontmatter never ends; add a line of --- after its last key")
}

// bareTextProblem tells a plain Markdown ticket from one whose frontmatter would be passed over in silence.
func bareTextProblem(text string) *Problem {
	if strings.TrimSpace(text) == "" {
		return unreadable(1, "the file is empty")
	}
	if at := strings.IndexByte(text, 0); at >= 0 {
		return unreadable(lineAt(text, at), notUTF8)
	}
	if at := strayKey.FindStringIndex(text); at != nil {
		return unreadable(lineAt(text, at[0]), "this key is outside the frontmatter; the file must start with a line of ---")
	}
	return nil
}

func (l layout) withBody(body string) layout {
	if l.body == "" && body != "" || strings.IndexAny(body, "\r\n") == 0 {
		l.gap = l.newline
	}
	l.body = body
	return l
}

// join gives frontmatter to a file that had none.
func (l layout) join() string {
	if l.opening == "" {
		l.opening, l.closing, l.gap = "---"+l.newline, "---"+l.newline, l.newline
	}
	if l.gap+l.body != "" && !strings.ContainsAny(l.closing, lineBreaks) {
		l.closing += l.newline
	}
	return l.opening + l.front + l.closing + l.gap + l.body
}
