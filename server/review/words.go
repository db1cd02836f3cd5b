package review

import (
	"regexp"
	"strings"
)

var wordOrSign = regexp.MustCompile(`[\pL\pN\pM_]+|\s+|.`)

// markWords marks what differs within lines, where some were replaced by as many others.
func markWords(lines []Line) {
	for start := 0; start < len(lines); {
		removed := runOf(lines[start:], "del")
		added := runOf(lines[start+removed:], "add")
		if removed == added {
			for i := start; i < start+removed; i++ {
				markPair(&lines[i], &lines[i+removed])
			}
		}
		start += max(1, removed+added)
	}
}

func runOf(lines []Line, kind string) (n int) {
	for n < len(lines) && lines[n].Kind == kind {
		n++
	}
	return n
}

// markPair marks what lies between the words that both lines begin and end with.
func markPair(before, after *Line) {
	a, b := wordOrSign.FindAllString(before.Text, -1), wordOrSign.FindAllString(after.Text, -1)
	head, tail := 0, 0
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		head, a, b = head+len(a[0]), a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		tail, a, b = tail+len(a[len(a)-1]), a[:len(a)-1], b[:len(b)-1]
	}
	if strings.TrimSpace(before.Text[:head]+before.Text[len(before.Text)-tail:]) == "" && len(a) > 1 && len(b) > 1 {
		return // They share nothing.
	}
	for _, line := range []*Line{before, after} {
		line.Tokens = markRange(line.Tokens, head, len(line.Text)-tail)
	}
}

func markRange(tokens []Token, from, to int) (marked []Token) {
	for _, token := range tokens {
		size := len(token.Text)
		start, end := min(max(from, 0), size), min(max(to, 0), size)
		for i, text := range []string{token.Text[:start], token.Text[start:end], token.Text[end:]} {
			if text != "" {
				marked = append(marked, Token{Text: text, Class: token.Class, Changed: i == 1})
			}
		}
		from, to = from-size, to-size
	}
	return marked
}
