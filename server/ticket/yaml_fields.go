package ticket

import (
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// fields reads typed values from one mapping. It goes on after a fault, and keeps the first in *problem.
type fields struct {
	mapping *yaml.Node
	problem **Problem
}

func (f fields) fail(node *yaml.Node, format string, args ...any) {
	if *f.problem == nil {
		*f.problem = unreadable(node.Line, format, args...)
	}
}

// node is nil for a key that is absent.
func (f fields) node(key string) *yaml.Node {
	at := findKey(f.mapping, key, 0)
	if at < 0 {
		return nil
	}
	if again := findKey(f.mapping, key, at+2); again >= 0 {
		f.fail(f.mapping.Content[again], "%s is given twice; keep one", key)
	}
	return resolve(f.mapping.Content[at+1])
}

func (f fields) block(key string) (inner fields, present bool) {
	inner = fields{&yaml.Node{Kind: yaml.MappingNode}, f.problem}
	node := f.node(key)
	if isNull(node) {
		return inner, false
	}
	if node.Kind != yaml.MappingNode {
		f.fail(node, "%s must hold indented lines of key: value", key)
		return inner, false
	}
	inner.mapping = node
	inner.checkKeys()
	return inner, true
}

// checkKeys refuses what would otherwise pass as an unknown key and be ignored.
func (f fields) checkKeys() {
	for pair := range slices.Chunk(f.mapping.Content, 2) {
		if pair[0].Tag == "!!merge" {
			f.fail(pair[0], "merge keys (<<) are not read; write the keys out")
		} else if strings.Contains(pair[0].Value, ":") && isNull(pair[1]) {
			f.fail(pair[0], "%.60q needs a space after its colon", pair[0].Value)
		}
	}
}

func (f fields) text(key string) string {
	node := f.node(key)
	if isNull(node) {
		return ""
	}
	if node.Kind != yaml.ScalarNode {
		f.fail(node, "%s must be text; %s", key, quoteHint)
	}
	return node.Value
}

// sentence is text in which "Fix #12" keeps its number, which YAML would take for a comment.
func (f fields) sentence(key string) string {
	if node := f.node(key); node != nil && runsIntoComment(node) {
		return node.Value + " " + strings.TrimSpace(node.LineComment)
	}
	return f.text(key)
}

func runsIntoComment(node *yaml.Node) bool {
	comment := node.LineComment
	return node.Kind == yaml.ScalarNode && node.Style == 0 && len(comment) > 1 && comment[1] >= '0' && comment[1] <= '9'
}

func (f fields) word(key string) string { return strings.TrimSpace(f.text(key)) }

func choice[T ~string](f fields, key string, fallback T, allowed ...T) T {
	word := f.word(key)
	if value := T(strings.ToLower(word)); slices.Contains(allowed, value) {
		return value
	}
	if word != "" {
		f.fail(f.node(key), "%s is %.60q; use one of %q", key, word, allowed)
	}
	return fallback
}

var flags = map[string]bool{"true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false, "0": false}

func (f fields) flag(key string) *bool {
	word := f.word(key)
	if value, known := flags[strings.ToLower(word)]; known {
		return &value
	}
	if word != "" {
		f.fail(f.node(key), "%s is %.60q; use true or false", key, word)
	}
	return nil
}

// timeLayouts has no form with the day or month first in digits: 01/02/2027 is two different days.
var timeLayouts = []string{
	"2006-1-2T15:04:05Z07:00", "2006-1-2T15:04:05Z0700", "2006-1-2T15:04:05Z07", "2006-1-2T15:04Z07:00",
	"2006-1-2T15:04:05", "2006-1-2T15:04", "2006-1-2", "2006/1/2",
	"2006-1-2 15:04:05Z07:00", "2006-1-2 15:04:05 Z07:00", "2006-1-2 15:04:05 Z0700", "2006-1-2 15:04:05 UTC",
	"2006-1-2 15:04:05", "2006-1-2 15:04", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006",
}

func (f fields) time(key string) time.Time {
	word := f.word(key)
	if word == "" {
		return time.Time{}
	}
	for _, layout := range timeLayouts {
		if at, err := time.Parse(layout, strings.ToUpper(word)); err == nil && at.UTC().Year() > 0 && at.UTC().Year() <= 9999 {
			return at.UTC()
		}
	}
	f.fail(f.node(key), "%s is %.60q; write it as 2027-01-31 or 2027-01-31T09:00:00Z", key, word)
	return time.Time{}
}

// list takes a YAML list, or one string with commas.
func (f fields) list(key string, node *yaml.Node) []string {
	if isNull(node) {
		return nil
	}
	var items []string
	if node.Kind == yaml.ScalarNode {
		for item := range strings.FieldsFuncSeq(node.Value, func(r rune) bool { return r == ',' || r == ';' }) {
			if item = strings.TrimSpace(item); item != "" {
				items = append(items, item)
			}
		}
		return items
	}
	if node.Kind == yaml.MappingNode {
		f.fail(node, "%s must be a list of words; %s if it holds a colon", key, quoteHint)
		return nil
	}
	for _, item := range node.Content {
		if item = resolve(item); item.Kind == yaml.ScalarNode && !isNull(item) {
			items = append(items, item.Value)
		} else {
			items = append(items, f.list(key, item)...)
		}
	}
	return items
}
