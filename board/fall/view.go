package fall

import (
	"strconv"

	"typelane/board/arcade"
	"typelane/board/classic"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/board/view/shooter"
	"typelane/engine/cell"
)

func still(g *cell.Grid) { shooter.Still(g, true) }

// stretch returns where a word starts in a box with this many columns. Its middle keeps its place.
func stretch(column, width, columns int) int {
	return ((2*column+width)*columns/typing.Columns - width) / 2
}

// line returns the line of a box with this many on which a row is drawn, once the row has dropped that far. A tall box
// has several lines for a row, and passes through each.
func line(row, dropped, lines int) int {
	return (row*rowHeight + dropped) * lines / (typing.Rows * rowHeight)
}

// classicBoard shows a game under the classic rules.
type classicBoard struct{ *box }

func (g *box) NewView() game.View { return shooter.New(&g.Field, classicBoard{g}, nil, true) }

func (b classicBoard) Locate(at typing.Place, width, columns, lines int, live bool) (x, y, progress int) {
	dropped := rowHeight / 2
	if live {
		dropped = b.Dropped
	}
	return stretch(at.Along, width, columns), line(at.Row, dropped, lines), (at.Row*typing.Whole + typing.Rows - 1) / typing.Rows
}

func (b classicBoard) Wait(_, lines int) int {
	travel, arrival := b.speeds()
	wait := game.TicksUntil(rowHeight-b.Dropped, travel)
	for _, w := range b.Words {
		next := ((line(w.Row, b.Dropped, lines)+1)*typing.Rows*rowHeight + lines - 1) / lines
		wait = min(wait, game.TicksUntil(next-w.Row*rowHeight-b.Dropped, travel))
	}
	return b.UntilArrival(wait, arrival)
}

func (b classicBoard) LastStat() view.Stat {
	return view.Stat{Label: "LEVEL", Value: strconv.Itoa(classic.Level(b.rise()))}
}

func (b classicBoard) Caption() string { return b.Tempo.Pace }

// arcadeBoard shows a game under the arcade rules.
type arcadeBoard struct{ *arcade.Game }

func (shaft) NewView(g *arcade.Game) game.View {
	return shooter.New(&g.Field, arcadeBoard{g}, g, true)
}

func (arcadeBoard) Locate(at typing.Place, width, columns, lines int, _ bool) (x, y, progress int) {
	return stretch(at.Row, width, columns), at.Along * lines / typing.Whole, at.Along
}

func (b arcadeBoard) LastStat() view.Stat {
	return view.Stat{Label: "SHIELDS", Value: strconv.Itoa(b.Shields()), Style: cell.Info}
}

func (b arcadeBoard) Caption() string { return b.Pace }
