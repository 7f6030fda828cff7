package ui

import (
	"strings"

	"typelane/engine/cell"
)

// Area is a rectangle of a grid. Rows are counted from its top, and nothing is drawn outside it.
type Area struct {
	Grid       *cell.Grid
	X, Y, W, H int
}

// Put draws text, clipped at the right edge, and returns the column after it.
func (a Area) Put(x, y int, text string, style cell.Style) int {
	if y < 0 || y >= a.H {
		return x
	}
	return a.Grid.Put(a.X+x, a.Y+y, cell.Clip(text, a.W-x), style) - a.X
}

// PutInk is Put in an ink.
func (a Area) PutInk(x, y int, text string, ink cell.Ink) int {
	if y < 0 || y >= a.H {
		return x
	}
	return a.Grid.PutInk(a.X+x, a.Y+y, cell.Clip(text, a.W-x), ink) - a.X
}

// Right draws text at the right edge.
func (a Area) Right(y int, text string, style cell.Style) {
	a.Put(max(a.W-cell.Width(text), 0), y, text, style)
}

// Center draws text in the middle of a row.
func (a Area) Center(y int, text string, style cell.Style) {
	a.Put(max(a.W-cell.Width(text), 0)/2, y, text, style)
}

// Paragraph draws wrapped text from row y, and returns the row after it.
func (a Area) Paragraph(y int, text string, style cell.Style) int {
	for _, line := range cell.Wrap(text, a.W) {
		a.Put(0, y, line, style)
		y++
	}
	return y
}

// Rows returns how many rows a text takes as a Paragraph.
func (a Area) Rows(text string) int { return len(cell.Wrap(text, a.W)) }

// Rule draws a line across a row, with a label if there is one.
func (a Area) Rule(y int, label string) {
	a.PutInk(0, y, strings.Repeat("─", max(a.W, 0)), cell.Ink{Tone: cell.Muted, Shade: cell.Faint})
	if label != "" {
		a.Put(0, y, label+" ", cell.Special|cell.Bold)
	}
}

// Highlight lights up a row of a panel, and the margins beside it.
func (a Area) Highlight(y int) {
	if palette := a.Grid.Palette; palette != nil && y >= 0 && y < a.H {
		a.Grid.Tint(a.X-1, a.Y+y, a.W+2, 1, palette.Haze[len(palette.Haze)-1])
	}
}

// Cut splits the area into its first rows and the rest. A negative count takes the rest from the bottom.
func (a Area) Cut(rows int) (top, rest Area) {
	if rows < 0 {
		rows += a.H
	}
	rows = min(max(rows, 0), a.H)
	return Area{a.Grid, a.X, a.Y, a.W, rows}, Area{a.Grid, a.X, a.Y + rows, a.W, a.H - rows}
}

// Top returns the first rows of the area.
func (a Area) Top(rows int) Area {
	top, _ := a.Cut(rows)
	return top
}

// Columns returns the part of the area that starts at column x and is w wide.
func (a Area) Columns(x, w int) Area { return Area{a.Grid, a.X + x, a.Y, max(min(w, a.W-x), 0), a.H} }

// Middle returns the part of the area in its middle that is at most w by h.
func (a Area) Middle(w, h int) Area {
	w, h = min(w, a.W), min(h, a.H)
	return Area{a.Grid, a.X + (a.W-w)/2, a.Y + (a.H-h)/2, w, h}
}

// Window returns the area as a grid of its own.
func (a Area) Window() *cell.Grid {
	window := a.Grid.Window(a.X, a.Y, a.W, a.H)
	return &window
}
