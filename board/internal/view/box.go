package view

import (
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
	"typelane/engine/cell"
)

// The inside of the box starts here. Above it is the status line; below it are the typed line and the keys.
const (
	Left = 1
	Top  = 2
)

// Inside returns the size of the inside of the box on a screen of the given size.
func Inside(width, height int) (columns, rows int) {
	return max(width-2, typing.Columns), max(height-5, typing.Rows)
}

// DrawTypingStatus paints the status line of a typing game, with the mode's own item last.
func DrawTypingStatus(g *cell.Grid, s *typing.Session, score int, last Stat) {
	wpm := "--"
	if s.Ticks >= 2*rules.TicksPerSecond {
		wpm = strconv.Itoa(s.ShownWPM)
	}
	DrawStatus(g,
		Stat{Label: "SCORE", Value: strconv.Itoa(score), Style: cell.Accent},
		Stat{Label: "TIME", Value: rules.Clock(s.Ticks)},
		Stat{Label: "WPM", Value: wpm},
		Stat{Label: "ACC", Value: strconv.Itoa(s.ShownAccuracy) + "%", Optional: true},
		Stat{Label: "STREAK", Value: strconv.Itoa(s.Streak), Style: cell.Special, Optional: true},
		last)
}

// DrawBox paints the box, with the name of the source and a caption.
func DrawBox(g *cell.Grid, source, caption string) {
	columns, rows := Inside(g.Size())
	g.Box(Left-1, Top-1, columns+2, rows+2, cell.Muted)
	g.Put(Left+1, Top-1, " "+cell.Clip(source, columns/3)+" · "+caption+" ", cell.Muted)
}

// DrawLine paints what has been typed, and puts the cursor after it.
func DrawLine(g *cell.Grid, s *typing.Session, wrong bool) {
	width, height := g.Size()
	mark, style := cell.Accent|cell.Bold, cell.Bold
	if wrong {
		mark, style = cell.Bad|cell.Bold, cell.Bad|cell.Reverse
	}
	x := g.Put(1, height-2, "> ", mark)
	g.SetCursor(g.Put(x, height-2, cell.ClipStart(string(s.Line), width-x-1), style), height-2)
}
