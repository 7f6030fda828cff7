// Package widget has the parts that screens are drawn from: areas, lists, charts and the keyboard.
package widget

import "typelane/engine/cell"

// Area is a rectangle of a grid. Rows are counted from its top, and nothing is drawn outside it.
type Area struct {
	Grid       *cell.Grid
	X, Y, W, H int
}

// Page draws a titled box above the last row, and returns its inside. On a large screen the box stays compact.
func Page(g *cell.Grid, title string) Area {
	const maxWidth, maxHeight = 104, 36
	width, height := g.Size()
	w, h := min(width, maxWidth), min(height-1, maxHeight)
	x, y := (width-w)/2, (height-1-h)/2
	g.Box(x, y, w, h, cell.Muted)
	if title != "" {
		g.Put(x+2, y, " "+title+" ", cell.Accent|cell.Bold)
	}
	return Area{g, x + 2, y + 1, w - 4, h - 2}
}

// Put draws text, clipped at the right edge, and returns the column after it.
func (a Area) Put(x, y int, text string, style cell.Style) int {
	if y < 0 || y >= a.H {
		return x
	}
	return a.Grid.Put(a.X+x, a.Y+y, cell.Clip(text, a.W-x), style) - a.X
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

// Rule draws a line across a row, with a label if there is one.
func (a Area) Rule(y int, label string) {
	if y < 0 || y >= a.H {
		return
	}
	a.Grid.Fill(a.X, a.Y+y, a.W, "─", cell.Muted)
	if label != "" {
		a.Put(0, y, label+" ", cell.Bold)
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

// Columns returns the part of the area that starts at column x and is w wide.
func (a Area) Columns(x, w int) Area { return Area{a.Grid, a.X + x, a.Y, max(min(w, a.W-x), 0), a.H} }

// Hint is a key and what it does.
type Hint struct{ Key, Does string }

// Hints names keys on the last row. Those that do not fit, or have no key, are left out.
func Hints(g *cell.Grid, hints ...Hint) {
	width, height := g.Size()
	total, fitting := -2, 0
	for _, hint := range hints {
		if hint.Key != "" {
			size := cell.Width(hint.Key) + len(hint.Does) + 3
			if total+size > width-1 {
				break
			}
			total += size
		}
		fitting++
	}
	x := (width - total + 1) / 2
	for _, hint := range hints[:fitting] {
		if hint.Key != "" {
			x = g.Put(x, height-1, hint.Key, cell.Accent)
			x = g.Put(x+1, height-1, hint.Does, cell.Muted) + 2
		}
	}
}
