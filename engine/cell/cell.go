package cell

import (
	"strings"
	"sync"
	"unicode/utf8"
)

// Cell is one column of one row. The zero Cell is blank. It is eight bytes with no pointer, so that a whole grid is
// cleared and compared in a few microseconds.
type Cell struct {
	glyph glyph
	Style Style
	// Span is the most columns that any terminal may use for the text. The cells after the first are covered.
	Span uint8
	// Fragile marks text whose width terminals may disagree about.
	Fragile bool
	covered bool
}

// glyph is an ASCII character, or from utf8.RuneSelf on an index into glyphs. 0 is none.
type glyph uint32

// glyphs numbers every other cluster that has been drawn.
var glyphs struct {
	sync.Mutex
	numbers map[string]glyph
	texts   []string
}

func glyphOf(text string) glyph {
	if text == "" {
		return 0
	}
	if len(text) == 1 {
		return glyph(text[0])
	}
	glyphs.Lock()
	defer glyphs.Unlock()
	number, known := glyphs.numbers[text]
	if !known {
		if glyphs.numbers == nil {
			glyphs.numbers = map[string]glyph{}
		}
		text = strings.Clone(text) // not to keep a whole wordfile in memory
		number = glyph(utf8.RuneSelf + len(glyphs.texts))
		glyphs.numbers[text], glyphs.texts = number, append(glyphs.texts, text)
	}
	return number
}

// Text returns the cell's grapheme cluster, or "" for a blank or covered cell.
func (c Cell) Text() string {
	if c.glyph == 0 {
		return ""
	}
	if c.glyph < utf8.RuneSelf {
		return string([]byte{byte(c.glyph)}) // a string of one byte is not allocated
	}
	glyphs.Lock()
	defer glyphs.Unlock()
	return glyphs.texts[c.glyph-utf8.RuneSelf]
}
