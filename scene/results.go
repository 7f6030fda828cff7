package scene

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/board"
	"typelane/board/learn"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/persist/history"
	"typelane/scene/internal/widget"
)

const (
	// deafTicks is how long keys are ignored, since the player is still typing.
	deafTicks = engine.TicksPerSecond

	againKey input.Key = "r"
	drillKey input.Key = "d"
)

type standing = history.Standing

type results struct {
	*app
	mode     board.Mode
	summary  board.Summary
	standing standing
	deaf     int
	// scroll is the first row of misses in view.
	scroll int
	// scrolls tells that not all misses fitted when they were last drawn.
	scrolls bool
}

// newResults ends the game in progress.
func newResults(a *app) *results {
	s := &results{app: a, mode: a.playing.Mode(), summary: a.playing.Summary(), deaf: deafTicks}
	a.finish(func(placed standing) { s.standing = placed })
	return s
}

func (s *results) Advance(ticks int) engine.Transition {
	s.deaf = max(s.deaf-ticks, 0)
	return engine.Transition{}
}

func (s *results) Wait() int { return s.deaf }

func (s *results) canDrill() bool { return s.summary.Typing != nil && len(s.summary.Typing.Missed) > 0 }

func (s *results) Handle(e engine.Event) engine.Transition {
	switch action := s.menuAction(e); {
	case s.deaf > 0:
	case e.Key == againKey:
		return s.playAgain(nil)
	case e.Key == drillKey && s.canDrill():
		return s.playAgain(s.summary.Typing)
	case action == input.Select, action == input.Back:
		return engine.Restart(newMainMenu(s.app))
	case action == input.MenuUp:
		s.scroll--
	case action == input.MenuDown:
		s.scroll++
	default:
		return leave(action)
	}
	return engine.Transition{}
}

func (s *results) playAgain(drill *board.Typing) engine.Transition {
	next := newReady(s.app, drill)
	next.eager = true
	if started := next.Advance(0); started != (engine.Transition{}) {
		return started
	}
	return engine.Push(next)
}

func (s *results) Draw(g *cell.Grid) {
	area := s.page(g, "Results")
	t := s.summary.Typing
	if t == nil {
		area = area.Columns(max(area.W-56, 0)/2, 56)
		_, area = area.Cut((area.H - 9) / 2)
		widget.BigNumber(area.Columns(0, 4*len(strconv.Itoa(s.summary.Score))-1), s.summary.Score, cell.Accent)
		_, area = area.Cut(widget.LetteringHeight + 1)
	}
	area = s.drawFigures(area)
	if t != nil {
		s.drawTyping(area, t)
	}
	if s.deaf > 0 {
		return
	}
	hints := []widget.Hint{s.hint(input.Select, "menu"), {Key: string(againKey), Does: "play again"}}
	if s.canDrill() {
		hints = append(hints, widget.Hint{Key: string(drillKey), Does: "drill misses"})
	}
	if s.scrolls {
		hints = append(hints, widget.Hint{Key: "↑↓", Does: "scroll"})
	}
	widget.Hints(g, append(hints, s.hint(input.Quit, "quit"))...)
}

// figureRows returns the headline figures, and the others.
func figureRows(summary board.Summary) [2][]board.Figure {
	rows := [2][]board.Figure{{{Label: "SCORE", Value: strconv.Itoa(summary.Score)}, {Label: "TIME", Value: board.Clock(summary.Ticks)}}}
	if t := summary.Typing; t != nil {
		rows[0] = append(rows[0], board.Figure{Label: "WPM", Value: fmt.Sprintf("%.0f", t.WPM)},
			board.Figure{Label: "ACCURACY", Value: percent(t.Accuracy)})
		rows[1] = []board.Figure{{Label: "RAW", Value: fmt.Sprintf("%.0f", t.RawWPM)}, {Label: "CONSISTENCY", Value: percent(t.Consistency)}}
	}
	rows[1] = append(rows[1], summary.Figures...)
	return rows
}

// percent rounds down, so that 100% means flawless.
func percent(share float64) string { return strconv.Itoa(int(share+1e-9)) + "%" }

func (s *results) drawFigures(area widget.Area) (rest widget.Area) {
	tone := cell.Warn
	if s.summary.Won {
		tone = cell.Good
	}
	area.Put(0, 0, s.summary.Verdict, tone|cell.Bold)
	gap, used := min(2+area.W/70, 3), 0
	for i, figures := range figureRows(s.summary) {
		x := 0
		for _, figure := range figures {
			x = area.Put(area.Put(x, 1+i, figure.Label+" ", cell.Muted), 1+i, figure.Value, [...]cell.Style{cell.Accent | cell.Bold, cell.Bold}[i]) + gap
		}
		used = max(used, x, cell.Width(s.summary.Verdict)+gap)
	}
	if s.summary.Typing != nil {
		widget.BigNumber(area.Columns(used, area.W), s.summary.Score, cell.Accent)
	}
	placing(s.standing, s.summary, s.mode).draw(widget.Area{Grid: area.Grid, X: area.X, Y: area.Y + 3, W: area.W, H: 1})
	_, rest = area.Cut(4)
	return rest
}

// placing words a game's place among the player's best.
func placing(s standing, summary board.Summary, mode board.Mode) message {
	league := leagueName(history.League{Mode: mode.Name, Source: summary.Source, Pace: summary.Pace, Length: summary.Length})
	switch {
	case s.Games == 0:
		return message{}
	case s.Games == 1:
		return message{"#1: your first game of " + league, cell.Special}
	case s.Place == 1:
		return message{fmt.Sprintf("#1 of %d: a new best, up from %d!", s.Games, s.Best), cell.Special | cell.Bold}
	}
	return message{fmt.Sprintf("#%d of %d. Your best is %d.", s.Place, s.Games, s.Best), cell.Special}
}

func (s *results) drawTyping(area widget.Area, t *board.Typing) {
	misses := missTexts(t)
	columns := 1
	if len(misses) > 0 {
		widest := cell.Width(slices.MaxFunc(misses, func(a, b string) int { return cell.Width(a) - cell.Width(b) }))
		columns = max((area.W+2)/(widest+2), 1)
	}
	if columns == 1 {
		misses = cell.Wrap(strings.Join(misses, "\n"), area.W)
	}
	needed := max((len(misses)+columns-1)/columns, 1)
	// The misses matter more than the chart, which keeps only a few rows for certain.
	const fixedRows, leastChart, mostChart = 3, 3, 10
	gap := 0
	if area.H-fixedRows-needed >= 2*leastChart+3 {
		gap = 1
	}
	_, area = area.Cut(gap)
	chart, area := area.Cut(1 + min(max(area.H-fixedRows-needed-2*gap, leastChart), mostChart))
	_, area = area.Cut(gap)
	chart.Rule(0, "WPM over time")
	if _, chart = chart.Cut(1); len(t.Speeds) < 2 {
		chart.Put(0, 0, "Too short a game for a chart.", cell.Muted)
	} else {
		widget.Chart(chart, smoothed(t.Speeds))
	}
	area.Put(area.Put(0, 0, "Slowest keys  ", cell.Bold), 0, slowestKeys(t.Keys, (area.W-12)/11), cell.Plain)
	_, area = area.Cut(1 + gap)
	area.Rule(0, "Missed: "+strconv.Itoa(len(t.Missed)))
	head, area := area.Cut(1)
	s.scroll, s.scrolls = max(min(s.scroll, needed-area.H), 0), needed > area.H
	if s.scrolls {
		head.Right(0, fmt.Sprintf(" rows %d-%d of %d ↑↓", s.scroll+1, s.scroll+area.H, needed), cell.Accent)
	}
	for i, miss := range misses {
		prompt, answers, _ := strings.Cut(miss, " = ")
		y := i/columns - s.scroll
		if x := area.Put(i%columns*((area.W+2)/columns), y, prompt, cell.Warn); answers != "" {
			area.Put(area.Put(x, y, " = ", cell.Muted), y, answers, cell.Bold)
		}
	}
}

func missTexts(t *board.Typing) []string {
	var texts []string
	for _, miss := range t.Missed {
		text := miss.Prompt
		if len(miss.Answers) > 1 || miss.Answers[0] != miss.Prompt {
			text += " = " + strings.Join(miss.Answers, ", ")
		}
		texts = append(texts, text)
	}
	return texts
}

// smoothed averages each second with its neighbours, since a single second holds only a few keys.
func smoothed(speeds []int) []float64 {
	values := make([]float64, len(speeds))
	for i := range speeds {
		near := speeds[max(i-1, 0):min(i+2, len(speeds))]
		for _, speed := range near {
			values[i] += float64(speed) / float64(len(near))
		}
	}
	return values
}

func slowestKeys(keys learn.Keys, most int) string {
	timed := slices.DeleteFunc(keys.Ranked(), func(w learn.Weakness) bool { return w.Timed == 0 || w.Key == " " })
	if len(timed) == 0 {
		return "none timed"
	}
	slices.SortStableFunc(timed, func(a, b learn.Weakness) int { return b.Delay() - a.Delay() })
	var texts []string
	for _, w := range timed[:min(len(timed), most, 5)] {
		texts = append(texts, fmt.Sprintf("%s %d ms", w.Key, w.Delay()))
	}
	return strings.Join(texts, " · ")
}
