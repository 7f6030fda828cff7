package widget

import (
	"slices"
	"strings"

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

// Keyboard draws a heat map of a US layout. Keys that it lacks share a row beneath, the weakest first.
func Keyboard(a ui.Area, ranked []learn.Weakness) {
	const keyWidth, width = 4, 52
	rows := []string{"1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"}
	a = a.Columns(max(a.W-width, 0)/2, width+2)
	drawKey := func(x, y int, key string) {
		at := slices.IndexFunc(ranked, func(w learn.Weakness) bool { return w.Key == key })
		if at < 0 {
			a.Put(x+1, y, key, cell.Muted)
			return
		}
		h, style := heatOf(ranked[at].Cost), cell.Bold
		if h == heats[2] {
			style = h.style | cell.Bold | cell.Reverse
			a.Put(x, y, "[ ]", style)
		}
		a.Put(x+1, y, key, style)
		a.Put(x, y+1, h.bar, h.style)
	}
	for row, keys := range rows {
		for column, key := range keys {
			drawKey([...]int{0, 2, 3, 5}[row]+column*keyWidth, 2*row, string(key))
		}
	}
	others, layout := 0, " "+strings.Join(rows, "")
	for _, w := range ranked {
		if !strings.Contains(layout, w.Key) && others < width/keyWidth {
			drawKey(others*keyWidth, 2*len(rows), w.Key)
			others++
		}
	}
	x := 0
	for _, h := range heats {
		x = a.Put(a.Put(x, KeyboardHeight-1, h.bar, h.style)+1, KeyboardHeight-1, h.label, cell.Muted) + 3
	}
}
