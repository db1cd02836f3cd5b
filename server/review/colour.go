package review

import (
	"context"
	"path"
	"strings"
	"time"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"switchyard/db"
	"switchyard/server/git"
)

const (
	// A file is read from its top, so that a hunk which begins inside a string or a comment is coloured as one.
	// Past this line only the lines of the page are read.
	readFromTop = 3000
	// colourPatience bounds the lexer on one side of a page. What it has not reached stays plain.
	colourPatience = time.Second
)

// Token is a piece of a line.
type Token struct {
	Text string
	// Class is keyword, type, function, string, number, comment or empty.
	Class string
	// Changed marks the part in which a line differs from the one that it replaces.
	Changed bool
}

func classOf(kind chroma.TokenType) string {
	switch {
	case kind == chroma.KeywordType, kind == chroma.NameClass, kind == chroma.NameBuiltin, kind == chroma.NameDecorator:
		return "type"
	case kind.InCategory(chroma.Keyword), kind == chroma.NameTag, kind == chroma.OperatorWord, kind == chroma.CommentPreproc:
		return "keyword"
	case kind == chroma.NameFunction, kind == chroma.NameAttribute, kind == chroma.GenericHeading, kind == chroma.GenericSubheading:
		return "function"
	case kind.InSubCategory(chroma.LiteralString):
		return "string"
	case kind.InSubCategory(chroma.LiteralNumber), kind == chroma.NameConstant:
		return "number"
	case kind.InCategory(chroma.Comment):
		return "comment"
	}
	return ""
}

// colour never fails: a line that cannot be coloured stays plain.
func (v *View) colour(ctx context.Context, span Span, change git.FileChange, lines []Line) {
	lexer := lexers.Match(path.Base(change.Path))
	if lexer == nil {
		return
	}
	for _, side := range []db.Side{db.OldSide, db.NewSide} {
		var shown []*Line
		var source []string
		wanted := false
		for i := range lines {
			if line := &lines[i]; line.number(side) > 0 {
				shown, source = append(shown, line), append(source, line.Text)
				wanted = wanted || side == db.NewSide || line.Kind == "del"
			}
		}
		if !wanted {
			continue
		}
		last, fromTop := shown[len(shown)-1].number(side), false
		if last <= readFromTop {
			if file, err := v.lines(ctx, span.tree(side), pathOn(side, change)); err == nil && len(file) >= last {
				// A lexer knows a comment or a string only by its end, which may lie below the page.
				source, fromTop = file[:min(len(file), last+200)], true
			}
		}
		coloured := tokenise(lexer, source)
		for i, line := range shown {
			if fromTop {
				i = line.number(side) - 1
			}
			if i < len(coloured) && textOf(coloured[i]) == line.Text {
				line.Tokens = coloured[i]
			}
		}
	}
}

func tokenise(lexer chroma.Lexer, source []string) (lines [][]Token) {
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, strings.Join(source, "\n")+"\n")
	if err != nil {
		return nil
	}
	var line []Token
	deadline := time.Now().Add(colourPatience)
	for token := next(); token != chroma.EOF && time.Now().Before(deadline); token = next() {
		class := classOf(token.Type)
		for piece := range strings.Lines(token.Value) {
			text, ends := strings.CutSuffix(piece, "\n")
			if last := len(line) - 1; last >= 0 && line[last].Class == class {
				line[last].Text += text
			} else if text != "" {
				line = append(line, Token{Text: text, Class: class})
			}
			if ends {
				lines, line = append(lines, line), nil
			}
		}
	}
	return lines
}

func textOf(tokens []Token) string {
	var text strings.Builder
	for _, token := range tokens {
		text.WriteString(token.Text)
	}
	return text.String()
}
