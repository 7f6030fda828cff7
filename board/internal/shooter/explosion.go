package shooter

import (
	"math"
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/internal/view"
	"typelane/engine/cell"
)

const (
	// An explosion has explosionFrames pictures of explosionStep ticks each. More would only cost the terminal bytes.
	explosionFrames = 8
	explosionStep   = 4
	explosionTicks  = explosionFrames * explosionStep
	pointsTicks     = 42
)

// The inks of a fire, from the hottest.
var (
	nightHeat = [...]cell.Ink{ink(cell.Warn, cell.Glow), ink(cell.Warn, cell.Full), ink(cell.Warn, cell.Dim), ink(cell.Bad, cell.Dim), ink(cell.Bad, cell.Faint)}
	dayHeat   = [...]cell.Ink{ink(cell.Warn, cell.Faint), ink(cell.Warn, cell.Dim), ink(cell.Warn, cell.Dim), ink(cell.Bad, cell.Dim), ink(cell.Bad, cell.Faint)}
)

// explosion is a fireball and its debris.
type explosion struct {
	// x is a column and y a half row.
	x, y int
	// radius is that of the fireball, in pixels.
	radius float64
	tone   cell.Style
	seed   int
}

// draw paints the explosion as it is after some ticks.
func (e explosion) draw(g *cell.Grid, age int) {
	if age < 0 || age >= explosionTicks {
		return
	}
	frame := age / explosionStep
	e.drawFireball(g, frame)
	if frame == 0 {
		return // the debris is still inside the fireball
	}
	left := 1 - float64(frame+1)/explosionFrames
	flown := 1 - left*left
	for piece := range 4 + int(3*e.radius) {
		luck := view.Hash(e.seed, piece)
		if frame > 3+luck%5 {
			continue
		}
		sin, cos := math.Sincos(float64(piece)*2.4 + float64(e.seed%7))
		distance := e.radius * flown * (1.3 + float64(luck%100)/55)
		color := ink([...]cell.Style{e.tone, cell.Warn}[piece%2], cell.Shade(min(1+frame/3, int(cell.Faint))))
		g.Pixel(e.x+int(math.Round(1.4*cos*distance)), e.y+int(math.Round(0.8*sin*distance)), color)
	}
}

// drawFireball paints a ball that swells, cools and burns out from the middle.
func (e explosion) drawFireball(g *cell.Grid, frame int) {
	const frames = 4
	if frame >= frames {
		return
	}
	outer := e.radius * [frames]float64{0.65, 1, 1.2, 1.35}[frame]
	hollow := [frames]float64{0, 0, 0.55, 0.82}[frame]
	heat := &nightHeat
	if g.Palette != nil && g.Palette.Light {
		heat = &dayHeat
	}
	for dy := -int(outer); dy <= int(outer); dy++ {
		for dx := -int(1.5 * outer); dx <= int(1.5*outer); dx++ {
			ragged := 0.85 + float64(view.Hash(e.seed+dx, dy)%30)/100
			u, v := float64(dx)/1.4, float64(dy)/0.9
			if out := math.Sqrt(u*u+v*v) / outer * ragged; out >= hollow && out < 1 {
				g.Pixel(e.x+dx, e.y+dy, heat[min(int(out*out*2.4+0.6*float64(frame)), len(heat)-1)])
			}
		}
	}
}

func (p *Picture) explosionOf(field *cell.Grid, e rules.Event) explosion {
	x, y := p.placeOf(field, e)
	return explosion{x + e.Width/2, 2 * y, 2.2 + float64(min(e.Width, 12))/7, crafts[e.Variety].tone, view.Hash(e.Entry, e.Along)}
}

func (p *Picture) drawExplosions(field *cell.Grid) {
	for miss := range p.Within(rules.Missed, explosionTicks) {
		blast := p.explosionOf(field, miss.Event)
		blast.radius, blast.tone = 5, cell.Bad
		if !p.falling {
			blast.x, _ = field.Size()
		}
		blast.draw(field, miss.Age)
	}
	for _, kind := range [...]rules.EventKind{rules.Destroyed, rules.Cleared} {
		for gone := range p.Within(kind, pointsTicks) {
			blast := p.explosionOf(field, gone.Event)
			blast.draw(field, gone.Age)
			if gone.Amount > 0 && gone.Age >= 3*explosionStep {
				p.drawPoints(field, blast.x, blast.y/2, gone.Amount, cell.Shade(2*gone.Age/(pointsTicks+12)+1))
			}
		}
	}
	p.drawShockwave(field)
	p.drawBossFall(field)
	p.drawFinale(field)
}

// drawPoints shows what a word has scored, unless another is too near.
func (p *Picture) drawPoints(field *cell.Grid, middle, y, points int, shade cell.Shade) {
	const margin = 2
	columns, _ := field.Size()
	text := "+" + strconv.Itoa(points)
	left := min(max(middle-len(text)/2, 0), columns-len(text))
	for i := range p.Rules.Words {
		w := &p.Rules.Words[i]
		if x, row, _ := p.locate(field, w); row == y && left < x+w.Width+margin && x < left+len(text)+margin {
			return
		}
	}
	field.PutInk(left, y, text, ink(cell.Warn, shade))
}

// drawShockwave paints a ring that spreads from a prize as it is won.
func (p *Picture) drawShockwave(field *cell.Grid) {
	const ticks, dots = 30, 48
	won, ok := p.Last(rules.PrizeWon, ticks)
	if !ok {
		return
	}
	middle, radius := p.explosionOf(field, won.Event), float64(4+won.Age/3*4)
	for dot := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(dot) / dots)
		field.Pixel(middle.x+int(cos*radius), middle.y+int(sin*radius), ink(prizes[won.Amount].tone, cell.Shade(1+3*won.Age/ticks)))
	}
}

// drawBursts paints the few sparks that stand for an explosion in calm effects.
func (p *Picture) drawBursts(field *cell.Grid) {
	for _, kind := range [...]rules.EventKind{rules.Destroyed, rules.Cleared} {
		for gone := range p.Within(kind, view.BurstTicks) {
			x, y := p.placeOf(field, gone.Event)
			frame := gone.Age / view.BurstFrame
			glyph, color := [...]string{"*", "+", "·"}[frame], ink(cell.Warn, [...]cell.Shade{cell.Glow, cell.Full, cell.Faint}[frame])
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
