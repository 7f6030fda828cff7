package widget

import (
	"typelane/board"
	"typelane/engine/cell"
)

// Stage returns the part of the screen that menus are drawn on, without its last row, which is for the keys.
func Stage(screen *cell.Grid) Area {
	stage := board.Stage(screen)
	width, height := stage.Size()
	return Area{&stage, 0, 0, width, height - 1}
}

// Sky paints the stars, above a horizon that keeps them away from the keys.
func Sky(screen *cell.Grid) {
	board.DrawSky(screen)
	width, height := screen.Size()
	stage := Stage(screen)
	keysRow := (height-stage.H-1)/2 + stage.H
	if screen.Palette == nil || screen.ASCII {
		screen.Paint(0, keysRow, width, 1, 0)
		return
	}
	// The horizon falls away from its crest, but stays above the keys for as far as they can reach. rise is in half rows.
	rise := (stage.H + 1) / 4
	for x := range width {
		across := float64(2*x+1-width) / float64(stage.W)
		drawGround(screen, x, 2*keysRow-rise+int(float64(rise-airDepth)*across*across+0.5))
	}
}

// airDepth is the half rows that the planet's air takes.
const airDepth = 3

// drawGround paints a column of the planet from a half row down.
func drawGround(g *cell.Grid, x, top int) {
	_, height := g.Size()
	g.Paint(x, (top+1)/2, 1, height, g.Palette.Panel)
	g.Paint(x, top/2, 1, 1, g.Palette.Haze[1])
	air := [airDepth]cell.Ink{{Tone: cell.Info, Shade: cell.Faint}, {Tone: cell.Accent, Shade: cell.Dim}, {Tone: cell.Accent, Shade: cell.Faint}}
	for i, ink := range air {
		g.Pixel(x, top+i, ink)
	}
}

// Clear takes the stars out of an area, where they would read as punctuation. The clouds and the ground stay.
func Clear(a Area) {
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
	Clear(Area{a.Grid, a.X - 2, a.Y, a.W + 4, a.H})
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
		g.Put(2, 0, " "+title+" ", cell.Accent|cell.Bold)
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
