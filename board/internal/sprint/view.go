package sprint

import (
	"fmt"
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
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

func (g *game) Wait(int, int) int {
	if !g.Started {
		return 0
	}
	wait := frameTicks - g.session().Ticks%frameTicks
	if g.Ask != nil {
		return min(wait, g.Ask.Wait())
	}
	return wait
}

func (g *game) Draw(grid *cell.Grid) {
	s := g.session()
	left := rules.Stat{Label: "LEFT", Value: strconv.Itoa(g.left())}
	if g.Seconds > 0 {
		left.Value = strconv.Itoa(g.Seconds-s.Ticks/rules.TicksPerSecond) + "s"
	}
	score := 0
	if g.quiz() {
		score = s.Score
	} else if s.Ticks >= 2*rules.TicksPerSecond {
		score = 10 * s.ShownWPM
	}
	s.DrawStatus(grid, score, left)
	s.DrawBox(grid, g.Length)

	columns, rows := typing.Inside(grid.Size())
	// Long lines are hard to follow, so a wide screen gets margins.
	width := min(columns-4, 100)
	x := typing.Left + (columns-width)/2
	lines := min(max((rows-9)/2, 3), 6)
	y := typing.Top + max(rows-9-2*lines, 0)/2
	g.drawLanes(grid, x, y, width)
	if y += 8; g.Flow != nil {
		g.Flow.DrawText(grid, x, y+1, width, lines, 2)
		g.Flow.DrawLine(grid, g.Flow.Wrong())
	} else {
		g.drawQuestion(grid, y+lines-1)
	}
	if !g.Started {
		grid.Center(y-1, "The clock starts at your first key", cell.Muted)
	}
}

func (g *game) drawQuestion(grid *cell.Grid, y int) {
	width, height := grid.Size()
	if height-y > 16 { // the line at the foot is too far from the question to watch both
		grid.Center(y+1, string(g.Ask.Line), cell.Bold)
	}
	for i := range g.Ask.Words {
		w := &g.Ask.Words[i]
		g.Ask.DrawWord(grid, (width-w.Width)/2, y, w, cell.Accent|cell.Bold)
	}
	if len(g.Ask.Bursts) > 0 {
		grid.Center(y+2, "Right!", cell.Good|cell.Bold)
	} else if missed := g.Ask.Missed; len(missed) > 0 && g.Ask.Streak == 0 {
		// The correction stays for as long as the next prompt does, where the player is looking.
		card := g.Ask.Card(missed[len(missed)-1])
		lines := cell.Wrap("missed: "+card.Prompt+" = "+card.Answer(), width-6)
		for i, line := range lines[:min(len(lines), 2)] {
			grid.Center(y+2+i, line, cell.Warn|cell.Bold)
		}
	}
	g.Ask.DrawFeedback(grid)
}

func (g *game) drawLanes(grid *cell.Grid, x, y, width int) {
	ticks := g.session().Ticks
	millis := int(min(int64(ticks-ticks%frameTicks)*1000/rules.TicksPerSecond, rules.MostCount))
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
