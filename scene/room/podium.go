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
	"typelane/wordfiles"
)

// quietTime is how long the podium ignores keys, since people are still typing.
const quietTime = time.Second

// podium is the screen of a round's outcome.
type podium struct {
	*visitor
	*match.Outcome
	// quietUntil is when keys begin to count.
	quietUntil time.Time
	// firstAnswer is the first line in view of the answers that the visitor missed.
	firstAnswer int
}

// showKey is a letter, so that the Enter which has ended the quiz cannot show its answers by being held.
var showKey = ui.Shortcut{Keys: []input.Key{"a"}, Does: "show the answers"}

func newPodium(v *visitor) *podium { return &podium{visitor: v, quietUntil: time.Now().Add(quietTime)} }

func (p *podium) canShowAnswers() bool { return p.isHost() && p.Round.IsQuiz() && !p.ShowsAnswers }

func (p *podium) handle(s *match.Snapshot, e engine.Event) engine.Transition {
	_, printable := e.Key.Char()
	switch action, isQuiet := p.keys.MenuAction(e), !time.Now().Before(p.quietUntil); {
	case showKey.Has(e.Key) && p.canShowAnswers() && (isQuiet || s.Self().Watching):
		p.ShowAnswers()
	case printable:
		p.quietUntil = time.Now().Add(quietTime)
	case action == input.MenuUp:
		p.firstAnswer--
	case action == input.MenuDown:
		p.firstAnswer++
	case isQuiet && (action == input.Select || action == input.Back):
		p.ClosePodium(s)
	}
	return engine.Transition{}
}

// resultTexts word each result by what decided its place. They are precise if two places would otherwise look the same.
func (p *podium) resultTexts() []string {
	texts := make([]string, len(p.Results))
	for _, precise := range []bool{false, true} {
		lookAlike := false
		for i, r := range p.Results {
			texts[i] = resultText(p.Round, r, precise)
			lookAlike = lookAlike || i > 0 && texts[i] == texts[i-1] && r.Place > p.Results[i-1].Place
		}
		if !lookAlike {
			break
		}
	}
	return texts
}

func resultText(round *match.Round, r match.Result, precise bool) string {
	switch {
	case round.IsQuiz():
		return markOf(r.Scorecard, round.Questions)
	case r.Pasted:
		return "pasted"
	case r.Status == match.DroppedOut:
		return "dropped"
	case round.Ranking == match.BySpeed:
		return speedOf(r.Scorecard, precise)
	case round.Ranking == match.ByScore:
		return strconv.Itoa(r.Score)
	case r.Survives() && precise:
		return "standing, " + strconv.Itoa(r.Score)
	case r.Survives():
		return "standing"
	case precise:
		return fmt.Sprintf("%s.%02d, %d", game.Clock(r.Ticks), r.Ticks%game.TicksPerSecond*100/game.TicksPerSecond, r.Score)
	}
	return "out at " + game.Clock(r.Ticks)
}

func (p *podium) draw(g *cell.Grid, s *match.Snapshot) {
	const maxWidth, minRowsForSteps, missedRows = 84, 14, 4
	stage := p.stage(g)
	area := ui.Panel(stage.Middle(maxWidth, stage.H), cell.Clip("Podium · "+title(p.Round.Choice), stage.W-6))
	area = area.Lines(paragraph(p.hostNews(s, "In the lobby, choose "+giveSeatLabel+"."), cell.Warn|cell.Bold, area.W))
	own := slices.IndexFunc(p.Results, func(r match.Result) bool { return r.Seat == s.Viewer })
	// A pupil's outcome has their own result at most, so there is nothing to rank.
	ranked, texts := !p.Round.IsQuiz() || p.isHost(), p.resultTexts()
	stepRows, resultRows := min(max(area.H*2/5, 6), 11), 1+rowsFor(area, len(p.Results))
	// A teacher needs every mark more than the steps.
	crowded := p.Round.IsQuiz() && area.H-stepRows < resultRows+missedRows
	if !ranked {
		area = p.drawOwnMark(area)
	} else if area.H >= minRowsForSteps && !crowded {
		var top ui.Area
		top, area = area.Cut(stepRows)
		p.drawSteps(top, texts)
	}
	hints := []ui.Hint{p.keys.Hint(input.Select, "lobby")}
	switch {
	case !p.Round.IsQuiz():
	case own < 0 || p.isHost() && !p.ShowsAnswers:
		area = drawMostMissed(area, resultRows, p.MostMissed, p.ShowsAnswers)
	case !p.ShowsAnswers:
		area.CenterLines(append([]ui.Line{nil}, ui.Wrap("The answers come when the host shows them.", cell.Muted, area.W)...))
	case len(p.Results[own].Missed) > 0:
		foot, missed := area, p.Results[own].Missed
		if ranked {
			keep := min(1+min(len(p.Results), 4), area.H-2)
			area, foot = area.Cut(max(area.H-len(answerLines(missed, area.W))-1, keep))
		}
		scrolls := p.drawAnswers(foot, missed)
		if scrolls {
			hints = append(hints, ui.Hint{Key: "↑↓", Does: "more answers"})
		}
	}
	if p.canShowAnswers() {
		hints = append(hints, showKey.Hint())
	}
	if p.Round.IsQuiz() && p.isHost() {
		hints = append(hints, ui.Hint{Key: "typelane stats --marks", Does: "lists all"})
	}
	if ranked {
		p.drawResults(area, texts, own, s.Viewer)
	}
	ui.PanelHints(g, hints...)
}

// drawOwnMark is what a pupil has in place of the steps. It returns the area below.
func (p *podium) drawOwnMark(area ui.Area) ui.Area {
	const numberRows, minRowsForNumber = 5, 14
	if len(p.Results) == 0 {
		return area.CenterLines(append([]ui.Line{nil}, ui.Wrap("The quiz is over. You did not take it.", cell.Plain, area.W)...))
	}
	own := p.Results[0].Scorecard
	lines := ui.Wrap(ownMark(own, p.Round.Questions), cell.Good|cell.Bold, area.W)
	if area.H >= minRowsForNumber {
		var number ui.Area
		number, area = area.Cut(numberRows)
		widget.Headline(number, "", strconv.Itoa(own.Right), cell.Good, cell.Good)
		lines = append(lines, nil)
	}
	return area.CenterLines(lines)
}

func (p *podium) drawResults(area ui.Area, texts []string, own int, viewer *match.Seat) {
	const pointsHeading = " points  in all"
	rule := winningRule(p.Round)
	area.Rule(0, rule)
	if !p.Round.IsQuiz() && area.W > len(rule+pointsHeading) {
		area.Right(0, pointsHeading, cell.Muted)
	}
	_, area = area.Cut(1)
	drawRows(area, len(p.Results), own, func(row ui.Area, i int) {
		r := p.Results[i]
		rest := drawPlace(row, r.Place, r.Seat, viewer)
		room := rest.W - rest.Put(0, 0, texts[i], cell.Plain)
		points := fmt.Sprintf("+%d %*d", r.Points, min(max(rest.W-14, 3), 7), r.TotalPoints)
		if room <= len(points) {
			points = "+" + strconv.Itoa(r.Points)
		}
		if !p.Round.IsQuiz() && room > len(points) {
			rest.Right(0, points, cell.Warn)
		}
	})
}

// drawSteps puts the winner in the middle, on the highest. Those who tie share a step, and nobody wins with nothing.
func (p *podium) drawSteps(area ui.Area, texts []string) {
	const steps = 3
	width := min(area.W/steps, match.MaxNameWidth+8)
	area = area.Middle(steps*width, area.H)
	drawn := 0
	for i, r := range p.Results[:min(len(p.Results), steps)] {
		if r.Place != i+1 || !r.Scored() && !p.Round.Mode.LastStanding {
			continue
		}
		tone := [...]cell.Style{cell.Warn, cell.Accent, cell.Special}[i]
		column := area.Columns([...]int{1, 0, 2}[drawn]*width, width-1)
		drawn++
		_, column = column.Cut(i * max((area.H-3)/4, 1))
		column.Center(0, p.namesOn(r.Place, column.W), tone|cell.Bold)
		column.Center(1, texts[i], cell.Plain)
		_, step := column.Cut(2)
		for y := range step.H {
			step.PutInk(0, y, strings.Repeat("█", step.W), cell.Ink{Tone: tone, Shade: cell.Shade(min(int(cell.Full)+(y+1)/2, int(cell.Faint)))})
		}
		step.Center(0, " "+strconv.Itoa(r.Place)+" ", tone|cell.Bold|cell.Reverse)
	}
}

// namesOn names those who share a place, or counts them if their names do not fit.
func (p *podium) namesOn(place, width int) string {
	var names []string
	for _, r := range p.Results {
		if r.Place == place {
			names = append(names, r.Seat.Name)
		}
	}
	if all := strings.Join(names, " & "); len(names) == 1 || cell.Width(all) <= width {
		return all
	}
	return strconv.Itoa(len(names)) + " tie"
}

// answerLines lists the questions that were missed, with their answers.
func answerLines(missed []wordfiles.Entry, width int) (lines []ui.Line) {
	for _, miss := range missed {
		prompt, answer := ui.Text(miss.Prompt+" ", cell.Plain), ui.Text("= "+miss.Answers[0], cell.Good|cell.Bold)
		if prompt.Width()+answer.Width() <= width {
			lines = append(lines, slices.Concat(prompt, answer))
		} else {
			lines = append(lines, ui.WrapLines([]ui.Line{ui.Text(miss.Prompt, cell.Plain), answer}, width)...)
		}
	}
	return lines
}

// drawAnswers fills an area with what the visitor missed, and reports whether there is more than fits.
func (p *podium) drawAnswers(area ui.Area, missed []wordfiles.Entry) (scrolls bool) {
	lines := answerLines(missed, area.W)
	shown := max(min(len(lines), area.H-1), 1)
	area.Rule(0, "You missed "+strconv.Itoa(len(missed)))
	p.firstAnswer = max(min(p.firstAnswer, len(lines)-shown), 0)
	for y, line := range lines[p.firstAnswer:][:shown] {
		area.Line(0, y+1, line)
	}
	return shown < len(lines)
}
