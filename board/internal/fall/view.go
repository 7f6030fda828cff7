package fall

import (
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
	"typelane/board/internal/view"
	"typelane/engine/cell"
)

// picture draws a game of Fall.
type picture struct {
	view.Field
	game *game
}

func (g *game) NewView() rules.View { return &picture{view.Field{Rules: &g.Field}, g} }

// line returns the line of a box with this many on which a row is drawn, once the row has dropped that far. A tall box
// has several lines for a row, and passes through each.
func line(row, dropped, lines int) int {
	return (row*rowHeight + dropped) * lines / (typing.Rows * rowHeight)
}

func (p *picture) Wait(width, height int) int {
	g := p.game
	_, lines := view.Inside(width, height)
	travel, arrival := g.speeds()
	wait := min(p.NextChange(), rules.TicksUntil(rowHeight-g.Dropped, travel))
	for _, w := range g.Words {
		next := ((line(w.Row, g.Dropped, lines)+1)*typing.Rows*rowHeight + lines - 1) / lines
		wait = min(wait, rules.TicksUntil(next-w.Row*rowHeight-g.Dropped, travel))
	}
	if g.Arrival < typing.Whole {
		wait = min(wait, rules.TicksUntil(typing.Whole-g.Arrival, arrival))
	}
	return wait
}

func (p *picture) Draw(grid *cell.Grid) {
	g := p.game
	columns, lines := view.Inside(grid.Size())
	last := view.Stat{Label: "LEVEL", Value: strconv.Itoa(typing.Level(g.rise()))}
	if g.Dealer.Finite {
		last = p.Remaining()
	}
	view.DrawTypingStatus(grid, &g.Session, g.Score, last)
	view.DrawBox(grid, g.Source, g.Tempo.Pace)
	p.DrawMultiplier(grid)
	grid.Fill(view.Left, view.Top+lines, columns, "━", p.Wall())
	place := func(at typing.Place, width, dropped int) (x, y int) {
		x = ((2*at.Along+width)*columns/typing.Columns - width) / 2
		return view.Left + x, view.Top + line(at.Row, dropped, lines)
	}
	for b := range p.Within(rules.Cleared, view.BurstTicks) {
		x, y := place(typing.Place{Row: b.Row, Along: b.Along}, b.Width, rowHeight/2)
		view.DrawBurst(grid, x, y, b)
	}
	for i := range g.Words {
		w := &g.Words[i]
		x, y := place(w.Place, w.Width, g.Dropped)
		view.Clearance(grid, x, y, w.Width)
		p.DrawWord(grid, x, y, w, view.Urgency(w.Row, typing.Rows))
	}
	p.DrawFeedback(grid)
}
