package room

import (
	"fmt"
	"strconv"

	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/match"
)

// speedOf words the score of a sprint, which is in tenths of a WPM.
func speedOf(card match.Scorecard, precise bool) string {
	if precise {
		return fmt.Sprintf("%.1f WPM", float64(card.Score)/10)
	}
	return strconv.Itoa((card.Score+5)/10) + " WPM"
}

// winningRule says what decides the places of a round.
func winningRule(round *match.Round) string {
	return map[match.Ranking]string{
		match.ByScore: "The best score wins.", match.BySpeed: "The most WPM wins.",
		match.BySurvival: "The last one standing wins.", match.ByMark: "The best mark wins.",
	}[round.Ranking]
}

// maxColumns is how many columns of places an area has room for.
func maxColumns(area ui.Area) int { return max(area.W/28, 1) }

// rowsFor returns the fewest rows in which drawRows shows all of a list.
func rowsFor(area ui.Area, count int) int { return (count + maxColumns(area) - 1) / maxColumns(area) }

// drawRows draws a list in as many columns as it takes. Where even the most are too short, the last row is the visitor's
// own, if that would be left out, or else counts the rest. own is negative for a visitor who has none.
func drawRows(area ui.Area, count, own int, draw func(row ui.Area, i int)) {
	if count == 0 || area.H <= 0 {
		return
	}
	columns := min((count+area.H-1)/area.H, maxColumns(area))
	width, height := (area.W+2)/columns, min((count+columns-1)/columns, area.H)
	shown := min(count, columns*height)
	for slot := range shown {
		_, rest := area.Columns(slot/height*width, width-2).Cut(slot % height)
		switch row := rest.Top(1); {
		case slot < shown-1 || shown == count:
			draw(row, slot)
		case own >= slot:
			draw(row, own)
		default:
			row.Put(0, 0, fmt.Sprintf("   +%d more", count-slot), cell.Muted)
		}
	}
}

// drawPlace begins a row with a place, or a dash for 0, and a name, and returns the rest of it.
func drawPlace(row ui.Area, place int, who, viewer *match.Seat) ui.Area {
	const maxNameColumn = 28
	width, style := min(match.MaxNameWidth+max(row.W-60, 0), max(row.W-20, 8), maxNameColumn), cell.Plain
	if who == viewer {
		style = cell.Good | cell.Bold
	}
	label := " - "
	if place > 0 {
		label = fmt.Sprintf("%2d ", place)
	}
	x := row.Put(0, 0, label, cell.Muted)
	row.Put(x, 0, cell.Clip(who.Name, width), style)
	return row.Columns(x+width+1, row.W)
}

// drawMostMissed puts the most missed prompts, if there are any, at the foot of an area, and returns the area above them.
// They make do with one line if the rows that are wanted above would not fit otherwise.
func drawMostMissed(whole ui.Area, wantedAbove int, missed []match.MissCount, withAnswers bool) ui.Area {
	const minRows, maxRows, minRowsAbove = 2, 9, 4
	rows := max(min(1+len(missed), maxRows, whole.H-wantedAbove), minRows)
	if len(missed) == 0 || whole.H < rows+minRowsAbove {
		return whole
	}
	above, area := whole.Cut(-rows)
	area.Rule(0, "Most missed")
	_, area = area.Cut(1)
	columns := 2
	if withAnswers || area.Grid.Narrow() || len(missed) <= area.H {
		columns = 1
	}
	for i, miss := range missed[:min(len(missed), columns*area.H)] {
		column, y := area.Columns(i/area.H*(area.W/columns), area.W/columns-1), i%area.H
		x, answer := column.Put(0, y, strconv.Itoa(miss.Count)+"× ", cell.Bad), ""
		if withAnswers {
			answer = cell.Clip(" = "+miss.Answer, column.W/2)
		}
		column.Put(column.Put(x, y, cell.Clip(miss.Prompt, column.W-x-cell.Width(answer)), cell.Plain), y, answer, cell.Good)
	}
	return above
}

// markOf words the mark of a quiz, which is out of the whole quiz however far the pupil came.
func markOf(card match.Scorecard, questions int) string {
	mark := fmt.Sprintf("%d/%d ", card.Right, questions)
	switch {
	case card.Pasted:
		return mark + "pasted"
	case card.Status == match.CutShort, card.Status == match.DroppedOut:
		return mark + "unfinished"
	}
	return mark + "right"
}

func ownMark(card match.Scorecard, questions int) string {
	return card.Seat.Name + ", your mark: " + markOf(card, questions)
}
