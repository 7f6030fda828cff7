package widget

import (
	"math"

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
	// The crest is a half row. The horizon falls away from it, but stays above the keys for as far as they can reach.
	crest := 2*keysRow - stage.H/2
	for x := range width {
		across := float64(2*x+1-width) / float64(stage.W)
		drawGround(screen, x, crest+int(float64(stage.H/2-3)*across*across+0.5), math.Abs(across))
	}
}

// drawGround paints a column of the planet from a half row down. Its air is brightest near the middle of the screen.
func drawGround(g *cell.Grid, x, top int, fromMiddle float64) {
	_, height := g.Size()
	air := []cell.Ink{{Tone: cell.Info, Shade: cell.Faint}, {Tone: cell.Accent, Shade: cell.Dim}, {Tone: cell.Accent, Shade: cell.Faint}}
	if fromMiddle > 1.3 {
		air[1] = air[2]
	}
	for y := top / 2; y < height; y++ {
		ground := g.Palette.Panel
		if depth := y - (top+len(air))/2; depth < 2 {
			ground = g.Palette.Haze[min(2-depth, 3)]
		}
		g.Paint(x, y, 1, 1, ground)
	}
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
			g.Paint(x, y, 1, 1, c.Background)
		}
	}
}

// Panel paints a titled box that fills an area, and returns its inside.
func Panel(a Area, title string) Area {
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
