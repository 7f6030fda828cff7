package view

import (
	"math"

	"typelane/engine/cell"
)

// Hash turns numbers into one that looks random. Effects use it in place of a generator, so they need no state.
func Hash(a, b int) int {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return int((h ^ h>>15) >> 1)
}

// Noise is smooth hills from 0 to 1, about one to a unit.
func Noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	corner := func(dx, dy int) float64 { return float64(Hash(int(left)+dx, int(top)+dy)%1024) / 1023 }
	mix := func(a, b, t float64) float64 { return a + (b-a)*t*t*(3-2*t) }
	return mix(mix(corner(0, 0), corner(1, 0), x-left), mix(corner(0, 1), corner(1, 1), x-left), y-top)
}

// DrawNebula paints clouds behind the whole grid, if the theme has a palette. They are wide bands of a few colours, so
// that whatever moves across them seldom has to change its background.
func DrawNebula(g *cell.Grid) {
	if g.Palette == nil {
		return
	}
	width, height := g.Size()
	for y := range height {
		for x := range width {
			u, v := float64(x-width/2), float64(2*y-height)
			aside := (v + 0.28*u) / (6 + float64(height)*0.45)
			if aside*aside > 1.4 {
				// The thickest cloud would not show here.
				continue
			}
			band := math.Exp(-aside * aside)
			cloud := 0.7*Noise(u/19+40, v/11+7) + 0.3*Noise(u/6, v/4)
			if level := int(6.2*band*cloud - 0.6); level > 0 {
				g.Tint(x, y, 1, 1, g.Palette.Haze[min(level-1, len(g.Palette.Haze)-1)])
			}
		}
	}
}

// Drift is how far the stars have come, in thousandths of a column for the nearest of them.
type Drift struct {
	Distance int
	Downward bool
	// Streak is the length of the nearest stars, which grows with speed.
	Streak int
}

// DrawStars paints stars in three layers, of which the nearer move faster. They take only blank cells.
func DrawStars(g *cell.Grid, drift Drift) {
	layers := [...]struct {
		glyph             string
		ink               cell.Ink
		cellsEach, slower int
	}{
		{"·", cell.Ink{Tone: cell.Muted, Shade: cell.Dim}, 90, 6},
		{"·", cell.Ink{Tone: cell.Muted, Shade: cell.Glow}, 170, 3},
		{"•", cell.Ink{Tone: cell.Muted, Shade: cell.Full}, 330, 1},
	}
	length, breadth := g.Size()
	distance, streakGlyph := drift.Distance, "─"
	if drift.Downward {
		length, breadth, distance, streakGlyph = breadth, length, distance/2, "╎"
	}
	for depth, layer := range layers {
		streak := drift.Streak / layer.slower
		if drift.Downward {
			streak /= 2
		}
		if streak > 0 {
			layer.glyph = streakGlyph
		}
		for star := range length * breadth / layer.cellsEach {
			// Each star has its own fraction of a step, so a layer does not move in jerks.
			at := (Hash(star, depth)%(1000*length) + distance/layer.slower) / 1000
			across := Hash(star+at/length*977, depth+3) % breadth
			for tail := range min(streak, at%length) + 1 {
				x, y := at%length-tail, across
				if drift.Downward {
					x, y = y, x
				}
				if g.Row(y)[x].Span == 0 {
					g.PutInk(x, y, layer.glyph, layer.ink)
				}
			}
		}
	}
}

// Backdrop remembers a picture that never moves, and paints it again at the cost of a copy.
type Backdrop struct {
	picture cell.Grid
	scene   int
}

// SetScene tells which of several pictures is wanted. Another than the last is painted afresh.
func (b *Backdrop) SetScene(scene int) {
	if scene != b.scene {
		b.scene = scene
		b.picture.Reset(0, 0)
	}
}

// Draw fills a grid with the picture. It calls paint whenever the scene, the size or the theme has changed.
func (b *Backdrop) Draw(g *cell.Grid, paint func(*cell.Grid)) {
	width, height := g.Size()
	if oldWidth, oldHeight := b.picture.Size(); oldWidth != width || oldHeight != height || b.picture.Palette != g.Palette || b.picture.ASCII != g.ASCII {
		b.picture.Palette, b.picture.ASCII = g.Palette, g.ASCII
		b.picture.Reset(width, height)
		paint(&b.picture)
	}
	for y := range height {
		copy(g.Row(y), b.picture.Row(y))
	}
}

// Picture returns what was last painted. It has no cells before that.
func (b *Backdrop) Picture() *cell.Grid { return &b.picture }

// DrawSurround paints the sky around the stage, and leaves the stage with the clouds alone.
func DrawSurround(g *cell.Grid) {
	DrawStars(g, Drift{})
	stage := g.Stage()
	width, height := stage.Size()
	stage.Paint(0, 0, width, height, 0)
	DrawNebula(g)
}

// Panel returns the background that sets text off from the scenery, or none.
func Panel(g *cell.Grid) cell.Color {
	if g.Palette == nil {
		return 0
	}
	return g.Palette.Panel
}
