package roadview

import "typelane/engine/cell"

// Sample is a few rows, the nearest first, that repeat for ever. It is the road of a still.
type Sample []string

// Row returns a row.
func (s Sample) Row(n int) []byte { return []byte(s[(n+len(s))%len(s)]) }

// Finish reports that there is none.
func (Sample) Finish() (row int, ok bool) { return 0, false }

// Still paints a sample in the scenery of a track, with the runner in a column of its first row.
func (s Sample) Still(g *cell.Grid, track string, column int, trails bool) Camera {
	width, lines := g.Size()
	sprites, rowPixels := g.Palette != nil && !g.ASCII, 2
	if sprites {
		rowPixels = min(max(lines/3, 3), 6)
	}
	c := Centered(width, width*3/4, len(s[0]), 2*rowPixels+1)
	c.RowPixels, c.Runner, c.Sprites = rowPixels, 2*lines-1, sprites
	if !sprites {
		drawSymbols(g, c, s, false)
		DrawRunner(g, c, c.X(column), cell.Good, 0)
		return c
	}
	c.Runner, c.Travel = (2*lines-rowPixels-1)|1, rowPixels/2
	picture := New(track)
	picture.Trails = trails
	picture.drawGround(g, c, s)
	picture.DrawPieces(g, c, s, cell.Bad)
	DrawRunner(g, c, c.X(column), cell.Accent, 3)
	return c
}
