package widget

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/board/keyboard"
	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/engine/ui"
)

type heat struct {
	label, bar string
	style      cell.Style
}

// heats go from cold to hot. The bars differ in shape as well as colour, so the map reads without colour.
var heats = [...]heat{
	{"quick", "▔", cell.Good},
	{"average", "▀", cell.Warn},
	{"weak", "█", cell.Bad},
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
// no key of their own share a row beneath, the weakest first. It returns the rows that it takes.
func Keyboard(a ui.Area, layout *keyboard.Layout, ranked []learn.Weakness) int {
	const fullWidth, fullHeight = 56, 11
	pitch, rowPitch := 4, 2
	if a.W < fullWidth {
		pitch = 2
	}
	if a.H < fullHeight {
		rowPitch = 1
	}
	width, legendRow := 14*pitch+1, (len(layout.Rows)+1)*rowPitch
	a = a.Middle(width, a.H)
	// On the smallest screen, the last key of the longest row must close up to its neighbour.
	keycapAt := func(x, row int) ui.Area {
		_, below := a.Columns(min(x, a.W-pitch+1), pitch-1).Cut(row * rowPitch)
		return below.Top(rowPitch)
	}
	weakest, others := map[keyboard.Key]learn.Weakness{}, 0
	for _, w := range ranked {
		r, _ := utf8.DecodeRuneInString(w.Key)
		strokes := layout.Strokes(r)
		switch {
		case len(strokes) == 1:
			weakest[strokes[0].Key] = cmp.Or(weakest[strokes[0].Key], w)
		case others < width/pitch:
			drawHeat(keycapAt(others*pitch, len(layout.Rows)), w)
			others++
		}
	}
	for _, key := range slices.Concat(layout.Rows[:]...) {
		keycap := keycapAt(key.Offset*pitch/4, key.Row)
		w, timed := weakest[key]
		if w.Cost < learn.WeakCost {
			w.Key = string(key.Base)
		}
		if timed {
			drawHeat(keycap, w)
		} else {
			keycap.Put(keycap.W/2, 0, w.Key, cell.Muted)
		}
	}
	x := 0
	for _, h := range heats {
		x = a.Put(a.Put(x, legendRow, strings.Repeat(h.bar, pitch-1), h.style)+1, legendRow, h.label, cell.Muted) + pitch - 1
	}
	return legendRow + 1
}

// drawHeat colours the letter itself if the key has no row for a bar.
func drawHeat(keycap ui.Area, w learn.Weakness) {
	h, style := heatOf(w.Cost), cell.Bold
	if keycap.H == 1 {
		style |= h.style
	}
	if w.Cost >= learn.WeakCost {
		style = h.style | cell.Bold | cell.Reverse
		keycap.Put(0, 0, "[ ]", style)
	}
	keycap.Put(keycap.W/2, 0, w.Key, style)
	keycap.Put(0, 1, strings.Repeat(h.bar, keycap.W), h.style)
}
