package wordfiles

import "strings"

// cutLine splits text after its first LF, CRLF or CR.
func cutLine(text string) (line, rest string) {
	for i := range len(text) {
		switch c := text[i]; {
		case c > '\r':
		case c == '\n':
			return text[:i], text[i+1:]
		case c == '\r':
			return text[:i], strings.TrimPrefix(text[i+1:], "\n")
		}
	}
	return text, ""
}

func countBreaks(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}

// lineEnd returns the line end that text uses first, or LF.
func lineEnd(text string) string {
	line, rest := cutLine(text)
	if end := text[len(line) : len(text)-len(rest)]; end != "" {
		return end
	}
	return "\n"
}

// A lineCounter finds the lines of rising offsets, in one pass over the text.
type lineCounter struct {
	text           string
	offset, breaks int
}

func (c *lineCounter) at(offset int) int {
	c.breaks += countBreaks(c.text[c.offset:offset])
	c.offset = offset
	return c.breaks + 1
}

// countLines counts the lines that are not empty, and refuses one that is too
// long. The text starts on line number first.
func countLines(text string, first int) (int, error) {
	count := 0
	for number := first; text != ""; number++ {
		var line string
		line, text = cutLine(text)
		if len(line) > maxLineSize {
			return 0, atLine(number, "the line is over 64 KiB long; put each entry on a line of its own")
		}
		if line != "" {
			count++
		}
	}
	return count, nil
}

// headOf returns enough whole lines from the start of text to make guesses from.
func headOf(text string) string {
	const size = 2 * maxLineSize
	if len(text) <= size {
		return text
	}
	return text[:strings.LastIndexAny(text[:size], "\r\n")+1]
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "# ") && strings.TrimSpace(line) != "#"
}
