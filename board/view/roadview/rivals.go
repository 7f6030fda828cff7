package roadview

import (
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

// Steps is the measure of a rival's progress in a row.
const Steps = 10

// DrawOther paints another runner in a column, once it has come some Steps. It returns the line that it is on.
func DrawOther(g *cell.Grid, c Camera, x, steps int) int {
	c.Runner += c.Travel - steps*c.RowPixels/Steps
	if c.Sprites {
		DrawRunner(g, c, x, cell.Muted, 0)
	} else {
		g.Put(x-1, c.Runner>>1, "(x)", cell.Special)
	}
	return c.Runner >> 1
}

// DrawRivals paints the rivals who are in view, with their names beside the road.
func DrawRivals(g *cell.Grid, c Camera, rivals []game.Rival) {
	const maxName = 10
	width, lines := g.Size()
	for i, rival := range rivals {
		if y := DrawOther(g, c, c.X(rival.Column), rival.Progress); game.Within(y, 0, lines-1) {
			// Rivals who are level take turns with the sides and the lines.
			name := view.Signature(cell.Clip(rival.Name, maxName))
			x := [...]int{max(c.Left-2-cell.Width(name), 0), min(c.Right()+2, width-cell.Width(name))}[i%2]
			g.PutColor(x, y-i/2, name, cell.Special|cell.Bold, 0, view.Panel(g))
		}
	}
}
