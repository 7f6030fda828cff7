package engine

import (
	"slices"

	"typelane/engine/cell"
)

// sameCells compares in blocks, which the compiler does many bytes at a time.
func sameCells(a, b []cell.Cell) bool {
	type block = [16]cell.Cell
	for ; len(a) >= len(block{}); a, b = a[len(block{}):], b[len(block{}):] {
		if *(*block)(a) != *(*block)(b) {
			return false
		}
	}
	return slices.Equal(a, b)
}

// scrolledLines returns how far a region has moved down between two pictures, or 0 if moving it would not help.
func scrolledLines(from, to cell.Scroll, height int) int {
	lines := to.Lines - from.Lines
	if to.Top != from.Top || to.Bottom != from.Bottom || to.Top < 0 || to.Bottom > height || lines < 1 || lines > (to.Bottom-to.Top)/2 {
		return 0
	}
	return lines
}
