package code

import (
	"fmt"
	"slices"
	"strings"

	"typelane/engine/cell"
)

const (
	// goodWidth fits a terminal of 80 columns.
	goodWidth = 76
	maxWidth  = 100
)

// Snippet is a whole function or block, in printable ASCII.
type Snippet struct {
	// Text has its lines joined by "\n", without their common indentation, tabs or trailing blanks.
	Text string
	// Place is its file, relative to the tree, and its first line, as in "net/dial.go:123".
	Place string
	width int
}

// snippetOf lays a block out, and reports whether it is fit to type.
func snippetOf(block []line, file string, number int) (snippet Snippet, fit bool) {
	texts := make([]string, len(block))
	filled, code, width := 0, 0, 0
	for i, l := range block {
		text := strings.TrimSpace(l.text)
		if text == "" {
			continue
		}
		if l.indent < block[0].indent || strings.ContainsFunc(l.text, isUntypable) || isLegal(l) {
			return Snippet{}, false
		}
		texts[i] = strings.Repeat(" ", l.indent-block[0].indent) + expandTabs(text)
		width = max(width, len(texts[i]))
		filled++
		if strings.Trim(l.code, string(inString)+",") != "" {
			code++
		}
	}
	// A block that is mostly comments or strings is prose.
	if filled < minLines || code*3 < filled*2 || width > maxWidth {
		return Snippet{}, false
	}
	return Snippet{strings.Join(texts, "\n"), fmt.Sprintf("%s:%d", cell.Clean(file), number), width}, true
}

func expandTabs(text string) string { return strings.ReplaceAll(text, "\t", "    ") }

// isUntypable reports whether a US keyboard lacks a character.
func isUntypable(r rune) bool { return r > '~' || r < ' ' && r != '\t' }

// isLegal reports whether a line is from a licence's notice, which a wrapper around a whole file can enclose.
func isLegal(l line) bool {
	return strings.Trim(l.code, string(inString)) == "" && mentions(l.text, "copyright", "spdx-license", "licensed under", "@license")
}

// mentions reports whether text has any of some phrases, which are in lower case.
func mentions(text string, phrases ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}
