package fall

import (
	"slices"

	"typelane/board/game"
	"typelane/board/typing"
)

// grid tells which cells of the box hold a word.
type grid [typing.Rows][typing.Columns]bool

func (g *grid) mark(at typing.Place, width int, taken bool) {
	for column := at.Along; column < at.Along+width; column++ {
		g[at.Row][column] = taken
	}
}

// free reports whether a word fits at a place, with a margin between it and any other.
func (g *grid) free(row, column, width, margin int) bool {
	return column+width <= typing.Columns &&
		!slices.Contains(g[row][max(column-margin, 0):min(column+width+margin, typing.Columns)], true)
}

// opening picks a column of the top row at which a word fits.
func (g *grid) opening(width int, rand *game.Rand) (column int, ok bool) {
	const margin = 2
	found := 0
	for candidate := range typing.Columns {
		if g.free(0, candidate, width, margin) {
			found++
			if rand.Below(found) == 0 {
				column = candidate
			}
		}
	}
	return column, found > 0
}

// drop moves everything down a row.
func (g *grid) drop() {
	copy(g[1:], g[:])
	clear(g[0][:])
}
