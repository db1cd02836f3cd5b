package ticket

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	defaultIndent = 4
	blockScalar   = yaml.LiteralStyle | yaml.FoldedStyle
	quotedScalar  = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle
)

// splice sets one key, or removes it if value is nil, by replacing only that key's lines. No YAML writer would give
// the other lines back byte for byte.
func splice(front string, root *yaml.Node, path []string, value *yaml.Node, newline string) (string, error) {
	w := &blockWriter{step: indentStep(root), newline: newline}
	if root.Style&yaml.FlowStyle != 0 {
		text, err := yaml.Marshal(withValue(root, path, value))
		return strings.ReplaceAll(string(text), "\n", newline), err
	}
	lines := splitLines(front)
	mapping, end := root, len(lines)
	at := findKey(mapping, path[0], 0)
	for at >= 0 {
		if at+2 < len(mapping.Content) {
			end = mapping.Content[at+2].Line - 1
		}
		inner := mapping.Content[at+1]
		if len(path) == 1 || inner.Kind != yaml.MappingNode || inner.Style&yaml.FlowStyle != 0 {
			break
		}
		mapping, path = inner, path[1:]
		at = findKey(mapping, path[0], 0)
	}
	start, indent := end, 0
	if count := len(mapping.Content); count > 0 {
		indent = mapping.Content[0].Column - 1
		if at < 0 {
			end = entryEnd(lines, mapping.Content[count-2], mapping.Content[count-1], end)
			start = end
		}
	}
	var err error
	if at < 0 {
		err = w.entry(indent, path, value, "")
	} else {
		key, old := mapping.Content[at], mapping.Content[at+1]
		start, end = key.Line-1, entryEnd(lines, key, old, end)
		err = w.replace(lines[start:end], key, old, path[1:], value)
	}
	return strings.Join(slices.Concat(lines[:start], w.lines, lines[end:]), ""), err
}

// entryEnd steps back from end over the blank lines and comments that belong to what follows.
func entryEnd(lines []string, key, value *yaml.Node, end int) int {
	for value.Style&yaml.FlowStyle == 0 && len(value.Content) > 0 {
		if value.Kind == yaml.MappingNode {
			key = value.Content[len(value.Content)-2]
		}
		value = value.Content[len(value.Content)-1]
	}
	for ; end > value.Line; end-- {
		line := lines[end-1]
		isText := value.Style&blockScalar != 0 && indentOf(line) >= key.Column
		isKeptBlank := value.Style&blockScalar != 0 && strings.HasSuffix(value.Value, "\n\n")
		if blank := strings.TrimSpace(line) == ""; blank && isKeptBlank || !blank && (isText || !isComment(line)) {
			break
		}
	}
	return end
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// indentStep follows the file's own habit.
func indentStep(root *yaml.Node) int {
	for pair := range slices.Chunk(root.Content, 2) {
		key, value := pair[0], pair[1]
		if len(value.Content) > 0 && value.Line > key.Line && value.Column > key.Column {
			return value.Column - key.Column
		}
	}
	return defaultIndent
}

// withValue returns a copy of a mapping, in flow style, with one key set or removed.
func withValue(mapping *yaml.Node, path []string, value *yaml.Node) *yaml.Node {
	if len(path) == 0 {
		return value
	}
	next := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	if mapping != nil && resolve(mapping).Kind == yaml.MappingNode {
		next.Content = slices.Clone(resolve(mapping).Content)
	}
	switch at := findKey(next, path[0], 0); {
	case at < 0:
		next.Content = append(next.Content, textNode(path[0]), withValue(nil, path[1:], value))
	case value == nil && len(path) == 1:
		next.Content = slices.Delete(next.Content, at, at+2)
	default:
		next.Content[at+1] = withValue(next.Content[at+1], path[1:], value)
	}
	return next
}

// textNode is bare where YAML would leave it so, and otherwise quoted on one line.
func textNode(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text, Style: yaml.DoubleQuotedStyle}
	if bare, err := yaml.Marshal(text); err == nil && string(bare) == text+"\n" && text != "<<" &&
		!strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		node.Style = 0
	}
	return node
}

// blockWriter makes the lines of one key.
type blockWriter struct {
	step    int
	newline string
	lines   []string
}

func (w *blockWriter) line(indent int, text, comment string) {
	if comment != "" {
		text += " " + comment
	}
	w.lines = append(w.lines, strings.Repeat(" ", indent)+strings.ReplaceAll(text, "\n", w.newline)+w.newline)
}

// replace writes a key again with a new value at rest, keeping its spelling, its style and its comments.
func (w *blockWriter) replace(oldLines []string, key, old *yaml.Node, rest []string, value *yaml.Node) error {
	comment := cmp.Or(key.LineComment, old.LineComment)
	if runsIntoComment(old) && slices.Contains([]string{"name", "outcome"}, keyName(key.Value)) {
		comment = ""
	}
	switch {
	case len(rest) > 0 && resolve(old).Kind == yaml.MappingNode:
		return w.entry(key.Column-1, []string{key.Value}, withValue(old, rest, value), comment)
	case value == nil:
		return nil
	case value.Kind == yaml.SequenceNode && old.Kind == yaml.SequenceNode:
		value.Style = old.Style & yaml.FlowStyle
		if value.Style == 0 {
			w.keepList(oldLines, key, old, value)
		}
	}
	if old.Kind == yaml.SequenceNode {
		for _, line := range oldLines {
			if isComment(line) {
				w.lines = append(w.lines, line)
			}
		}
	}
	return w.entry(key.Column-1, append([]string{key.Value}, rest...), value, comment)
}

// keepList carries a block list's indentation, and the comments on items that stay.
func (w *blockWriter) keepList(oldLines []string, key, old, list *yaml.Node) {
	if row := old.Line - key.Line; row < len(oldLines) {
		w.step = max(0, indentOf(oldLines[row])-(key.Column-1))
	}
	comments := map[string]string{}
	for _, item := range old.Content {
		comments[item.Value] = item.LineComment
	}
	for _, item := range list.Content {
		item.LineComment = comments[item.Value]
	}
}

func (w *blockWriter) entry(indent int, path []string, value *yaml.Node, comment string) error {
	key := scalarText(textNode(path[0])) + ":"
	switch {
	case len(path) > 1:
		w.line(indent, key, comment)
		return w.entry(indent+w.step, path[1:], value, "")
	case value.Kind == yaml.ScalarNode:
		if value.Tag == "!!str" && runsIntoComment(&yaml.Node{Kind: yaml.ScalarNode, LineComment: comment}) {
			value.Style = yaml.DoubleQuotedStyle
		}
		w.line(indent, key+" "+scalarText(value), comment)
	case value.Style&yaml.FlowStyle != 0 || len(value.Content) == 0:
		text, err := yaml.Marshal(value)
		w.line(indent, key+" "+strings.TrimSpace(string(text)), comment)
		return err
	default:
		w.line(indent, key, comment)
		for _, item := range value.Content {
			w.line(indent+w.step, "- "+scalarText(item), item.LineComment)
		}
	}
	return nil
}

// scalarText relies on Go's escapes being a subset of YAML's. Unlike the YAML writer, it leaves emoji readable.
func scalarText(node *yaml.Node) string {
	if node.Style&quotedScalar != 0 {
		return strconv.Quote(node.Value)
	}
	return node.Value
}
