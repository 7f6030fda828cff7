// Package plaintext cuts text into lines and cleans it, for every reader of a player's files.
package plaintext

import (
	"iter"
	"strings"
)

// MaxLineSize limits a line of a list, and so every prompt and answer.
const MaxLineSize = 64 << 10

// CutLine splits text after its first LF, CRLF or CR.
func CutLine(text string) (line, rest string) {
	for i := range len(text) {
		switch text[i] {
		case '\n':
			return text[:i], text[i+1:]
		case '\r':
			return text[:i], strings.TrimPrefix(text[i+1:], "\n")
		}
	}
	return text, ""
}

// Lines yields each line without its end, and its number. The text starts on line number first.
func Lines(text string, first int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for rest, number := text, first; rest != ""; number++ {
			var line string
			line, rest = CutLine(rest)
			if !yield(number, line) {
				return
			}
		}
	}
}

// CountBreaks counts the line ends in text.
func CountBreaks(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}

// LineEnd returns the line end that text uses first, or LF.
func LineEnd(text string) string {
	line, rest := CutLine(text)
	if end := text[len(line) : len(text)-len(rest)]; end != "" {
		return end
	}
	return "\n"
}

// A LineCounter finds the lines of rising offsets, in one pass over its text.
type LineCounter struct {
	Text           string
	offset, breaks int
}

// At returns the number of the line that holds an offset, counted from 1.
func (c *LineCounter) At(offset int) int {
	c.breaks += CountBreaks(c.Text[c.offset:offset])
	c.offset = offset
	return c.breaks + 1
}

// Head returns enough whole lines from the start of text to make guesses from.
func Head(text string) string {
	const size = 2 * MaxLineSize
	if len(text) <= size {
		return text
	}
	return text[:strings.LastIndexAny(text[:size], "\r\n")+1]
}
