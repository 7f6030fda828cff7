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

// prizeList is the legend for a small screen, with each prize before what it does.
func prizeList(width int) []ui.Line {
	var items []ui.Line
	for _, prize := range shooter.Prizes[1:] {
		items = append(items, ui.Line{{Text: prize.Badge, Style: prize.Tone | cell.Bold | cell.Reverse}, {Text: " " + prize.Effect, Style: prize.Tone}})
	}
	return ui.Flow(items, width)
}
