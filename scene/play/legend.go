package play

import (
	"strings"

	"typelane/board/view/shooter"
	"typelane/engine/cell"
	"typelane/engine/ui"
)

// prizeLegend returns two lines: the prizes side by side, and under each what it does.
func prizeLegend(width int) []ui.Line {
	prizes := shooter.Prizes[1:]
	column := min(width/len(prizes), 22)
	centered := func(line ...ui.Span) ui.Line {
		spare := column - ui.Line(line).Width()
		return append(append(ui.Line{{Text: strings.Repeat(" ", spare/2)}}, line...), ui.Span{Text: strings.Repeat(" ", spare-spare/2)})
	}
	var names, effects ui.Line
	for _, prize := range prizes {
		names = append(names, centered(
			ui.Span{Text: prize.Badge, Style: prize.Tone | cell.Bold | cell.Reverse},
			ui.Span{Text: " " + strings.ToLower(prize.Name), Style: prize.Tone | cell.Bold})...)
		effects = append(effects, centered(ui.Span{Text: prize.Effect, Style: cell.Muted})...)
	}
	return []ui.Line{names, effects}
}
