package race

import (
	"strconv"
	"strings"

	"typelane/board/internal/rules"
	"typelane/board/internal/track"
	"typelane/board/internal/view"
	"typelane/engine/cell"
)

const (
	// blinkTicks is the length of each phase of the flash after a hit.
	blinkTicks = 10
	swingTicks = 12
	bonusTicks = 36
)

// picture draws a race.
type picture struct {
	view.Effects
	game *game
}

func (g *game) NewView() rules.View { return &picture{game: g} }

// layout places the track on the screen. The runner stays on one line, and the rows slide past it a line at a time.
type layout struct {
	left, top, runner, bottom int
	cellWidth, rowHeight      int
}

func (p *picture) layout(width, height int) layout {
	g := p.game
	lines := max(height-3, 1) // less the status line, the keys and a line behind the runner
	l := layout{rowHeight: min(max(lines/g.InView, 1), 6)}
	l.cellWidth = min(3+2*l.rowHeight, (width-4)/g.Config.Width)
	if l.cellWidth > 2 && l.cellWidth%2 == 0 {
		l.cellWidth-- // so that a symbol has a middle to stand in
	}
	inView := min(g.InView*l.rowHeight, lines)
	l.left = (width - l.cellWidth*g.Config.Width) / 2
	l.top = 1 + (lines-inView+1)/2
	l.runner = l.top + inView - 1
	l.bottom = l.runner + 1
	return l
}

func (p *picture) Wait(width, height int) int {
	g := p.game
	wait := rules.NextSecond(g.Ticks)
	wait = p.Sooner(p.Sooner(wait, rules.Swung, swingTicks/2), rules.Swung, swingTicks)
	wait = p.Sooner(wait, rules.Killed, bonusTicks)
	if g.Stun > 0 {
		return min(wait, (g.Stun-1)%blinkTicks+1)
	}
	lines := p.layout(view.StageSize(width, height)).rowHeight
	next := ((g.Run*lines/rowLength+1)*rowLength + lines - 1) / lines
	return min(wait, rules.TicksUntil(next-g.Run, g.Speed))
}

func (p *picture) flashing() bool { return p.game.Stun > 0 && (p.game.Stun-1)/blinkTicks%2 == 1 }

func (p *picture) Draw(screen *cell.Grid) {
	stage := view.Stage(screen)
	grid := &stage
	g := p.game
	health := view.Stat{Label: "HP", Value: strconv.Itoa(g.HP), Style: cell.Good}
	if g.FullHP <= 10 {
		health.Value += " " + strings.Repeat("●", g.HP) + strings.Repeat("·", g.FullHP-g.HP)
	}
	if g.Stun > 0 || g.HP == 1 && g.FullHP > 1 {
		health.Style = cell.Bad
	}
	view.DrawStatus(grid,
		view.Stat{Label: "SCORE", Value: strconv.Itoa(g.score()), Style: cell.Accent},
		view.Stat{Label: "TIME", Value: rules.Clock(g.Ticks)},
		view.Stat{Label: "ROWS", Value: strconv.Itoa(g.Crossed)},
		view.Stat{Label: "KILLS", Value: strconv.Itoa(g.Kills), Style: cell.Special},
		health)
	l := p.layout(grid.Size())
	for y := l.top; y <= l.bottom; y++ {
		p.drawLine(grid, l, y)
	}
	p.drawRunner(grid, l)
}

func (p *picture) drawLine(grid *cell.Grid, l layout, y int) {
	g := p.game
	// Lines are counted from the near edge of the row behind the runner.
	line := l.runner - y + g.Run*l.rowHeight/rowLength + l.rowHeight
	row, within := line/l.rowHeight-1, line%l.rowHeight
	right := l.left + l.cellWidth*g.Config.Width
	p.drawVerge(grid, l, y, g.Crossed+row, within)
	switch {
	case row > len(g.road.ahead):
	case row == len(g.road.ahead) && g.road.finishInView():
		grid.Fill(l.left, y, right-l.left, "▚", cell.Bold)
		if within == l.rowHeight/2 && right-l.left >= 10 {
			grid.Put((l.left+right)/2-4, y, " FINISH ", cell.Good|cell.Bold|cell.Reverse)
		}
	case row < len(g.road.ahead):
		symbols := g.road.behind
		if row >= 0 {
			symbols = g.road.ahead[row]
		}
		for column, symbol := range symbols {
			DrawCell(grid, l.left+column*l.cellWidth, y, l.cellWidth, symbol, within == l.rowHeight/2)
		}
	}
}

// drawVerge paints the kerbs and the distance markers, which show the speed even where the track is bare.
func (p *picture) drawVerge(grid *cell.Grid, l layout, y, row, within int) {
	g := p.game
	right := l.left + l.cellWidth*g.Config.Width
	left, other, style := "▐", "▌", cell.Muted
	switch {
	case p.flashing():
		left, other, style = "█", "█", cell.Bad
	case row%2 == 0:
		style = cell.Accent
	}
	grid.Put(l.left-1, y, left, style)
	grid.Put(right, y, other, style)
	if within != 0 || row < 0 {
		return
	}
	if marker := strconv.Itoa(row) + " ─"; row%10 == 0 && row > 0 && l.left-2 >= cell.Width(marker) {
		grid.Put(l.left-2-cell.Width(marker), y, marker, cell.Muted)
	}
	// Trees, placed by a hash of the row so that they need no state.
	if room := l.left - 10; room > 0 {
		hash := uint32(row) * 2654435761
		x := int(hash>>8) % room
		if hash>>30&1 == 1 {
			x += right + 8
		}
		grid.Put(x+1, y, "▲", cell.Good)
	}
}

// DrawCell paints one line of a cell that is width columns wide. Its symbol stands on the middle line.
func DrawCell(grid *cell.Grid, x, y, width int, symbol byte, middleLine bool) {
	middle := x + (width-1)/2
	switch {
	case symbol == track.Obstacle:
		grid.Fill(x, y, width, "=", cell.Info|cell.Reverse)
	case symbol == track.Enemy:
		margin := min(1, (width-1)/4)
		grid.Fill(x+margin, y, width-2*margin, " ", cell.Bad|cell.Reverse)
		if middleLine {
			grid.Put(middle, y, "K", cell.Bad|cell.Bold|cell.Reverse)
		}
	case symbol == track.Trail:
		grid.Put(middle, y, ".", cell.Warn|cell.Bold) // on every line, so that it reads as a path
	case !middleLine:
	case symbol == track.DeadEnemy:
		grid.Put(middle, y, "%", cell.Special|cell.Bold)
	default:
		grid.Put(middle, y, ",", cell.Muted)
	}
}

func (p *picture) drawRunner(grid *cell.Grid, l layout) {
	g := p.game
	middle := l.left + g.Column*l.cellWidth + (l.cellWidth-1)/2
	style := cell.Good | cell.Bold | cell.Reverse
	if p.flashing() {
		style = cell.Bad | cell.Bold | cell.Reverse
	} else if g.Stun > 0 {
		style = cell.Warn | cell.Bold | cell.Reverse
	}
	arm := max(min(1, (l.cellWidth-1)/2), (l.cellWidth-3)/2)
	grid.Fill(middle-arm, l.runner, 2*arm+1, " ", style)
	grid.Put(middle, l.runner, "x", style)
	if swing, ok := p.Last(rules.Swung, swingTicks); ok && swing.Along == g.Column {
		// The blade goes out as far as the next cell's symbol, and then falls back.
		glyph, length := "━", max(l.cellWidth-arm-1, 1)
		if swing.Age >= swingTicks/2 {
			glyph, length = "─", (length+1)/2
		}
		for i := range length {
			grid.Put(middle+swing.Amount*(arm+1+i), l.runner, glyph, cell.Warn|cell.Bold)
		}
	}
	right := l.left + l.cellWidth*g.Config.Width
	if g.Stun > 0 {
		grid.Put(right+2, l.runner, "HIT!", cell.Bad|cell.Bold)
	} else if kill, ok := p.Last(rules.Killed, bonusTicks); ok {
		grid.Put(right+2, l.runner, "+"+strconv.Itoa(kill.Amount), cell.Special|cell.Bold)
	}
}
