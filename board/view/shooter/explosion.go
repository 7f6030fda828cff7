package shooter

import (
	"math"
	"strconv"

	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const pointsTicks = 42

func (p actionLayer) explosionOf(field *cell.Grid, e game.Event) view.Explosion {
	x, y := p.placeOf(field, e)
	return view.Explosion{X: x + e.Width/2, Y: 2 * y, Radius: 2.2 + float64(min(e.Width, 12))/7, Tone: crafts[e.Variety].tone, Seed: view.Hash(e.Entry, e.Along)}
}

func (p actionLayer) drawExplosions(field *cell.Grid) {
	for miss := range p.Within(game.Missed, view.ExplosionTicks) {
		blast := p.explosionOf(field, miss.Event)
		blast.Radius, blast.Tone = 5, cell.Bad
		if !p.falling {
			blast.X, _ = field.Size()
		}
		blast.Draw(field, miss.Age)
	}
	for _, kind := range [...]game.EventKind{game.Destroyed, game.Cleared} {
		for gone := range p.Within(kind, pointsTicks) {
			if p.wasDeflected(gone) {
				continue
			}
			blast := p.explosionOf(field, gone.Event)
			blast.Draw(field, gone.Age)
			if gone.Amount > 0 && gone.Age >= 3*view.ExplosionStep {
				p.drawPoints(field, blast.X, blast.Y/2, gone.Amount, cell.Shade(2*gone.Age/(pointsTicks+12)+1))
			}
		}
	}
	p.drawShockwave(field)
	p.drawBossFall(field)
	p.drawFinale(field)
}

// drawPoints shows what a word has scored, unless another is too near.
func (p actionLayer) drawPoints(field *cell.Grid, middle, y, points int, shade cell.Shade) {
	columns, _ := field.Size()
	text := "+" + strconv.Itoa(points)
	left := min(max(middle-len(text)/2, 0), columns-len(text))
	if !p.nearWord(left, y, len(text), nil) {
		field.PutInk(left, y, text, view.Decor(cell.Warn, shade))
	}
}

// drawShockwave paints a ring that spreads from a prize as it is won.
func (p actionLayer) drawShockwave(field *cell.Grid) {
	const ticks, dots = 30, 48
	won, ok := p.Last(game.PrizeWon, ticks)
	if !ok {
		return
	}
	middle, radius := p.explosionOf(field, won.Event), float64(4+won.Age/3*4)
	for dot := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(dot) / dots)
		field.Pixel(middle.X+int(cos*radius), middle.Y+int(sin*radius), view.Decor(Prizes[won.Amount].Tone, cell.Shade(1+3*won.Age/ticks)))
	}
}

// drawBursts paints the few sparks that stand for an explosion in calm effects.
func (p actionLayer) drawBursts(field *cell.Grid) {
	for _, kind := range [...]game.EventKind{game.Destroyed, game.Cleared} {
		for gone := range p.Within(kind, view.BurstTicks) {
			if p.wasDeflected(gone) {
				continue
			}
			x, y := p.placeOf(field, gone.Event)
			frame := gone.Age / view.BurstFrame
			glyph, color := [...]string{"*", "+", "·"}[frame], view.Decor(cell.Warn, [...]cell.Shade{cell.Glow, cell.Full, cell.Faint}[frame])
			middle, reach := x+gone.Width/2, max(gone.Width/2, 3)+2*frame
			for side := -1; side <= 1; side += 2 {
				field.PutInk(middle+side*reach, y, glyph, color)
				field.PutInk(middle+side*reach/2, y-1, glyph, color)
				field.PutInk(middle+side*reach/2, y+1, glyph, color)
			}
			if gone.Amount > 0 {
				p.drawPoints(field, middle, y, gone.Amount, cell.Full)
			}
		}
	}
}
