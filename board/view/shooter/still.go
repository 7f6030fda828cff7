package shooter

import (
	"typelane/board/arcade"
	"typelane/board/view"
	"typelane/engine/cell"
)

// Still paints a moment of a game whose words fall, or else fly.
func Still(g *cell.Grid, falling bool) {
	columns, rows := g.Size()
	if falling && g.Palette != nil {
		drawCity(g)
	} else {
		view.DrawNebula(g)
	}
	view.DrawStars(g, view.Drift{})
	words := [...]struct {
		text string
		kind arcade.Kind
		// x and y are in percent of the grid.
		x, y   int
		style  cell.Style
		target bool
	}{
		{"comet", arcade.Wingman, 22, 22, cell.Good, false},
		{"nova", arcade.Dart, 88, 22, cell.Good, false},
		{"orbit", arcade.Scout, 45, 52, cell.Warn, true},
		{"galaxy", arcade.Tank, 28, 88, cell.Good, false},
	}
	field := *g
	if !falling {
		field = g.Window(0, 0, columns-1, rows)
		for y := range rows {
			g.Put(columns-1, y, "┃", cell.Accent)
		}
	}
	for _, w := range words {
		if falling && w.y > 60 {
			continue
		}
		x, y := (columns-len(w.text)-4)*w.x/100, max(rows*w.y/100, 1)
		if shipWidth, _ := crafts[w.kind].flyer.Size(); falling {
			y = max(y, 2)
		} else {
			x = max(x, shipWidth+1)
		}
		drawShip(&field, x, y, len(w.text), &crafts[w.kind], crafts[w.kind].tone, falling)
		field.Paint(x-1, y, len(w.text)+2, 1, view.Panel(g))
		field.Put(x, y, w.text, w.style|cell.Bold)
		if w.target {
			way := pathTo(&field, x, y, len(w.text), falling)
			way.drawBolt(850)
			hulls[firstShip].draw(&field, &field, way.line, falling, nil)
			field.Put(x, y, w.text[:3], view.TypedStyle)
		}
	}
	view.Explosion{X: columns * 4 / 5, Y: rows * 3 / 2, Radius: 3, Tone: cell.Info, Seed: 1}.Draw(&field, view.ExplosionStep)
}
