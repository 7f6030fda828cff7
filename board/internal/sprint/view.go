package sprint

import (
	"fmt"
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/internal/view"
	"typelane/engine/cell"
)

const (
	car        = "▄█▄"
	carWidth   = 3
	labelWidth = 7
	noteWidth  = 9
	// frameTicks is how often the cars move while no key is pressed.
	frameTicks = 6
)

// picture draws a run. Its field has rules only where prompts are asked one at a time.
type picture struct {
	view.Field
	game *game
}

func (g *game) NewView() rules.View { return &picture{view.Field{Rules: g.Ask}, g} }

func (p *picture) Wait(int, int) int {
	g := p.game
	if !g.Started {
		return 0
	}
	wait := frameTicks - g.session().Ticks%frameTicks
	if g.Ask != nil {
		return p.Sooner(min(wait, p.NextChange()), rules.Cleared, view.BurstTicks)
	}
	return wait
}

func (p *picture) Draw(screen *cell.Grid) {
	stage := view.Stage(screen)
	grid := &stage
	g := p.game
	s := g.session()
	left := view.Stat{Label: "LEFT", Value: strconv.Itoa(g.left())}
	if g.Seconds > 0 {
		left.Value = strconv.Itoa(g.Seconds-s.Ticks/rules.TicksPerSecond) + "s"
	}
	score := 0
	if g.quiz() {
		score = s.Score
	} else if s.Ticks >= 2*rules.TicksPerSecond {
		score = 10 * s.ShownWPM
	}
	view.DrawTypingStatus(grid, s, score, view.StreakStat(s), left)
	view.DrawBox(grid, s.Source, g.Length)

	columns, rows := view.Inside(grid.Size())
	// Long lines are hard to follow, so a wide screen gets margins.
	width := min(columns-4, 100)
	x := view.Left + (columns-width)/2
	lines := min(max((rows-9)/2, 3), 6)
	y := view.Top + max(rows-9-2*lines, 0)/2
	p.drawLanes(grid, x, y, width)
	y += 8
	if g.Flow != nil {
		view.DrawText(grid, g.Flow, x, y+1, width, lines, 2)
		cue := ""
		if g.Flow.CapsLocked() {
			cue = view.CapsLockCue
		}
		view.DrawLine(grid, s, g.Flow.Wrong(), cue)
	} else {
		p.drawQuestion(grid, y+lines-1)
	}
	if !g.Started {
		grid.Center(y-1, "The clock starts at your first key", cell.Muted)
	}
}

func (p *picture) drawQuestion(grid *cell.Grid, y int) {
	g := p.game
	width, height := grid.Size()
	if height-y > 16 { // the line at the foot is too far from the question to watch both
		grid.Center(y+1, string(g.Ask.Line), cell.Bold)
	}
	for i := range g.Ask.Words {
		w := &g.Ask.Words[i]
		p.DrawWord(grid, (width-w.Width)/2, y, w, cell.Accent|cell.Bold)
	}
	if _, right := p.Last(rules.Cleared, view.BurstTicks); right {
		grid.Center(y+2, "Right!", cell.Good|cell.Bold)
	} else if missed := g.Ask.Missed; len(missed) > 0 && g.Ask.Streak == 0 {
		// The correction stays for as long as the next prompt does, where the player is looking.
		card := g.Ask.Card(missed[len(missed)-1])
		lines := cell.Wrap("missed: "+card.Prompt+" = "+card.Answer(), width-6)
		for i, line := range lines[:min(len(lines), 2)] {
			grid.Center(y+2+i, line, cell.Warn|cell.Bold)
		}
	}
	p.DrawNotices(grid)
	p.DrawLine(grid)
}

func (p *picture) drawLanes(grid *cell.Grid, x, y, width int) {
	g := p.game
	ticks := g.session().Ticks
	millis := rules.Millis(ticks - ticks%frameTicks)
	you, pace, ghost := g.progress(), g.paceCar(millis), g.ghostCar(millis)
	distance := max(g.Distance, you, 1)
	road := width - labelWidth - noteWidth
	lane := func(row int, label string, chars int, style cell.Style, note string) {
		grid.Put(x, row, label, style)
		grid.Put(x+labelWidth+road-1, row, "▚", cell.Plain)
		grid.Put(x+width-cell.Width(note), row, note, style)
		if chars >= 0 {
			at := int(int64(min(chars, distance)) * int64(road-carWidth-1) / int64(distance))
			grid.Fill(x+labelWidth, row, at, "·", style&^cell.Bold)
			grid.Put(x+labelWidth+at, row, car, style)
		}
	}
	for i := range 4 {
		glyph := "╌"
		if i%3 == 0 {
			glyph = "─"
		}
		grid.Fill(x+labelWidth, y+2*i, road, glyph, cell.Muted)
	}
	place := 1
	for _, rival := range [...]int{pace, ghost} {
		if rival > you {
			place++
		}
	}
	lane(y+1, "you", you, cell.Good|cell.Bold, [...]string{1: "1st", 2: "2nd", 3: "3rd"}[place])
	lane(y+3, "pace", pace, cell.Warn, strconv.Itoa(g.PaceWPM)+" WPM")
	if speed := g.Ghost.WPM(); speed > 0 {
		lane(y+5, "ghost", ghost, cell.Special, fmt.Sprintf("%.0f WPM", min(speed, 9999)))
	} else {
		lane(y+5, "ghost", -1, cell.Muted, "none yet")
	}
}
