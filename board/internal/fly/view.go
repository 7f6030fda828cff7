package fly

import (
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
	"typelane/engine/cell"
)

// frame returns how far the words have flown since they last moved on a board this wide, and how far is left until
// they move again.
func (g *game) frame(columns int) (since, until int) {
	at := func(column int) int { return (column*typing.Whole + columns - 1) / columns }
	column := g.Flown * columns / typing.Whole
	return g.Flown - at(column), at(column+1) - g.Flown
}

func (g *game) Wait(width, height int) int {
	columns, _ := typing.Inside(width, height)
	travel, arrival := g.speeds()
	_, until := g.frame(columns)
	wait := min(g.Field.Wait(), rules.TicksUntil(until, travel))
	if len(g.Words) > 0 {
		wait = min(wait, rules.TicksUntil(typing.Whole-g.Words[0].Along, travel))
	}
	if g.Arrival < typing.Whole {
		wait = min(wait, rules.TicksUntil(typing.Whole-g.Arrival, arrival))
	}
	return wait
}

func (g *game) Draw(grid *cell.Grid) {
	columns, rows := typing.Inside(grid.Size())
	g.DrawStatus(grid, g.Score, g.misses())
	g.DrawBox(grid, g.Tempo.Caption(g.rise()))
	g.DrawMultiplier(grid)
	wall := g.Wall()
	for y := range rows {
		grid.Put(typing.Left+columns, typing.Top+y, "┃", wall)
	}
	place := func(lane, along, width int) (x, y int) {
		return typing.Left + along*(columns-width+1)/typing.Whole, typing.Top + (2*lane+1)*rows/(2*typing.Rows)
	}
	since, _ := g.frame(columns)
	shown := func(w *typing.Word) int { return min(max(w.Along-since, 0), typing.Whole-1) }
	for i := range g.Words {
		w := &g.Words[i]
		x, y := place(w.Row, shown(w), w.Width)
		wake := min(x-1-typing.Left, 2+g.rise()/250, 8)
		grid.Fill(x-1-wake, y, wake, "╌", cell.Muted)
	}
	for _, b := range g.Bursts {
		x, y := place(b.Row, b.Along, b.Width)
		typing.DrawBurst(grid, x, y, b)
	}
	for i := range g.Words {
		w := &g.Words[i]
		x, y := place(w.Row, shown(w), w.Width)
		typing.Clearance(grid, x, y, w.Width)
		g.DrawWord(grid, x, y, w, typing.Urgency(shown(w), typing.Whole))
	}
	g.DrawFeedback(grid)
}

func (g *game) misses() rules.Stat {
	if g.Quiz {
		return g.Remaining()
	}
	stat := rules.Stat{Label: "MISSES", Value: strconv.Itoa(len(g.Missed)) + "/" + strconv.Itoa(g.Limit)}
	if len(g.Missed) > 0 {
		stat.Style = typing.Urgency(len(g.Missed)+g.Limit, 2*g.Limit)
	}
	return stat
}
