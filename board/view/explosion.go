package view

import (
	"math"

	"typelane/engine/cell"
)

// An explosion has explosionFrames pictures of ExplosionStep ticks each. More would only cost the terminal bytes.
const (
	explosionFrames = 8
	ExplosionStep   = 4
	ExplosionTicks  = explosionFrames * ExplosionStep
)

// Decor returns an ink for something that only decorates.
func Decor(tone cell.Style, shade cell.Shade) cell.Ink {
	return cell.Ink{Tone: tone | cell.Decor, Shade: shade}
}

// The inks of a fire, from the hottest.
var (
	nightHeat = [...]cell.Ink{Decor(cell.Warn, cell.Glow), Decor(cell.Warn, cell.Full), Decor(cell.Warn, cell.Dim), Decor(cell.Bad, cell.Dim), Decor(cell.Bad, cell.Faint)}
	dayHeat   = [...]cell.Ink{Decor(cell.Warn, cell.Faint), Decor(cell.Warn, cell.Dim), Decor(cell.Warn, cell.Dim), Decor(cell.Bad, cell.Dim), Decor(cell.Bad, cell.Faint)}
)

// Explosion is a fireball and its debris.
type Explosion struct {
	// X is a column and Y a half row.
	X, Y int
	// Radius is that of the fireball, in pixels.
	Radius float64
	Tone   cell.Style
	Seed   int
}

// Draw paints the explosion as it is after some ticks.
func (e Explosion) Draw(g *cell.Grid, age int) {
	if age < 0 || age >= ExplosionTicks {
		return
	}
	frame := age / ExplosionStep
	e.drawFireball(g, frame)
	if frame == 0 {
		// The debris is still inside the fireball.
		return
	}
	left := 1 - float64(frame+1)/explosionFrames
	flown := 1 - left*left
	for piece := range 4 + int(3*e.Radius) {
		luck := Hash(e.Seed, piece)
		if frame > 3+luck%5 {
			continue
		}
		sin, cos := math.Sincos(float64(piece)*2.4 + float64(e.Seed%7))
		distance := e.Radius * flown * (1.3 + float64(luck%100)/55)
		color := Decor([...]cell.Style{e.Tone, cell.Warn}[piece%2], cell.Shade(min(1+frame/3, int(cell.Faint))))
		g.Pixel(e.X+int(math.Round(1.4*cos*distance)), e.Y+int(math.Round(0.8*sin*distance)), color)
	}
}

// drawFireball paints a ball that swells, cools and burns out from the middle.
func (e Explosion) drawFireball(g *cell.Grid, frame int) {
	const frames = 4
	if frame >= frames {
		return
	}
	outer := e.Radius * [frames]float64{0.65, 1, 1.2, 1.35}[frame]
	hollow := [frames]float64{0, 0, 0.55, 0.82}[frame]
	heat := &nightHeat
	if g.Palette != nil && g.Palette.Light {
		heat = &dayHeat
	}
	for dy := -int(outer); dy <= int(outer); dy++ {
		for dx := -int(1.5 * outer); dx <= int(1.5*outer); dx++ {
			ragged := 0.85 + float64(Hash(e.Seed+dx, dy)%30)/100
			u, v := float64(dx)/1.4, float64(dy)/0.9
			if out := math.Sqrt(u*u+v*v) / outer * ragged; out >= hollow && out < 1 {
				g.Pixel(e.X+dx, e.Y+dy, heat[min(int(out*out*2.4+0.6*float64(frame)), len(heat)-1)])
			}
		}
	}
}
