package wordfiles

import (
	"strings"

	"typelane/wordfiles/plaintext"
)

func countLines(text string, first int) (int, error) {
	count := 0
	for number, line := range plaintext.Lines(text, first) {
		if len(line) > maxLineSize {
			return 0, ErrorAt(number, "the line is over 64 KiB long").With(Advice("put each entry on a line of its own"))
		}
		if line != "" {
			count++
		}
	}
	return count, nil
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "# ") && strings.TrimSpace(line) != "#"
}
