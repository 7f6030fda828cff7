package view

import (
	"strconv"

	"typelane/board/game"
	"typelane/board/typing"
	"typelane/engine/cell"
)

// The inside of the box starts here. Above it is the status line; below it are the typed line and the keys.
const (
	Left = 1
	Top  = 2
)

// Inside returns the size of the inside of the box on a screen of the given size.
func Inside(width, height int) (columns, rows int) {
	return width - 2, height - 5
}

// DrawTypingStatus paints the status line of a typing game, which ends with two items of the mode's own.
func DrawTypingStatus(g *cell.Grid, s *typing.Session, score int, own, last Stat) {
	wpm, accuracy := "--", "--"
	if s.Ticks >= 2*game.TicksPerSecond {
		wpm = strconv.Itoa(s.ShownWPM)
	}
	if s.Meter.Right+s.Meter.Wrong > 0 {
		accuracy = strconv.Itoa(s.ShownAccuracy) + "%"
	}
	DrawStatus(g,
		Stat{Label: "SCORE", Value: strconv.Itoa(score), Style: cell.Accent},
		Stat{Label: "TIME", Value: game.Clock(s.Ticks)},
		Stat{Label: "WPM", Value: wpm},
		Stat{Label: "ACC", Value: accuracy, Optional: true},
		own, last)
}

// StreakStat is the status item for the words in a row.
func StreakStat(s *typing.Session) Stat {
	return Stat{Label: "STREAK", Value: strconv.Itoa(s.Streak), Style: cell.Special, Optional: true}
}

// RemainingStat is the status item of a game with a finite deck.
func RemainingStat(f *typing.Field) Stat {
	return Stat{Label: "LEFT", Value: strconv.Itoa(f.Undealt() + len(f.Words))}
}

// DrawBox paints the box, with the name of the source and a caption.
func DrawBox(g *cell.Grid, source, caption string) {
	columns, rows := Inside(g.Size())
	g.Box(Left-1, Top-1, columns+2, rows+2, cell.Muted)
	g.Put(Left+1, Top-1, " "+cell.Clip(cell.Clip(source, columns/3)+" · "+caption, columns-4)+" ", cell.Muted)
}

// CueStyle is for advice about the line.
const CueStyle = cell.Warn | cell.Bold | cell.Reverse

// CapsLockCue explains a line that is wrong only in its case.
const CapsLockCue = "Caps Lock is on"

// DrawLine paints what has been typed, and puts the cursor after it. A cue follows, if there is one.
func DrawLine(g *cell.Grid, s *typing.Session, wrong bool, cue string) {
	width, height := g.Size()
	mark, style := cell.Accent|cell.Bold, cell.Bold
	if wrong {
		mark, style = cell.Bad|cell.Bold, cell.Bad|cell.Reverse
	}
	x := g.Put(1, height-2, "> ", mark)
	room := width - x - 1
	if cue != "" {
		// The longer a wrong line gets, the more its cue is needed.
		room -= len(cue) + 4
	}
	x = g.Put(x, height-2, cell.ClipStart(string(s.Line), room), style)
	g.SetCursor(x, height-2)
	if cue != "" {
		g.Put(x+3, height-2, " "+cue+" ", CueStyle)
	}
}
