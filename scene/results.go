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
	player   string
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
	s := &results{app: a, mode: a.playing.Mode(), player: a.playing.Player(), summary: a.playing.Summary(), deaf: deafTicks}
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
	if drill == nil && !next.loading && !s.repeats(next) {
		s.selectWhatWasPlayed()
		next = newReady(s.app, nil)
	}
	// A game that is not the same as the last says what it is before it begins.
	next.eager = drill != nil || s.repeats(next)
	if started := next.Advance(0); started != (engine.Transition{}) {
		return started
	}
	return engine.Push(next)
}

func leagueOf(mode board.Mode, summary board.Summary) history.League {
	return history.League{Mode: mode.Name, Source: summary.Source, Pace: summary.Pace, Length: summary.Length}
}

func (s *results) repeats(next *ready) bool {
	return next.game != nil && leagueOf(s.mode, next.game.Summary()) == leagueOf(s.mode, s.summary)
}

// selectWhatWasPlayed is for a game that was continued from an earlier launch, whose command line is gone.
func (s *results) selectWhatWasPlayed() {
	// Each override fails harmlessly for a value that is not one of the option's.
	if s.mode.UsesTrack {
		if _, err := s.findTrack(s.summary.Source); err == nil {
			_ = s.Config.Override("trackName", s.summary.Source)
		}
	} else if source, err := s.library.Find(s.summary.Source); err == nil {
		if current, _ := s.library.Find(s.Config.Wordfile); current.Name != source.Name {
			_ = s.Config.Override("wordfile", s.summary.Source)
		}
	}
	_ = s.Config.Override("pace", s.summary.Pace)
}

func (s *results) Draw(g *cell.Grid) {
	area := s.page(g, "Results")
	label := " " + cell.Clip(s.player, 12) + " · " + leagueName(leagueOf(s.mode, s.summary))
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
	placing(s.standing).draw(widget.Area{Grid: area.Grid, X: area.X, Y: area.Y + 3, W: area.W, H: 1})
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
