package room

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
	"typelane/scene/widget"
)

// quietTime is how long the podium ignores keys, since people are still typing.
const quietTime = time.Second

// podium is the screen of a round's outcome.
type podium struct {
	*visitor
	*match.Outcome
	// quietUntil is when Enter and Esc begin to count, and closed tells that one of them has been pressed.
	quietUntil time.Time
	closed     bool
	// firstAnswer is the first line in view of the answers that the visitor missed.
	firstAnswer int
}

func newPodium(v *visitor, outcome *match.Outcome) *podium {
	return &podium{visitor: v, Outcome: outcome, quietUntil: time.Now().Add(quietTime)}
}

func (p *podium) handle(_ *match.Snapshot, e engine.Event) engine.Transition {
	_, printable := e.Key.Char()
	switch action := p.keys.MenuAction(e); {
	case printable:
		p.quietUntil = time.Now().Add(quietTime)
	case action == input.MenuUp:
		p.firstAnswer--
	case action == input.MenuDown:
		p.firstAnswer++
	case time.Now().Before(p.quietUntil):
	case action == input.Select, action == input.Back:
		p.closed = true
	}
	return engine.Transition{}
}

// resultText words a result by what decided its place.
func (p *podium) resultText(r match.Result) string {
	switch {
	case p.Round.IsQuiz():
		return markOf(r.Scorecard, p.Round.Questions)
	case r.Pasted:
		return "pasted"
	case r.Status == match.DroppedOut:
		return "dropped"
	case p.Round.Ranking == match.BySpeed:
		return speedOf(r.Scorecard)
	case p.Round.Ranking == match.BySurvival:
		return game.Clock(r.Ticks)
	}
	return strconv.Itoa(r.Score)
}

func (p *podium) draw(g *cell.Grid, s *match.Snapshot) {
	const maxWidth = 84
	stage, quiz := p.stage(g), p.Round.IsQuiz()
	area := ui.Panel(stage.Middle(maxWidth, stage.H), "Podium · "+p.title(p.Round.Choice))
	area = putParagraph(area, p.hostNews(s, "In the lobby, choose"), cell.Warn|cell.Bold)
	own := slices.IndexFunc(p.Results, func(r match.Result) bool { return r.Seat == s.Viewer })
	// A pupil's outcome has their own result at most, so there is nothing to rank.
	ranked := !quiz || p.isHost()
	var top ui.Area
	if ranked {
		top, area = area.Cut(min(max(area.H*2/5, 6), 11))
		p.drawSteps(top)
	} else {
		top, area = area.Cut(7)
		p.drawOwnMark(top)
	}
	hints := []ui.Hint{p.keys.Hint(input.Select, "lobby")}
	switch {
	case !quiz:
	case own < 0:
		area = drawMostMissed(area, p.MostMissed)
	case p.Results[own].Summary.Typing != nil && len(p.Results[own].Summary.Typing.Missed) > 0:
		foot, typed := area, p.Results[own].Summary.Typing
		if ranked {
			keep := min(1+min(len(p.Results), 4), area.H-2)
			area, foot = area.Cut(max(area.H-len(answerLines(typed, area.W))-1, keep))
		}
		scrolls := p.drawAnswers(foot, typed)
		if scrolls {
			hints = append(hints, ui.Hint{Key: "↑↓", Does: "more answers"})
		}
	}
	if quiz && p.isHost() {
		hints = append(hints, ui.Hint{Key: "typelane stats --answers", Does: "lists the marks"})
	}
	if ranked {
		p.drawResults(area, own, s.Viewer)
	}
	ui.Hints(g, hints...)
}

// drawOwnMark is what a pupil has in place of the steps.
func (p *podium) drawOwnMark(area ui.Area) {
	if len(p.Results) == 0 {
		area.Center(area.H/2, "The quiz is over. You did not take it.", cell.Plain)
		return
	}
	own := p.Results[0].Scorecard
	number, rest := area.Cut(-2)
	widget.Headline(number, "", strconv.Itoa(own.Right), cell.Good, cell.Good)
	rest.CenterLines([]ui.Line{ownMark(own, p.Round.Questions)})
}

func (p *podium) drawResults(area ui.Area, own int, viewer *match.Seat) {
	area.Rule(0, "")
	if !p.Round.IsQuiz() {
		area.Right(0, " points  in all", cell.Muted)
	}
	_, area = area.Cut(1)
	drawRows(area, len(p.Results), own, func(row ui.Area, i int) {
		r := p.Results[i]
		rest := drawPlace(row, r.Place, r.Seat, viewer)
		rest.Put(0, 0, p.resultText(r), cell.Plain)
		if !p.Round.IsQuiz() {
			rest.Right(0, fmt.Sprintf("+%d %*d", r.Points, min(max(rest.W-14, 3), 7), r.TotalPoints), cell.Warn)
		}
	})
}

// drawSteps puts the winner in the middle, on the highest. Nobody wins with nothing.
func (p *podium) drawSteps(area ui.Area) {
	width := min(area.W/3, match.MaxNameWidth+2)
	area = area.Middle(3*width, area.H)
	for place, r := range p.Results[:min(len(p.Results), 3)] {
		if r.Place == 0 || !r.Scored() && !p.Round.Mode.LastStanding {
			return
		}
		tone := [...]cell.Style{cell.Warn, cell.Accent, cell.Special}[place]
		column := area.Columns([...]int{1, 0, 2}[place]*width, width-1)
		_, column = column.Cut(place * max((area.H-3)/4, 1))
		column.Center(0, r.Seat.Name, tone|cell.Bold)
		column.Center(1, p.resultText(r), cell.Plain)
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
func (p *podium) drawAnswers(area ui.Area, typed *game.Typing) (scrolls bool) {
	lines := answerLines(typed, area.W)
	shown := max(min(len(lines), area.H-1), 1)
	area.Rule(0, "You missed "+strconv.Itoa(len(typed.Missed)))
	p.firstAnswer = max(min(p.firstAnswer, len(lines)-shown), 0)
	for y, line := range lines[p.firstAnswer:][:shown] {
		area.Put(0, y+1, line, cell.Plain)
	}
	return shown < len(lines)
}
