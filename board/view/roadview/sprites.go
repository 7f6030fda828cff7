package roadview

import (
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

// Piece is a sprite in several sizes, from the largest.
type Piece []view.Sprite

var (
	runner = Piece{
		{"...#@#...", "d.+#@#+.d", "s++#o#++s", "..+###+..", "ds+###+sd", "ds-+.+-sd"},
		{"..#@#..", "s+#o#+s", ".+###+.", "s+-.-+s"},
		{".+@+.", "s#o#s", "s+.+s"},
		{".@.", "#+#"},
		{"@@", "##"},
	}
	// Enemy is what a track calls K.
	Enemy = Piece{
		{"+..###..+", "+.#@@@#.+", "+##o#o##+", ".+#####+.", ".+s-s-s+.", "+.......+"},
		{"+.###.+", "+#o#o#+", ".#####.", "+.+.+.+"},
		{".###.", "#o#o#", "+.+.+"},
		{"#o#", "+.+"},
		{"##", "++"},
	}
	wreck = Piece{{".-..d..", "-.d--.d", "..-.d.."}, {"-.d", ".-."}, {"-"}}
)

// Draw paints the largest size that fits a cell, around a column and a height. It returns that size.
func (p Piece) Draw(g *cell.Grid, c Camera, x, y int, tone cell.Style) (width, height int) {
	var sprite view.Sprite
	for _, sprite = range p {
		width, height = sprite.Size()
		if width <= c.CellWidth && height <= c.RowPixels {
			break
		}
	}
	sprite.Draw(g, x-(width-1)/2, y-(height-1)/2, tone)
	return width, height
}

// DrawRunner paints the runner around a column, with flames of some length, and returns how far it reaches to each side.
// Without sprites it is an x, and has no flames.
func DrawRunner(g *cell.Grid, c Camera, x int, tone cell.Style, flames int) (reach int) {
	if !c.Sprites {
		reach = max(min(1, (c.CellWidth-1)/2), (c.CellWidth-3)/2)
		g.Fill(x-reach, c.Runner/2, 2*reach+1, " ", tone|cell.Bold|cell.Reverse)
		g.Put(x, c.Runner/2, "x", tone|cell.Bold|cell.Reverse)
		return reach
	}
	width, height := runner.Draw(g, c, x, c.Runner, tone)
	for i := range flames {
		ink := cell.Ink{Tone: cell.Warn, Shade: cell.Shade(min(1+2*(i+1)/(flames+1)+i/3, int(cell.Faint)))}
		for _, side := range [...]int{-width / 5, width / 5} {
			g.Pixel(x+side, c.Runner+height/2+1+i, ink)
		}
	}
	return width / 2
}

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
