package scene

import (
	"strings"

	"typelane/engine/cell"
	"typelane/scene/internal/widget"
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
func prizeLegend(width int) []widget.Line {
	column := min(width/len(prizes), 22)
	centered := func(line ...widget.Span) widget.Line {
		spare := column - widget.Line(line).Width()
		return append(append(widget.Line{{Text: strings.Repeat(" ", spare/2)}}, line...), widget.Span{Text: strings.Repeat(" ", spare-spare/2)})
	}
	var names, effects widget.Line
	for _, prize := range prizes {
		names = append(names, centered(
			widget.Span{Text: prize.badge, Style: prize.tone | cell.Bold | cell.Reverse},
			widget.Span{Text: " " + prize.name, Style: prize.tone | cell.Bold})...)
		effects = append(effects, centered(widget.Span{Text: prize.does, Style: cell.Muted})...)
	}
	return []widget.Line{names, effects}
}
