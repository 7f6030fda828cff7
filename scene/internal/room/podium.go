package room

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
)

// quietTime is how long the podium ignores keys, since people are still typing.
const quietTime = time.Second

func (v *visit) handlePodium(key input.Key) {
	_, printable := key.Char()
	switch action := v.keys.Action(input.Menu, key); {
	case printable:
		v.quietAt = time.Now().Add(quietTime)
	case action == input.MenuUp:
		v.firstAnswer--
	case action == input.MenuDown:
		v.firstAnswer++
	case time.Now().Before(v.quietAt):
	case action == input.Select, action == input.Back:
		v.podium = nil
	}
}

func (o *outcome) figureOf(r result) string {
	switch t := r.summary.Typing; {
	case r.pasted:
		return "pasted"
	case o.quiz:
		return strconv.Itoa(r.Right) + " right"
	case t != nil && r.summary.Headline == "WPM":
		return fmt.Sprintf("%.0f WPM", t.WPM)
	case o.mode.LastStanding:
		return board.Clock(r.ticks)
	}
	return strconv.Itoa(r.Score)
}

func (v *visit) drawPodium(g *cell.Grid) {
	const maxWidth = 84
	o, me := v.podium, v.seat.Load()
	stage := v.stage(g)
	area := widget.Panel(stage.Middle(maxWidth, stage.H), "Podium · "+o.title)
	steps, area := area.Cut(min(max(area.H*2/5, 6), 11))
	o.drawSteps(steps)
	own := slices.IndexFunc(o.results, func(r result) bool { return r.seat == me })
	hints := []widget.Hint{{Key: "Enter", Does: "lobby"}}
	switch {
	case !o.quiz:
	case own >= 0 && o.results[own].summary.Typing != nil && len(o.results[own].summary.Typing.Missed) > 0:
		var scrolls bool
		if area, scrolls = v.drawAnswers(area, o.results[own].summary.Typing, 1+min(len(o.results), 4)); scrolls {
			hints = append(hints, widget.Hint{Key: "↑↓", Does: "more answers"})
		}
	case own < 0 && v.isHost && len(o.missed) > 0:
		var foot widget.Area
		area, foot = area.Cut(-4)
		drawMissed(foot, o.missed)
	}
	if o.quiz && v.isHost {
		hints = append(hints, widget.Hint{Key: "typelane stats --answers", Does: "lists the marks"})
	}
	area.Rule(0, "")
	area.Right(0, " points  in all", cell.Muted)
	_, area = area.Cut(1)
	drawRows(area, len(o.results), own, func(row widget.Area, i int) {
		r := o.results[i]
		rest := drawPlace(row, i, r.seat, me)
		rest.Put(0, 0, o.figureOf(r), cell.Plain)
		rest.Right(0, fmt.Sprintf("+%d %*d", r.won, min(max(rest.W-14, 3), 7), r.points), cell.Warn)
	})
	widget.Hints(g, hints...)
}

// drawSteps puts the winner in the middle, on the highest.
func (o *outcome) drawSteps(area widget.Area) {
	width := min(area.W/3, maxNameWidth+2)
	area = area.Middle(3*width, area.H)
	for place, r := range o.results[:min(len(o.results), 3)] {
		tone := [...]cell.Style{cell.Warn, cell.Accent, cell.Special}[place]
		column := area.Columns([...]int{1, 0, 2}[place]*width, width-1)
		_, column = column.Cut(place * max((area.H-3)/4, 1))
		column.Center(0, r.seat.name, tone|cell.Bold)
		column.Center(1, o.figureOf(r), cell.Plain)
		_, step := column.Cut(2)
		for y := range step.H {
			step.PutInk(0, y, strings.Repeat("█", step.W), cell.Ink{Tone: tone, Shade: cell.Shade(min(int(cell.Full)+(y+1)/2, int(cell.Faint)))})
		}
		step.Center(0, " "+strconv.Itoa(place+1)+" ", tone|cell.Bold|cell.Reverse)
	}
}

// answerLines lists the questions that were missed, with their answers.
func answerLines(typed *board.Typing, width int) (lines []string) {
	for _, miss := range typed.Missed {
		lines = append(lines, cell.Wrap(miss.Prompt+" = "+miss.Answers[0], width)...)
	}
	return lines
}

// drawAnswers takes the foot of an area for what the visitor missed, and returns the rest, of at least keep rows.
func (v *visit) drawAnswers(area widget.Area, typed *board.Typing, keep int) (rest widget.Area, scrolls bool) {
	lines := answerLines(typed, area.W)
	shown := max(min(len(lines), area.H-keep-1), 1)
	rest, foot := area.Cut(-shown - 1)
	foot.Rule(0, "You missed "+strconv.Itoa(len(typed.Missed)))
	v.firstAnswer = max(min(v.firstAnswer, len(lines)-shown), 0)
	for y, line := range lines[v.firstAnswer:][:shown] {
		foot.Put(0, y+1, line, cell.Plain)
	}
	return rest, shown < len(lines)
}
