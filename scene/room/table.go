package room

import (
	"fmt"
	"strconv"

	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/match"
)

// speedOf words the score of a sprint, which is in tenths of a WPM.
func speedOf(card match.Scorecard) string { return strconv.Itoa((card.Score+5)/10) + " WPM" }

// drawRows draws a list in more columns if one is too short. Where even those are, the last row is the visitor's own.
func drawRows(area ui.Area, count, own int, draw func(row ui.Area, i int)) {
	columns := 1
	if count > area.H {
		columns = max(area.W/28, 1)
	}
	width, shown := (area.W+2)/columns, min(count, columns*area.H)
	for slot := range shown {
		_, rest := area.Columns(slot/area.H*width, width-2).Cut(slot % area.H)
		if slot == shown-1 {
			draw(rest.Top(1), max(slot, own))
		} else {
			draw(rest.Top(1), slot)
		}
	}
}

// drawPlace begins a row with a place, or a dash for 0, and a name, and returns the rest of it.
func drawPlace(row ui.Area, place int, who, viewer *match.Seat) ui.Area {
	width, style := min(match.MaxNameWidth, row.W-20), cell.Plain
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
func drawMostMissed(whole ui.Area, missed []match.MissCount) ui.Area {
	if len(missed) == 0 {
		return whole
	}
	above, area := whole.Cut(-4)
	area.Rule(0, "Most missed")
	_, area = area.Cut(1)
	for i, miss := range missed[:min(len(missed), 2*area.H)] {
		column := area.Columns(i/area.H*(area.W/2), area.W/2-1)
		column.Put(column.Put(0, i%area.H, strconv.Itoa(miss.Count)+"× ", cell.Bad), i%area.H, miss.Prompt, cell.Plain)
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

func ownMark(card match.Scorecard, questions int) ui.Line {
	return ui.Line{{Text: card.Seat.Name + ", your mark: "}, {Text: markOf(card, questions), Style: cell.Good | cell.Bold}}
}
