package room

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"typelane/board/game"
	"typelane/engine/ui"

	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/widget"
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

// markOf is out of the whole quiz, however far the pupil came.
func markOf(s standing, questions int) string {
	mark := fmt.Sprintf("%d/%d ", s.Right, questions)
	switch {
	case s.pasted:
		return mark + "pasted"
	case s.fate == cutShort, s.fate == droppedOut:
		return mark + "unfinished"
	}
	return mark + "right"
}

func ownMark(s standing, questions int) ui.Line {
	return ui.Line{{Text: s.seat.name + ", your mark: "}, {Text: markOf(s, questions), Style: cell.Good | cell.Bold}}
}

func (o *outcome) figureOf(r result) string {
	switch {
	case o.quiz:
		return markOf(r.standing, o.questions)
	case r.pasted:
		return "pasted"
	case r.fate == droppedOut:
		return "dropped"
	case isSprint(o.mode):
		return speedOf(r.standing)
	case o.mode.LastStanding:
		return game.Clock(r.ticks)
	}
	return strconv.Itoa(r.Score)
}

func (v *visit) drawPodium(g *cell.Grid, s *snapshot) {
	const maxWidth = 84
	o, me := v.podium, v.seat.Load()
	stage := v.stage(g)
	area := ui.Panel(stage.Middle(maxWidth, stage.H), "Podium · "+o.title)
	if news := v.hostNews(s); news != "" {
		_, area = area.Cut(area.Paragraph(0, news, cell.Warn|cell.Bold))
	}
	own := slices.IndexFunc(o.results, func(r result) bool { return r.seat == me })
	// A pupil's outcome has their own result at most, so there is nothing to rank.
	ranked := !o.quiz || v.isHost
	var top ui.Area
	if ranked {
		top, area = area.Cut(min(max(area.H*2/5, 6), 11))
		o.drawSteps(top)
	} else {
		top, area = area.Cut(7)
		o.drawOwnMark(top)
	}
	hints := []ui.Hint{{Key: "Enter", Does: "lobby"}}
	switch {
	case !o.quiz:
	case own >= 0 && o.results[own].summary.Typing != nil && len(o.results[own].summary.Typing.Missed) > 0:
		foot, typed := area, o.results[own].summary.Typing
		if ranked {
			keep := min(1+min(len(o.results), 4), area.H-2)
			area, foot = area.Cut(max(area.H-len(answerLines(typed, area.W))-1, keep))
		}
		scrolls := v.drawAnswers(foot, typed)
		if scrolls {
			hints = append(hints, ui.Hint{Key: "↑↓", Does: "more answers"})
		}
	case own < 0 && len(o.missed) > 0:
		var foot ui.Area
		area, foot = area.Cut(-4)
		drawMissed(foot, o.missed)
	}
	if o.quiz && v.isHost {
		hints = append(hints, ui.Hint{Key: "typelane stats --answers", Does: "lists the marks"})
	}
	if ranked {
		o.drawResults(area, own, me)
	}
	ui.Hints(g, hints...)
}

// drawOwnMark is what a pupil has in place of the steps.
func (o *outcome) drawOwnMark(area ui.Area) {
	if len(o.results) == 0 {
		area.Center(area.H/2, "The quiz is over. You did not take it.", cell.Plain)
		return
	}
	own := o.results[0].standing
	number, rest := area.Cut(-2)
	widget.Headline(number, "", strconv.Itoa(own.Right), cell.Good, cell.Good)
	rest.CenterLines([]ui.Line{ownMark(own, o.questions)})
}

func (o *outcome) drawResults(area ui.Area, own int, me *seat) {
	area.Rule(0, "")
	if !o.quiz {
		area.Right(0, " points  in all", cell.Muted)
	}
	_, area = area.Cut(1)
	drawRows(area, len(o.results), own, func(row ui.Area, i int) {
		r := o.results[i]
		rest := drawPlace(row, r.place, r.seat, me)
		rest.Put(0, 0, o.figureOf(r), cell.Plain)
		if !o.quiz {
			rest.Right(0, fmt.Sprintf("+%d %*d", r.won, min(max(rest.W-14, 3), 7), r.points), cell.Warn)
		}
	})
}

// drawSteps puts the winner in the middle, on the highest. Nobody wins with nothing.
func (o *outcome) drawSteps(area ui.Area) {
	width := min(area.W/3, maxNameWidth+2)
	area = area.Middle(3*width, area.H)
	for place, r := range o.results[:min(len(o.results), 3)] {
		if r.place == 0 || !r.scored() && !o.mode.LastStanding {
			return
		}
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
func answerLines(typed *game.Typing, width int) (lines []string) {
	for _, miss := range typed.Missed {
		lines = append(lines, cell.Wrap(miss.Prompt+" = "+miss.Answers[0], width)...)
	}
	return lines
}

// drawAnswers fills an area with what the visitor missed, and reports whether there is more than fits.
func (v *visit) drawAnswers(area ui.Area, typed *game.Typing) (scrolls bool) {
	lines := answerLines(typed, area.W)
	shown := max(min(len(lines), area.H-1), 1)
	area.Rule(0, "You missed "+strconv.Itoa(len(typed.Missed)))
	v.firstAnswer = max(min(v.firstAnswer, len(lines)-shown), 0)
	for y, line := range lines[v.firstAnswer:][:shown] {
		area.Put(0, y+1, line, cell.Plain)
	}
	return shown < len(lines)
}
