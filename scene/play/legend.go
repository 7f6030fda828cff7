package play

import (
	"strings"

	"typelane/engine/ui"

	"typelane/engine/cell"
)

// prizes has the badges that marked words wear in an arcade game.
var prizes = [...]struct {
	badge, name, does string
	tone              cell.Style
}{
	{"<*>", "freeze", "stops them all", cell.Accent},
	{"(@)", "bomb", "blasts 3 words", cell.Special},
	{"[+]", "shield", "forgives a miss", cell.Info},
}

// prizeLegend returns two lines: the prizes side by side, and under each what it does.
func prizeLegend(width int) []ui.Line {
	column := min(width/len(prizes), 22)
	centered := func(line ...ui.Span) ui.Line {
		spare := column - ui.Line(line).Width()
		return append(append(ui.Line{{Text: strings.Repeat(" ", spare/2)}}, line...), ui.Span{Text: strings.Repeat(" ", spare-spare/2)})
	}
	var names, effects ui.Line
	for _, prize := range prizes {
		names = append(names, centered(
			ui.Span{Text: prize.badge, Style: prize.tone | cell.Bold | cell.Reverse},
			ui.Span{Text: " " + prize.name, Style: prize.tone | cell.Bold})...)
		effects = append(effects, centered(ui.Span{Text: prize.does, Style: cell.Muted})...)
	}
	return []ui.Line{names, effects}
}
