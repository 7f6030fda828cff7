package race

import (
	"strconv"
	"strings"

	"typelane/board/internal/rules"
	"typelane/board/internal/track"
	"typelane/engine/cell"
)

// blinkTicks is the length of each phase of the flash after a hit.
const blinkTicks = 10

// layout places the track on the screen. The runner stays on one line, and the rows slide past it a line at a time.
type layout struct {
	left, top, runner, bottom int
	cellWidth, rowHeight      int
}

func (g *game) layout(width, height int) layout {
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

func (g *game) Wait(width, height int) int {
	wait := rules.NextSecond(g.Ticks)
	for _, ticks := range [...]int{g.Swing, g.Swing - swingTicks/2, g.Cheer} {
		if ticks > 0 {
			wait = min(wait, ticks)
		}
	}
	if g.Stun > 0 {
		return min(wait, (g.Stun-1)%blinkTicks+1)
	}
	lines := g.layout(width, height).rowHeight
	next := ((g.Run*lines/rowLength+1)*rowLength + lines - 1) / lines
	return min(wait, rules.TicksUntil(next-g.Run, g.Speed))
}

func (g *game) flashing() bool { return g.Stun > 0 && (g.Stun-1)/blinkTicks%2 == 1 }

func (g *game) Draw(grid *cell.Grid) {
	health := rules.Stat{Label: "HP", Value: strconv.Itoa(g.HP), Style: cell.Good}
	if g.FullHP <= 10 {
		health.Value += " " + strings.Repeat("●", g.HP) + strings.Repeat("·", g.FullHP-g.HP)
	}
	if g.Stun > 0 || g.HP == 1 && g.FullHP > 1 {
		health.Style = cell.Bad
	}
	rules.DrawStatus(grid,
		rules.Stat{Label: "SCORE", Value: strconv.Itoa(g.score()), Style: cell.Accent},
		rules.Stat{Label: "TIME", Value: rules.Clock(g.Ticks)},
		rules.Stat{Label: "ROWS", Value: strconv.Itoa(g.Crossed)},
		rules.Stat{Label: "KILLS", Value: strconv.Itoa(g.Kills), Style: cell.Special},
		health)
	l := g.layout(grid.Size())
	for y := l.top; y <= l.bottom; y++ {
		g.drawLine(grid, l, y)
	}
	g.drawRunner(grid, l)
}

func (g *game) drawLine(grid *cell.Grid, l layout, y int) {
	// Lines are counted from the near edge of the row behind the runner.
	line := l.runner - y + g.Run*l.rowHeight/rowLength + l.rowHeight
	row, within := line/l.rowHeight-1, line%l.rowHeight
	right := l.left + l.cellWidth*g.Config.Width
	g.drawVerge(grid, l, y, g.Crossed+row, within)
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
func (g *game) drawVerge(grid *cell.Grid, l layout, y, row, within int) {
	right := l.left + l.cellWidth*g.Config.Width
	left, other, style := "▐", "▌", cell.Muted
	switch {
	case g.flashing():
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

func (g *game) drawRunner(grid *cell.Grid, l layout) {
	middle := l.left + g.Column*l.cellWidth + (l.cellWidth-1)/2
	style := cell.Good | cell.Bold | cell.Reverse
	if g.flashing() {
		style = cell.Bad | cell.Bold | cell.Reverse
	} else if g.Stun > 0 {
		style = cell.Warn | cell.Bold | cell.Reverse
	}
	arm := max(min(1, (l.cellWidth-1)/2), (l.cellWidth-3)/2)
	grid.Fill(middle-arm, l.runner, 2*arm+1, " ", style)
	grid.Put(middle, l.runner, "x", style)
	if g.Swing > 0 {
		// The blade goes out as far as the next cell's symbol, and then falls back.
		glyph, length := "━", max(l.cellWidth-arm-1, 1)
		if g.Swing <= swingTicks/2 {
			glyph, length = "─", (length+1)/2
		}
		for i := range length {
			grid.Put(middle+g.Side*(arm+1+i), l.runner, glyph, cell.Warn|cell.Bold)
		}
	}
	right := l.left + l.cellWidth*g.Config.Width
	if g.Stun > 0 {
		grid.Put(right+2, l.runner, "HIT!", cell.Bad|cell.Bold)
	} else if g.Cheer > 0 {
		grid.Put(right+2, l.runner, "+"+strconv.Itoa(g.KillBonus), cell.Special|cell.Bold)
	}
}
