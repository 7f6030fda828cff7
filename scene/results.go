package scene

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

const (
	againKey input.Key = "r"
	drillKey input.Key = "d"
)

// results shows how a game went, and offers another.
type results struct {
	frame    frame
	controls controls
	settings *player.Settings
	dealer   *player.Dealer
	open     screens

	result  *player.Result
	summary board.Summary
	// ignoreKeys counts down the ticks until keys are taken.
	ignoreKeys int
	// scroll is the first row of misses in view.
	scroll int
	// scrolls tells that not all misses fitted when they were last drawn.
	scrolls bool
}

func (open screens) results(result *player.Result) *results {
	return &results{
		frame: open.frame(), controls: open.controls(), settings: open.player.Settings, dealer: open.player.Dealer, open: open,
		result: result, summary: result.Summary,
	}
}

// waitForQuiet ignores keys until the player has stopped typing, which takes longer to tell of a slow typist.
func (s *results) waitForQuiet() {
	const keys, shortest, longest = 3, 1.0, 2.5
	seconds := shortest
	if t := s.summary.Typing; t != nil && t.RawWPM > 0 {
		seconds = min(max(keys*60/(5*t.RawWPM), shortest), longest)
	}
	s.ignoreKeys = int(seconds * engine.TicksPerSecond)
}

func (s *results) Advance(ticks int) engine.Transition {
	s.ignoreKeys = max(s.ignoreKeys-ticks, 0)
	return engine.Transition{}
}

func (s *results) Wait() int { return s.ignoreKeys }

func (s *results) canDrill() bool { return s.summary.Typing != nil && len(s.summary.Typing.Missed) > 0 }

func (s *results) Handle(e engine.Event) engine.Transition {
	_, printable := e.Key.Char()
	switch action := s.controls.menuAction(e); {
	case s.ignoreKeys > 0:
		// A player who presses nothing but r is impatient, not typing, and must not be kept waiting for ever.
		if printable && e.Key != againKey || e.Key == input.Backspace {
			s.waitForQuiet()
		}
	case e.Key == againKey:
		s.selectMode()
		return s.playAgain(s.dealer.Again(s.result.League))
	case e.Key == drillKey && s.canDrill():
		s.selectMode()
		return s.playAgain(s.dealer.Drill(s.summary.Typing))
	case action == input.Select, action == input.Back:
		return engine.Restart(s.open.mainMenu())
	case action == input.MenuUp:
		s.scroll--
	case action == input.MenuDown:
		s.scroll++
	default:
		return leave(action)
	}
	return engine.Transition{}
}

// selectMode goes back to the game's mode, since the player may have chosen another before reopening the results.
func (s *results) selectMode() {
	if mode := s.result.League.Mode; mode != s.settings.Mode().Name {
		_ = s.settings.Set("mode", mode) // the name of a mode is always valid
	}
}

// playAgain begins the game without asking if it repeats the last one. Any other says what it is first.
func (s *results) playAgain(deal *player.Deal) engine.Transition {
	deal.HoldKeys()
	ready := s.open.ready(deal)
	if begun := ready.Advance(0); begun != (engine.Transition{}) {
		return begun
	}
	return engine.Push(ready)
}

func (s *results) Draw(g *cell.Grid) {
	area := s.frame.page(g, "Results")
	label := " " + cell.Clip(s.result.Player, 12) + " · " + leagueName(s.result.League)
	widget.Area{Grid: g, X: area.X, Y: area.Y - 1, W: area.W, H: 1}.Right(0, cell.Clip(label, area.W-12)+" ", cell.Muted)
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
	if s.ignoreKeys > 0 {
		return
	}
	hints := []widget.Hint{s.controls.hint(input.Select, "menu"), {Key: string(againKey), Does: "play again"}}
	if s.canDrill() {
		hints = append(hints, widget.Hint{Key: string(drillKey), Does: "drill misses"})
	}
	if s.scrolls {
		hints = append(hints, widget.Hint{Key: "↑↓", Does: "scroll"})
	}
	widget.Hints(g, append(hints, s.controls.hint(input.Quit, "quit"))...)
}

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
	placing(s.result.Standing).draw(widget.Area{Grid: area.Grid, X: area.X, Y: area.Y + 3, W: area.W, H: 1})
	_, rest = area.Cut(4)
	return rest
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
	const fixedRows, minChart, maxChart = 3, 3, 10
	gap := 0
	if area.H-fixedRows-needed >= 2*minChart+3 {
		gap = 1
	}
	_, area = area.Cut(gap)
	chart, area := area.Cut(1 + min(max(area.H-fixedRows-needed-2*gap, minChart), maxChart))
	_, area = area.Cut(gap)
	chart.Rule(0, "WPM over time")
	_, chart = chart.Cut(1)
	if len(t.Speeds) < 2 {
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
		x := area.Put(i%columns*((area.W+2)/columns), y, prompt, cell.Warn)
		if answers != "" {
			area.Put(area.Put(x, y, " = ", cell.Muted), y, answers, cell.Bold)
		}
	}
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
