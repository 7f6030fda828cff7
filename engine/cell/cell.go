package cell

import "slices"

// Cell is one column of one row. The zero Cell is blank. It is 16 bytes with no pointer, so that a whole grid is
// cleared and compared in a few microseconds.
type Cell struct {
	glyph glyph
	// Foreground, if it is set, takes the place of the colour of the style's tone. Background takes that of the theme's.
	Foreground, Background Color
	Style                  Style
	// Span is the most columns that any terminal may use for the text. The cells after the first are covered.
	Span uint8
	// Fragile marks text whose width terminals may disagree about.
	Fragile bool
	covered bool
}

// Text returns the cell's grapheme cluster, or "" for a blank or covered cell.
func (c Cell) Text() string { return c.glyph.text() }

// Equal reports whether two rows are the same. It compares in blocks, which the compiler does many bytes at a time.
func Equal(a, b []Cell) bool {
	type block = [16]Cell
	for ; len(a) >= len(block{}); a, b = a[len(block{}):], b[len(block{}):] {
		if *(*block)(a) != *(*block)(b) {
			return false
		}
	}
	return slices.Equal(a, b)
}
