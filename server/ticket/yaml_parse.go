package ticket

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	maxNesting = 32
	// maxValues counts what aliases expand to, which the size of the file does not bound.
	maxValues = 50_000
	quoteHint = "put the value in quotes"
)

var tooDeep = fmt.Sprintf("the frontmatter is nested deeper than the limit of %d", maxNesting)

// causes rewords the parser's complaints, by a phrase in them. The first match wins.
var causes = []struct{ phrase, cause string }{
	{"exceeded max depth", tooDeep},
	{"mapping values are not allowed", "a colon is out of place; " + quoteHint + ", or check the indentation and that the key above has a space after its colon"},
	{"tab character", "the line is indented with a tab; use spaces"},
	{"cannot start any token", "the line is indented with a tab, or its value starts with a symbol; use spaces, or " + quoteHint},
	{"unexpected end of stream", "a quote is never closed"},
	{"unknown escape", "a backslash in double quotes starts an escape; use single quotes"},
	{"alphabetic or numeric", "the value starts with * or &; " + quoteHint},
	{"expected ':'", "the line is not of the form key: value"},
	{"expected ',' or", "a bracket is never closed, or the value starts with one; close it, or " + quoteHint},
	{"expected key", "the line does not fit the ones above; check its indentation, or " + quoteHint},
	{"document start", "the line does not fit the ones above; check its indentation"},
}

var parserPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)

func unreadable(line int, format string, args ...any) *Problem {
	return &Problem{Code: Unreadable, Line: line, Cause: fmt.Sprintf(format, args...)}
}

// parseYAML returns the top mapping. Lines count from the start of front.
func parseYAML(front string) (*yaml.Node, *Problem) {
	root, complaint := decodeYAML(front)
	if complaint != "" {
		return nil, syntaxProblem(front, complaint)
	}
	if isNull(root) {
		return &yaml.Node{Kind: yaml.MappingNode}, nil
	}
	if root.Kind != yaml.MappingNode {
		return nil, unreadable(root.Line, "the frontmatter must be lines of key: value, with a space after the colon")
	}
	budget := maxValues
	return root, checkLimits(root, 1, &budget)
}

func decodeYAML(front string) (root *yaml.Node, complaint string) {
	decoder := yaml.NewDecoder(strings.NewReader(front))
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, ""
		case err != nil:
			return nil, parserPrefix.ReplaceAllString(err.Error(), "")
		case root != nil:
			return nil, "a second YAML document begins here"
		}
		root = document.Content[0]
	}
}

// syntaxProblem finds the first line that draws the complaint. The parser itself often names the start of the block.
func syntaxProblem(front, complaint string) *Problem {
	lines := splitLines(front)
	line := 1 + sort.Search(len(lines)-1, func(last int) bool {
		_, earlier := decodeYAML(strings.Join(lines[:last+1], ""))
		return earlier == complaint
	})
	for _, known := range causes {
		if strings.Contains(complaint, known.phrase) {
			return unreadable(line, "%s", known.cause)
		}
	}
	return unreadable(line, "%.200s", complaint)
}

func checkLimits(node *yaml.Node, depth int, budget *int) *Problem {
	line := node.Line
	node = resolve(node)
	if *budget -= 1 + len(node.Value)/64; *budget < 0 {
		return unreadable(line, "the frontmatter expands to more than the limit of %d values", maxValues)
	}
	if node.Kind != yaml.ScalarNode && depth > maxNesting {
		return unreadable(line, "%s", tooDeep)
	}
	for _, child := range node.Content {
		if problem := checkLimits(child, depth+1, budget); problem != nil {
			return problem
		}
	}
	return nil
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node == nil || node.Tag == "!!null" }

var separators = strings.NewReplacer("-", "_", " ", "_")

// keyName makes Created-At and created_at one key.
func keyName(key string) string { return separators.Replace(strings.ToLower(strings.TrimSpace(key))) }

// findKey returns the key's place in mapping.Content, at or after from, or -1. Its value is at the next place.
func findKey(mapping *yaml.Node, key string, from int) int {
	key = keyName(key)
	for i := from; i < len(mapping.Content); i += 2 {
		if keyName(mapping.Content[i].Value) == key {
			return i
		}
	}
	return -1
}
