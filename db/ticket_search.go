package db

import (
	"context"
	"fmt"
	"strings"
	"unicode"
)

// SetTicketWords replaces the text that a row is found by.
func (t Tx) SetTicketWords(ctx context.Context, id int64, words string) error {
	query := t.conn.NewRaw("INSERT OR REPLACE INTO ticket_search (rowid, words) VALUES (?, ?)", id, searchable(words))
	return exec(ctx, query, "index a ticket's words")
}

// SearchTickets returns the rows that have a word starting with each term. No term is ever query syntax.
func (r Reader) SearchTickets(ctx context.Context, terms []string) ([]int64, error) {
	var phrases []string
	for _, term := range terms {
		if term = strings.TrimSpace(searchable(term)); term != "" {
			phrases = append(phrases, `"`+term+`"*`)
		}
	}
	if len(phrases) == 0 {
		return nil, nil
	}
	var ids []int64
	query := r.conn.NewRaw("SELECT rowid FROM ticket_search WHERE ticket_search MATCH ?", strings.Join(phrases, " "))
	if err := query.Scan(ctx, &ids); err != nil {
		return nil, fmt.Errorf("search the tickets: %w", err)
	}
	return ids, nil
}

// searchable keeps only words. In scripts written without spaces each character is one, so a phrase finds any run.
func searchable(text string) string {
	var words strings.Builder
	for _, r := range text {
		switch {
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai):
			words.WriteString(" " + string(r) + " ")
		case unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r):
			words.WriteRune(r)
		default:
			words.WriteByte(' ')
		}
	}
	return words.String()
}
