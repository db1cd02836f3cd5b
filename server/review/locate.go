package review

import (
	"slices"
	"strings"
	"unicode"

	"switchyard/db"
)

const neighbours = 3

// occurrences lists the lines at which code begins in a file.
func occurrences(file, code []string) (lines []int) {
	for i := 0; i+len(code) <= len(file); i++ {
		if slices.Equal(file[i:i+len(code)], code) {
			lines = append(lines, i+1)
		}
	}
	return lines
}

func around(file []string, line, count int) (above, below []string) {
	start, end := line-1, line-1+count
	above = slices.Clone(file[max(0, start-neighbours):start])
	slices.Reverse(above)
	return above, file[end:min(len(file), end+neighbours)]
}

func surroundings(file []string, c *db.Comment) db.Surroundings {
	above, below := around(file, c.Line, len(c.Code))
	return db.Surroundings{Above: above, Below: below, Unique: len(occurrences(file, c.Code)) == 1}
}

// locate finds a comment's code in another version of its file, or gives 0. Code that occurs more than once, such as a
// closing brace, counts only beside a line that it stood beside before.
func locate(file []string, c *db.Comment) (best int) {
	found := occurrences(file, c.Code)
	if len(found) == 1 && c.Surroundings.Unique {
		return found[0]
	}
	most := 0
	distance := func(line int) int { return max(line-c.Line, c.Line-line) }
	for _, line := range found {
		above, below := around(file, line, len(c.Code))
		score := agreement(above, c.Surroundings.Above) + agreement(below, c.Surroundings.Below)
		if line == c.Line && slices.Equal(above, c.Surroundings.Above) && slices.Equal(below, c.Surroundings.Below) {
			return line
		}
		if score > most || score == most && score > 0 && distance(line) < distance(best) {
			best, most = line, score
		}
	}
	return best
}

// agreement counts the lines with words in them that two lists begin with.
func agreement(a, b []string) (count int) {
	for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
		if strings.ContainsFunc(a[i], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			count++
		}
	}
	return count
}
