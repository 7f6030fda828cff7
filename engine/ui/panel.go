package ui

import "typelane/engine/cell"

// ClearDecor blanks the muted text of an area, such as stars that would read as punctuation. Backgrounds stay.
func ClearDecor(a Area) {
	g := a.Window()
	_, height := g.Size()
	for y := range height {
		for x, c := range g.Row(y) {
			if c.Style.Tone() == cell.Muted {
				g.Paint(x, y, 1, 1, c.Background)
			}
		}
	}
}

// Panel paints a titled box that fills an area, and returns its inside.
func Panel(a Area, title string) Area {
	ClearDecor(Area{a.Grid, a.X - 2, a.Y, a.W + 4, a.H})
	g := a.Window()
	var background cell.Color
	if g.Palette != nil {
		background = g.Palette.Panel
	}
	g.Paint(0, 0, a.W, a.H, background)
	g.Box(0, 0, a.W, a.H, cell.Muted)
	if g.Palette != nil {
		shadeBorder(g)
	}
	if title != "" {
		g.Put(2, 0, " "+cell.Clip(title, a.W-6)+" ", cell.Accent|cell.Bold)
	}
	return Area{a.Grid, a.X + 2, a.Y + 1, a.W - 4, a.H - 2}
}

// shadeBorder lights a box from its top left corner.
func shadeBorder(g *cell.Grid) {
	width, height := g.Size()
	tones := [...]cell.Style{cell.Accent, cell.Info, cell.Special}
	for y := range height {
		for x := range width {
			if c := &g.Row(y)[x]; c.Span > 0 {
				c.Foreground = g.Palette.Color(cell.Ink{Tone: tones[len(tones)*(x+2*y)/(width+2*height)], Shade: cell.Dim})
			}
		}
	}
}
