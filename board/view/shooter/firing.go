package shooter

import (
	"math"
	"strings"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const arcTicks, ringTicks = 21, 24

// drawArcs paints what an upgrade does as it fires. A weapon's arcs run from the answered word to those that went in the
// same tick, and any other upgrade sends out a ring.
func (p actionLayer) drawArcs(field *cell.Grid) {
	for fired := range p.Within(game.Fired, arcTicks) {
		u := p.arcade.Fittings[fired.Amount].Upgrade
		x, y := p.placeOf(field, fired.Event)
		x += fired.Width / 2
		if u.Blueprint().Family != arcade.Weapon {
			drawRing(field, x, 2*y, toneOf(u), fired.Age)
			continue
		}
		for gone := range p.Within(game.Destroyed, fired.Age+1) {
			if toX, toY := p.placeOf(field, gone.Event); gone.Age == fired.Age {
				drawArc(field, x, 2*y, toX+gone.Width/2, 2*toY, view.Decor(toneOf(u), cell.Shade((3*fired.Age+arcTicks/2)/arcTicks)))
			}
		}
	}
}

// drawArc paints a jagged line of pixels between two points, each a column and a half row.
func drawArc(field *cell.Grid, fromX, fromY, toX, toY int, ink cell.Ink) {
	const legLength, sway = 7, 2
	dx, dy := float64(toX-fromX), float64(toY-fromY)
	length := max(math.Hypot(dx, dy), 1)
	legs := max(math.Round(length/legLength), 1)
	for step := 0.0; step <= length; step += 0.7 {
		// The line swings to one side and the other, and is back in the middle at the end of each leg.
		leg, part := math.Modf(step / length * legs)
		aside := sway * (1 - math.Abs(2*part-1)) * float64(1-int(leg)%2*2)
		field.Pixel(fromX+int(math.Round((dx*step-dy*aside)/length)), fromY+int(math.Round((dy*step+dx*aside)/length)), ink)
	}
}

// drawRing paints a ring that has spread for some ticks from a column and a half row.
func drawRing(g *cell.Grid, x, y int, tone cell.Style, age int) {
	const dots = 28
	radius := float64(4 + age/3)
	for dot := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(dot) / dots)
		g.Pixel(x+int(math.Round(1.2*cos*radius)), y+int(math.Round(sin*radius)), view.Decor(tone, cell.Shade(4*age/ringTicks)))
	}
}

// drawRefit paints a ring round the ship as it gets an upgrade.
func (p actionLayer) drawRefit(field, front *cell.Grid) {
	fitted, ok := p.Last(game.Upgraded, ringTicks)
	if !ok {
		return
	}
	tone := toneOf(p.arcade.Fittings[fitted.Amount].Upgrade)
	if columns, rows := field.Size(); p.falling {
		drawRing(field, p.gunPlace(field), 2*rows-2, tone, fitted.Age)
	} else {
		drawRing(front, columns+2, 2*p.gunPlace(field), tone, fitted.Age)
	}
}

// drawFiredNames names each upgrade that has just fired, on a row near the word that set it off where no word is close.
func (p actionLayer) drawFiredNames(field *cell.Grid) {
	columns, rows := field.Size()
	used := -1
	for fired := range p.Within(game.Fired, firedTicks) {
		u := p.arcade.Fittings[fired.Amount].Upgrade
		text := " " + strings.ToUpper(string(u)) + "! "
		x, y := p.placeOf(field, fired.Event)
		x = min(max(x+(fired.Width-len(text))/2, 0), columns-len(text))
		for _, row := range [...]int{y - 1, y + 1, y - 2, y + 2} {
			crowded := p.nearWord(x, row-1, len(text), nil) || p.nearWord(x, row, len(text), nil) || p.nearWord(x, row+1, len(text), nil)
			if !crowded && row != used && game.Within(row, 0, rows-1) {
				field.Paint(x, row, len(text), 1, p.plate(field))
				field.Put(x, row, text, toneOf(u)|cell.Bold|cell.Reverse)
				used = row
				break
			}
		}
	}
}
