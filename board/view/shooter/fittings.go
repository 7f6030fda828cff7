package shooter

import (
	"strings"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const (
	// lineRoom is kept for the typed line, so that the readout holds still while a usual word is typed.
	lineRoom = 18
	// An upgrade is lit in the readout for firedTicks after it has fired, and for fittedTicks after it was chosen.
	firedTicks, fittedTicks = 40, 3 * game.TicksPerSecond
)

// readoutForm is how much room an upgrade gets in the readout: for the letters of its name, and for its charge.
type readoutForm struct{ letters, gauge int }

// readoutForms has the roomiest first.
var readoutForms = [...]readoutForm{{6, 5}, {6, 1}, {3, 1}, {1, 1}}

// gaugeOf returns the length of an upgrade's gauge. One that a single word fires has no charge to show.
func (form readoutForm) gaugeOf(f *arcade.Fitting) int {
	if f.Need <= 1 {
		return 0
	}
	return min(f.Need, form.gauge)
}

// width returns the columns of an upgrade, with the gap before it.
func (form readoutForm) width(f *arcade.Fitting) int {
	width := 1 + min(len(f.Upgrade), form.letters) + form.gaugeOf(f)
	if f.Letter != 0 {
		width += 1 + cell.Width(string(f.Letter))
	}
	if form.gauge > 1 {
		width += 1 + min(form.gaugeOf(f), 1)
	}
	return width
}

// drawFittings lists the upgrades at the end of the typed line's row, where no word ever is. Those that the line or its
// cue would reach are left out.
func (p *Picture) drawFittings(stage *cell.Grid) {
	if p.arcade == nil || len(p.arcade.Fittings) == 0 {
		return
	}
	fittings := p.arcade.Fittings
	width, height := stage.Size()
	var form readoutForm
	var x int
	for _, form = range readoutForms {
		x = width - 1
		for i := range fittings {
			x -= form.width(&fittings[i])
		}
		if x >= lineRoom {
			break
		}
	}
	taken := len("> ") + 2 + cell.Width(string(p.State.Line))
	if _, cue := p.Cue(); cue != "" {
		taken += len(cue) + 4
	}
	for i := range fittings {
		if x >= taken {
			form.draw(stage, x+1, height-2, &fittings[i], p.isLit(i))
		}
		x += form.width(&fittings[i])
	}
}

// isLit reports whether one of the ship's upgrades has just been chosen, or has just fired.
func (p *Picture) isLit(fitting int) bool {
	for fired := range p.Within(game.Fired, firedTicks) {
		if fired.Amount == fitting {
			return true
		}
	}
	fitted, ok := p.Last(game.Upgraded, fittedTicks)
	return ok && fitted.Amount == fitting
}

// draw paints an upgrade's name, its letter and its charge.
func (form readoutForm) draw(stage *cell.Grid, x, y int, f *arcade.Fitting, lit bool) {
	tone := toneOf(f.Upgrade)
	style := tone
	if lit {
		style |= cell.Bold | cell.Reverse
	}
	if form.gauge > 1 {
		x++
	}
	x = stage.Put(x, y, strings.ToUpper(string(f.Upgrade[:min(len(f.Upgrade), form.letters)])), style)
	if f.Letter != 0 {
		x = stage.Put(stage.Put(x, y, ":", cell.Muted), y, string(f.Letter), cell.Bold|cell.Underline)
	}
	switch length := form.gaugeOf(f); {
	case length == 0:
	case form.gauge > 1:
		view.DrawBar(stage, x+1, y, "■", length*f.Charge/f.Need, length, tone)
	default:
		levels := [...]string{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
		stage.Put(x, y, levels[(len(levels)-1)*min(f.Charge, f.Need)/f.Need], tone)
	}
}
