package fall

import (
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
	"typelane/engine/cell"
)

// line returns the line of a box with this many on which a row is drawn, once the row has dropped that far. A tall box
// has several lines for a row, and passes through each.
func line(row, dropped, lines int) int {
	return (row*rowHeight + dropped) * lines / (typing.Rows * rowHeight)
}

func (g *game) Wait(width, height int) int {
	_, lines := typing.Inside(width, height)
	travel, arrival := g.speeds()
	wait := min(g.Field.Wait(), rules.TicksUntil(rowHeight-g.Dropped, travel))
	for _, w := range g.Words {
		next := ((line(w.Row, g.Dropped, lines)+1)*typing.Rows*rowHeight + lines - 1) / lines
		wait = min(wait, rules.TicksUntil(next-w.Row*rowHeight-g.Dropped, travel))
	}
	if g.Arrival < typing.Whole {
		wait = min(wait, rules.TicksUntil(typing.Whole-g.Arrival, arrival))
	}
	return wait
}

func (g *game) Draw(grid *cell.Grid) {
	columns, lines := typing.Inside(grid.Size())
	last := rules.Stat{Label: "LEVEL", Value: strconv.Itoa(typing.Level(g.rise()))}
	if g.Dealer.Finite {
		last = g.Remaining()
	}
	g.DrawStatus(grid, g.Score, last)
	g.DrawBox(grid, g.Tempo.Pace)
	g.DrawMultiplier(grid)
	grid.Fill(typing.Left, typing.Top+lines, columns, "━", g.Wall())
	place := func(at typing.Place, width, dropped int) (x, y int) {
		x = ((2*at.Along+width)*columns/typing.Columns - width) / 2
		return typing.Left + x, typing.Top + line(at.Row, dropped, lines)
	}
	for _, b := range g.Bursts {
		x, y := place(b.Place, b.Width, rowHeight/2)
		typing.DrawBurst(grid, x, y, b)
	}
	for i := range g.Words {
		w := &g.Words[i]
		x, y := place(w.Place, w.Width, g.Dropped)
		typing.Clearance(grid, x, y, w.Width)
		g.DrawWord(grid, x, y, w, typing.Urgency(w.Row, typing.Rows))
	}
	g.DrawFeedback(grid)
}
