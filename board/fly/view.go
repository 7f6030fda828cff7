package fly

import (
	"strconv"
	"strings"

	"typelane/board/arcade"
	"typelane/board/classic"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/board/view/shooter"
	"typelane/engine/cell"
)

func still(g *cell.Grid) { shooter.Still(g, false) }

func locate(at typing.Place, width, columns, rows int) (x, y, progress int) {
	return column(at.Along, width, columns), (2*at.Row + 1) * rows / (2 * typing.Rows), at.Along
}

func missesStat(lost, limit int) view.Stat {
	stat := view.Stat{Label: "MISSES", Value: strconv.Itoa(lost) + "/" + strconv.Itoa(limit)}
	if lost > 0 {
		stat.Style = view.Urgency(lost+limit, 2*limit)
	}
	return stat
}

// classicBoard shows a game under the classic rules. All its words move at the same moment, which spares frames.
type classicBoard struct{ *flight }

func (g *flight) NewView() game.View { return shooter.New(&g.Field, classicBoard{g}, nil, false) }

// frame returns how far the words have flown since they last moved on a board this wide, and how far is left until
// they move again.
func (b classicBoard) frame(columns int) (since, until int) {
	at := func(column int) int { return (column*typing.Whole + columns - 1) / columns }
	column := b.Flown * columns / typing.Whole
	return b.Flown - at(column), at(column+1) - b.Flown
}

func (b classicBoard) Locate(at typing.Place, width, columns, rows int, live bool) (x, y, progress int) {
	if live {
		since, _ := b.frame(columns)
		at.Along -= since
	}
	at.Along = min(max(at.Along, 0), typing.Whole-1)
	return locate(at, width, columns, rows)
}

func (b classicBoard) Wait(columns, _ int) int {
	travel, arrival := b.speeds()
	_, until := b.frame(columns)
	wait := game.TicksUntil(until, travel)
	if len(b.Words) > 0 {
		wait = min(wait, game.TicksUntil(typing.Whole-b.Words[0].Along, travel))
	}
	return b.UntilArrival(wait, arrival)
}

func (b classicBoard) LastStat() view.Stat {
	return missesStat(len(b.Missed), b.Limit)
}

func (b classicBoard) Caption() string {
	if rise := b.rise(); rise > 0 {
		return b.Tempo.Pace + " · level " + strconv.Itoa(classic.Level(rise))
	}
	return b.Tempo.Pace
}

// arcadeBoard shows a game under the arcade rules.
type arcadeBoard struct{ *arcade.Game }

func (lanes) NewView(g *arcade.Game) game.View {
	return shooter.New(&g.Field, arcadeBoard{g}, g, false)
}

func (arcadeBoard) Locate(at typing.Place, width, columns, rows int, _ bool) (x, y, progress int) {
	return locate(at, width, columns, rows)
}

func (b arcadeBoard) LastStat() view.Stat {
	stat := missesStat(max(b.Lost, 0), b.Limit)
	if b.Shields() > 0 {
		stat.Value, stat.Style = stat.Value+strings.Repeat(" +", b.Shields()), cell.Info
	}
	return stat
}

func (b arcadeBoard) Caption() string { return b.Pace }
