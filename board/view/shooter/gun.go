package shooter

import (
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const (
	// The gun slides to a new word in slideTicks, and a shot is under way for shotTicks.
	slideTicks = 5
	shotTicks  = 8
	beamTicks  = 8
	sparkTicks = 4
)

// gun is where the player's gun points: at the word that was hit last.
type gun struct {
	from, to game.Event
	// since is when it began to move, and aims how many words it has turned to.
	since, aims int
}

func (g *gun) aim(at game.Event, now int) {
	if g.aims == 0 || at.Entry != g.to.Entry {
		g.from, g.since = g.to, now
		g.aims++
	}
	g.to = at
}

// lineOfFire returns the column of the middle of a falling word, or the row of a flying one.
func (p *Picture) lineOfFire(field *cell.Grid, e game.Event) int {
	x, y := p.placeOf(field, e)
	if p.falling {
		return x + e.Width/2
	}
	return y
}

// gunPlace returns the gun's column in Fall, and its row in Fly.
func (p actionLayer) gunPlace(field *cell.Grid) int {
	columns, rows := field.Size()
	from := rows / 2
	if p.falling {
		from = columns / 2
	}
	if p.gun.aims == 0 || !p.Full() {
		return from
	}
	if p.gun.aims > 1 {
		from = p.lineOfFire(field, p.gun.from)
	}
	to, left := p.lineOfFire(field, p.gun.to), max(slideTicks-(p.Now()-p.gun.since)-1, 0)
	return to + (from-to)*left*left/(slideTicks*slideTicks)
}

// path is the straight way from the gun to a word.
type path struct {
	field   *cell.Grid
	falling bool
	// line is the row or the column that it runs along, from the edge of the field back to end.
	line, edge, end int
}

func pathTo(field *cell.Grid, x, y, width int, falling bool) path {
	columns, rows := field.Size()
	if falling {
		return path{field, true, x + width/2, rows - 3, y + 1}
	}
	return path{field, false, y, columns - 1, x + width + 1}
}

// draw paints the cells of the path from one distance to another, counted from the gun. The glyph across is for Fly, and
// upward for Fall.
func (way path) draw(from, to int, across, upward string, ink cell.Ink) {
	for at := way.edge - max(from, 0); at >= max(way.edge-to, way.end); at-- {
		if way.falling {
			way.field.PutInk(way.line, at, upward, ink)
		} else {
			way.field.PutInk(at, way.line, across, ink)
		}
	}
}

// drawBolt paints a shot that has come some thousandths of the way.
func (way path) drawBolt(thousandths int) {
	head, size := (way.edge-way.end)*thousandths/1000, 3
	if way.falling {
		size = 1
	}
	way.draw(head-2*size+1, head-size, "─", "╎", view.Decor(cell.Accent, cell.Dim))
	way.draw(head-size+1, head, "━", "┃", view.Decor(cell.Accent, cell.Glow))
}

// drawShots paints a bolt for each right key, and a beam for the key that ends a word.
func (p actionLayer) drawShots(field *cell.Grid) {
	for cleared := range p.Within(game.Cleared, beamTicks) {
		x, y := p.placeOf(field, cleared.Event)
		way := pathTo(field, x, y, cleared.Width, p.falling)
		// The beam leaves the gun first, and so seems to run into the word.
		way.draw((way.edge-way.end)*cleared.Age/beamTicks, way.edge, "━", "┃", view.Decor(cell.Accent, cell.Full))
	}
	for hit := range p.Within(game.Hit, shotTicks+sparkTicks) {
		for _, w := range p.words {
			if w.Entry != hit.Entry || w.Row != hit.Row {
				continue
			}
			if way := pathTo(field, w.x, w.y, w.Width, p.falling); hit.Age < shotTicks {
				way.drawBolt(1000 * (hit.Age + 1) / shotTicks)
			} else {
				way.drawSpark(hit.Amount)
			}
		}
	}
}

// drawSpark paints the splash of a shot that has arrived.
func (way path) drawSpark(variety int) {
	for side := -1; side <= 1; side += 2 {
		out := 1 + view.Hash(variety, side)%2
		if way.falling {
			way.field.Pixel(way.line+side*out, 2*way.end+out, view.Decor(cell.Warn, cell.Full))
		} else {
			way.field.Pixel(way.end+out, 2*way.line+side*out+(side+1)/2, view.Decor(cell.Warn, cell.Full))
		}
	}
}
