package fly

import (
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
	"typelane/board/internal/view"
	"typelane/engine/cell"
)

// picture draws a game of Fly.
type picture struct {
	view.Field
	game *game
}

func (g *game) NewView() rules.View { return &picture{view.Field{Rules: &g.Field}, g} }

// frame returns how far the words have flown since they last moved on a board this wide, and how far is left until
// they move again.
func (p *picture) frame(columns int) (since, until int) {
	g := p.game
	at := func(column int) int { return (column*typing.Whole + columns - 1) / columns }
	column := g.Flown * columns / typing.Whole
	return g.Flown - at(column), at(column+1) - g.Flown
}

func (p *picture) Wait(width, height int) int {
	g := p.game
	columns, _ := view.Inside(width, height)
	travel, arrival := g.speeds()
	_, until := p.frame(columns)
	wait := min(p.NextChange(), rules.TicksUntil(until, travel))
	if len(g.Words) > 0 {
		wait = min(wait, rules.TicksUntil(typing.Whole-g.Words[0].Along, travel))
	}
	if g.Arrival < typing.Whole {
		wait = min(wait, rules.TicksUntil(typing.Whole-g.Arrival, arrival))
	}
	return wait
}

func (p *picture) Draw(grid *cell.Grid) {
	g := p.game
	columns, rows := view.Inside(grid.Size())
	view.DrawTypingStatus(grid, &g.Session, g.Score, p.misses())
	view.DrawBox(grid, g.Source, p.caption())
	p.DrawMultiplier(grid)
	wall := p.Wall()
	for y := range rows {
		grid.Put(view.Left+columns, view.Top+y, "┃", wall)
	}
	place := func(lane, along, width int) (x, y int) {
		return view.Left + along*(columns-width+1)/typing.Whole, view.Top + (2*lane+1)*rows/(2*typing.Rows)
	}
	since, _ := p.frame(columns)
	shown := func(w *typing.Word) int { return min(max(w.Along-since, 0), typing.Whole-1) }
	for i := range g.Words {
		w := &g.Words[i]
		x, y := place(w.Row, shown(w), w.Width)
		wake := min(x-1-view.Left, 2+g.rise()/250, 8)
		grid.Fill(x-1-wake, y, wake, "╌", cell.Muted)
	}
	for b := range p.Within(rules.Cleared, view.BurstTicks) {
		x, y := place(b.Row, b.Along, b.Width)
		view.DrawBurst(grid, x, y, b)
	}
	for i := range g.Words {
		w := &g.Words[i]
		x, y := place(w.Row, shown(w), w.Width)
		view.Clearance(grid, x, y, w.Width)
		p.DrawWord(grid, x, y, w, view.Urgency(shown(w), typing.Whole))
	}
	p.DrawFeedback(grid)
}

func (p *picture) misses() view.Stat {
	g := p.game
	if g.Quiz {
		return p.Remaining()
	}
	stat := view.Stat{Label: "MISSES", Value: strconv.Itoa(len(g.Missed)) + "/" + strconv.Itoa(g.Limit)}
	if len(g.Missed) > 0 {
		stat.Style = view.Urgency(len(g.Missed)+g.Limit, 2*g.Limit)
	}
	return stat
}

// caption names the pace and the level.
func (p *picture) caption() string {
	if rise := p.game.rise(); rise > 0 {
		return p.game.Tempo.Pace + " · level " + strconv.Itoa(typing.Level(rise))
	}
	return p.game.Tempo.Pace
}
