package shooter

import (
	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

// A mark stands on both sides of a word, beyond its margin, and tells a rule. Marks are drawn at every level of effects.
type mark struct {
	before, after string
	style         cell.Style
}

// markOf returns the shield of a word that is guarded, or the arrows of one that should go first, or else no mark.
func (p *Picture) markOf(w placed) mark {
	const target = cell.Warn | cell.Bold
	switch g := p.arcade; {
	case g == nil:
	case w.Guarded && w.progress >= arcade.Red:
		return mark{"((", "))", cell.Bad}
	case w.Guarded:
		return mark{"((", "))", crafts[arcade.Warden].tone}
	case g.IsWeakSpot(w.Word):
		return mark{">>", "<< ×2", target}
	case arcade.Kind(w.Kind) == arcade.Warden, arcade.Kind(w.Kind) == arcade.Carried && g.Place() == arcade.Storm:
		return mark{">>", "<<", target}
	}
	return mark{}
}

func (p wordLayer) drawMarks(field *cell.Grid) {
	for _, w := range p.words {
		if m := p.markOf(w); m.before != "" {
			left := w.x - 1 - len(m.before)
			field.Paint(left, w.y, len(m.before)+w.Width+2+cell.Width(m.after), 1, p.plate(field))
			field.Put(left, w.y, m.before, m.style)
			field.Put(w.x+w.Width+1, w.y, m.after, m.style)
		}
	}
}

// drawGuardTethers joins each guarded word to the warden, across the board and then along it.
func (p wordLayer) drawGuardTethers(field *cell.Grid) {
	ink := view.Decor(crafts[arcade.Warden].tone, cell.Full)
	for _, warden := range p.words {
		if arcade.Kind(warden.Kind) != arcade.Warden {
			continue
		}
		for _, w := range p.words {
			if !w.Guarded {
				continue
			}
			from, to := warden.x+warden.Width/2, w.x+w.Width/2
			column, row := from, w.y
			if p.falling {
				column, row = to, warden.y
			}
			drawUpright(field, column, warden.y, w.y, "╎", ink)
			drawLevel(field, from, to, row, "╌", ink)
		}
	}
}

// drawLevel draws a line between two columns, and drawUpright one between two rows. Both include their ends.
func drawLevel(field *cell.Grid, from, to, y int, glyph string, ink cell.Ink) {
	for x := min(from, to); x <= max(from, to); x++ {
		field.PutInk(x, y, glyph, ink)
	}
}

func drawUpright(field *cell.Grid, x, from, to int, glyph string, ink cell.Ink) {
	for y := min(from, to); y <= max(from, to); y++ {
		field.PutInk(x, y, glyph, ink)
	}
}

const deflectionTicks = 48

// drawDeflections paints the answers that have bounced off a shield.
func (p wordLayer) drawDeflections(field *cell.Grid) {
	const bounceTicks = 24
	_, rows := field.Size()
	for bounce := range p.Within(game.Deflected, deflectionTicks) {
		x, y := p.placeOf(field, bounce.Event)
		for step := max(bounce.Age/2-3, 0); p.Full() && bounce.Age < bounceTicks && step <= bounce.Age/2; step++ {
			for side := -1; side <= 1; side += 2 {
				if ink := view.Decor(cell.Accent, cell.Glow); p.falling {
					field.Pixel(x+bounce.Width/2+side*(5+step), 2*y+3+step, ink)
				} else {
					field.Pixel(x+bounce.Width+4+2*step, 2*y+side*step, ink)
				}
			}
		}
		// A falling word would soon cover a label below it.
		row := y + 1
		if row >= rows || p.falling && y > 0 {
			row = y - 1
		}
		drawTag(field, x+bounce.Width/2, row, " BLOCKED ", crafts[arcade.Warden].tone)
	}
}

// drawTag paints a few capitals on a bar around a column, wholly in view.
func drawTag(field *cell.Grid, middle, y int, text string, tone cell.Style) {
	columns, _ := field.Size()
	left := min(max(middle-len(text)/2, 0), columns-len(text))
	field.Paint(left, y, len(text), 1, 0)
	field.Put(left, y, text, tone|cell.Bold|cell.Reverse)
}

// wasDeflected reports whether a word that has gone only bounced off its shield.
func (p actionLayer) wasDeflected(gone view.Effect) bool {
	for bounce := range p.Within(game.Deflected, gone.Age+1) {
		if bounce.Age == gone.Age && bounce.Entry == gone.Entry {
			return true
		}
	}
	return false
}
