package mcp

import (
	"cmp"
	"encoding/json"
	"strings"
)

// An answer stays near answerBudget bytes, which clients take whole. noteLimit cuts one text within a list.
const (
	answerBudget = 40 << 10
	noteLimit    = 2000
)

// count is a whole number that is not negative.
type count int

type paged struct {
	Offset count `json:"offset,omitempty" jsonschema:"the next_offset of the last answer"`
	Limit  count `json:"limit,omitempty" jsonschema:"the most items to give; a page may end sooner"`
}

type more struct {
	NextOffset int `json:"next_offset,omitempty" jsonschema:"absent on the last page"`
}

func (p paged) limit(usual int) int { return cmp.Or(int(p.Limit), usual) }

// pageOf cuts one page from a list that is all in memory.
func pageOf[T any](all []T, p paged) (page []T, next more) {
	const usual = 100
	rest := all[min(int(p.Offset), len(all)):]
	if page = fitting(rest[:min(len(rest), p.limit(usual))]); len(page) < len(rest) {
		next.NextOffset = int(p.Offset) + len(page)
	}
	return page, next
}

// fitting gives the first items up to the budget, and never nil.
func fitting[T any](items []T) []T {
	size := 0
	for i, item := range items {
		if size >= answerBudget {
			return items[:i]
		}
		encoded, _ := json.Marshal(item) // An item that cannot be encoded fails the answer.
		size += len(encoded)
	}
	return append([]T{}, items...)
}

func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}
