package widget

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"typelane/board/keyboard"
	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/engine/ui"
)

// KeyboardHeight is the rows that Keyboard takes.
const KeyboardHeight = 11

type heat struct {
	label, bar string
	style      cell.Style
}

// heats go from cold to hot. The bars differ in shape as well as colour, so the map reads without colour.
var heats = [...]heat{
	{"quick", "▔▔▔", cell.Good},
	{"average", "▀▀▀", cell.Warn},
	{"weak", "███", cell.Bad},
}

func heatOf(cost int) heat {
	switch {
	case cost >= learn.WeakCost:
		return heats[2]
	case cost >= 98:
		return heats[1]
	}
	return heats[0]
}

// Keyboard draws a heat map of a layout, on which a key is as hot as the weakest of its characters. Characters that have
// no key of their own share a row beneath, the weakest first.
func Keyboard(a ui.Area, layout *keyboard.Layout, ranked []learn.Weakness) {
	const pitch, width = 4, 57
	a = a.Middle(width, a.H)
	weakest, others := map[keyboard.Key]learn.Weakness{}, 0
	for _, w := range ranked {
		r, _ := utf8.DecodeRuneInString(w.Key)
		strokes := layout.Strokes(r)
		switch {
		case len(strokes) == 1:
			weakest[strokes[0].Key] = cmp.Or(weakest[strokes[0].Key], w)
		case others < width/pitch:
			drawHeat(a.Columns(others*pitch, 3), 2*len(layout.Rows), w)
			others++
		}
	}
	for _, key := range slices.Concat(layout.Rows[:]...) {
		// On the smallest screen, the last key of the longest row must close up to its neighbour.
		keycap := a.Columns(min(key.Offset, a.W-3), 3)
		w, timed := weakest[key]
		if w.Cost < learn.WeakCost {
			w.Key = string(key.Base)
		}
		if timed {
			drawHeat(keycap, 2*key.Row, w)
		} else {
			keycap.Put(1, 2*key.Row, w.Key, cell.Muted)
		}
	}
	x := 0
	for _, h := range heats {
		x = a.Put(a.Put(x, KeyboardHeight-1, h.bar, h.style)+1, KeyboardHeight-1, h.label, cell.Muted) + 3
	}
}

func drawHeat(keycap ui.Area, y int, w learn.Weakness) {
	h, style := heatOf(w.Cost), cell.Bold
	if w.Cost >= learn.WeakCost {
		style = h.style | cell.Bold | cell.Reverse
		keycap.Put(0, y, "[ ]", style)
	}
	keycap.Put(1, y, w.Key, style)
	keycap.Put(0, y+1, h.bar, h.style)
}
