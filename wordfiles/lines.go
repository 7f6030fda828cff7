package wordfiles

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// cutLine splits text after its first LF, CRLF or CR.
func cutLine(text string) (line, rest string) {
	for i := skipText(text); i < len(text); i += 1 + skipText(text[i+1:]) {
		switch text[i] {
		case '\n':
			return text[:i], text[i+1:]
		case '\r':
			return text[:i], strings.TrimPrefix(text[i+1:], "\n")
		}
	}
	return text, ""
}

// skipText measures a start of text that has no byte below a space. It tests eight bytes at once, since every line of a
// file is cut twice, and so it may stop up to seven bytes short of the end.
func skipText(text string) int {
	const ones = 0x0101010101010101
	i := 0
	for ; i+8 <= len(text); i += 8 {
		word := binary.LittleEndian.Uint64([]byte(text[i : i+8]))
		if low := (word - ones*' ') &^ word & (ones * 0x80); low != 0 {
			return i + bits.TrailingZeros64(low)/8
		}
	}
	return i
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
			return 0, atLine(number, "the line is over 64 KiB long").with(advice("put each entry on a line of its own"))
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
