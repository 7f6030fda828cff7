package shooter

import (
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const joltTicks = 24

// drawWall paints the edge at which words are lost: Fly's wall, or Fall's floor with its shields.
func (p *Picture) drawWall(front *cell.Grid, columns, rows int) {
	style := p.wallStyle()
	miss, jolted := p.Last(game.Missed, joltTicks)
	jolted = jolted && p.Full()
	field := front.Window(0, 0, columns, rows)
	impact := p.lineOfFire(&field, miss.Event)
	// A ripple runs out along the wall from where it was struck.
	bent := func(at, speed int) bool {
		return jolted && game.Within(miss.Age*speed/2-max(at-impact, impact-at), 0, 2*speed)
	}
	shields := 0
	if p.arcade != nil {
		shields = p.arcade.Shields()
	}
	if p.falling {
		front.Fill(0, rows, columns, "━", style)
		if shields > 0 {
			front.Fill(0, rows-1, columns, [...]string{"╌", "═"}[min(shields, 2)-1], cell.Info|cell.Bold)
		}
		for x := 0; jolted && x < columns; x++ {
			if bent(x, 4) {
				front.Pixel(x, 2*rows-1, view.Decor(cell.Bad, cell.Full))
			}
		}
		return
	}
	for y := range rows {
		front.Put(columns, y, "┃", style)
		switch {
		case bent(y, 1):
			front.Put(columns-1, y, "▐", cell.Bad)
		case shields > 0:
			front.Put(columns-1, y, [...]string{"╎", "║"}[min(shields, 2)-1], cell.Info|cell.Bold)
		}
	}
}

// wallStyle shows how many misses an arcade wall can still take.
func (p *Picture) wallStyle() cell.Style {
	style := p.Wall()
	if g := p.arcade; g != nil && style == cell.Bad && g.Limit > 1 {
		style = view.Urgency(max(g.Lost, 0)+g.Limit/4, g.Limit+g.Limit/4)
		if style == cell.Good {
			return cell.Accent
		}
	}
	return style
}
