package view

import "typelane/engine/cell"

// DrawTitle paints large letters a little above the middle, on cells that it clears to their backgrounds. It returns the
// row for a line below them.
func DrawTitle(g *cell.Grid, text string, tone cell.Style, background func(x, y int) cell.Color) int {
	columns, rows := g.Size()
	scale := 1
	if rows >= 18 && cell.LettersWidth(text, 2) <= columns-2 {
		scale = 2
	}
	height := (cell.LetterHeight*scale + 1) / 2
	top := (rows - height - 4) / 2
	left := (columns - cell.LettersWidth(text, scale)) / 2
	// Anything between the letters would read as strokes.
	for y := top; y < top+height; y++ {
		for x := left - 1; x <= columns-left; x++ {
			g.Paint(x, y, 1, 1, background(x, y))
		}
	}
	g.PutLetters(left, 2*top, text, scale, tone)
	return top + height + 1
}

// CenterLines centres some lines from a row on, and returns the row after them.
func CenterLines(g *cell.Grid, y int, lines []string, style cell.Style) int {
	for i, line := range lines {
		g.Center(y+i, line, style)
	}
	return y + len(lines)
}
