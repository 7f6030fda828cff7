// Package widget has the pictures that typelane's menus are decorated with: the sky, lettering, charts and the keyboard.
package widget

import (
	"typelane/board"
	"typelane/engine/cell"
	"typelane/engine/ui"
)

// Sky paints the stars, above a horizon that keeps them away from the keys.
func Sky(screen *cell.Grid) {
	board.DrawSky(screen)
	width, height := screen.Size()
	stage := ui.Stage(screen)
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
