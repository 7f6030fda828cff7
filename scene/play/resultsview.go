package play

import (
	"fmt"
	"slices"
	"strconv"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/screen"
	"typelane/scene/widget"
)

func (s *results) Draw(g *cell.Grid) {
	if g.Small() {
		s.drawSmall(g)
	} else {
		s.drawUsual(g)
	}
	if s.overruler.draw(g, s.dispute, false) || s.drawQuiet(g) {
		return
	}
	hints := []ui.Hint{s.Keys.Hint(input.Select, "menu"), screen.AgainKey.Hint()}
	if s.disputed {
		hints = append(hints, s.Keys.Hint(game.Overrule, "I was right"))
	}
	if s.canDrill() {
		hints = append(hints, screen.DrillKey.Hint())
	}
	if s.canPractise() {
		hints = append(hints, screen.PractiseKey.Hint())
	}
	ui.PanelHints(g, append(hints, s.pager.Hint(), s.Keys.Hint(input.Quit, "quit"))...)
}

// drawQuiet reports whether keys are still ignored, and says why to a player who goes on typing.
func (s *results) drawQuiet(g *cell.Grid) bool {
	if stage := ui.Stage(g); s.quietTicks > 0 && s.stillTyping {
		text := "Stop typing for a moment."
		if !g.Narrow() {
			text = "The game is over. " + text
		}
		stage.Grid.Center(stage.H, text, cell.Warn)
	}
	return s.quietTicks > 0
}

// drawSmall has one column of text that scrolls, and a headline and a chart only if rows are left over.
func (s *results) drawSmall(g *cell.Grid) {
	const minChart, maxChart = 5, 8
	stage, width, fixed := s.Frame.Column(g, screen.MaxPanelWidth)
	t := s.summary.Typing
	verdict, rank, figures, place := s.paragraphs(width)
	var misses, advice []ui.Line
	if t != nil {
		if missed := len(t.Missed) + s.result.Unlisted; missed > 0 {
			misses = append(ui.Wrap("Missed: "+strconv.Itoa(missed), cell.Special|cell.Bold, width), ui.Flow(MissLines(t, width), width)...)
		}
		both := s.advice(width)
		advice = slices.DeleteFunc(both[:], func(line ui.Line) bool { return line == nil })
	}
	room := stage.H - fixed
	lines := ui.FirstThatFits(room,
		ui.WrapLines(ui.Spaced(slices.Concat(verdict, rank), figures, place, advice, misses), width),
		ui.WrapLines(slices.Concat(verdict, figures, rank, place, advice, misses), width))
	chartRows := 0
	if t != nil && hasChart(t) && room-len(lines) >= minChart {
		chartRows = min(room-len(lines), maxChart)
	}
	headline, panel := screen.CutHeadline(stage, fixed+len(lines)+chartRows)
	drawHeadline(headline, s.summary)
	area := s.Frame.Panel(panel, "Results")
	text, chart := area.Cut(area.H - chartRows)
	s.pager.Center(text, lines)
	if chartRows > 0 {
		drawChart(chart, t)
	}
}

func (s *results) drawUsual(g *cell.Grid) {
	const chartRows, maxShortWidth = 7, 68
	t, maxWidth := s.summary.Typing, screen.MaxPanelWidth
	if t == nil {
		maxWidth = maxShortWidth
	}
	stage, width, fixed := s.Frame.Column(g, maxWidth)
	verdict, rank, figures, place := s.paragraphs(width)
	lines := slices.Concat(verdict, rank, figures, place)
	headline, panel := screen.CutHeadline(stage, fixed+len(lines)+chartRows)
	if t == nil || panel.H > 24 {
		lines = ui.Spaced(slices.Concat(verdict, rank), figures, place)
	} else if panel.H >= max(screen.MinPanelRows, fixed+len(lines)+chartRows+2) {
		lines = ui.Spaced(slices.Concat(verdict, rank), slices.Concat(figures, place))
	}
	if t == nil {
		lines = slices.Concat([]ui.Line{nil}, lines, []ui.Line{nil})
		panel = panel.Middle(panel.W, fixed+len(lines))
		headline.Y = (headline.Y + panel.Y - headline.H + 1) / 2
	}
	whole := ui.Stage(g)
	headline.X, headline.W = whole.X, whole.W
	drawHeadline(headline, s.summary)
	area := s.Frame.Panel(panel, "Results")
	label := " " + cell.Clip(s.result.Player, 12) + " · " + screen.KindName(s.summary.Kind())
	ui.Area{Grid: area.Grid, X: area.X, Y: area.Y - 1, W: area.W, H: 1}.Right(0, cell.Clip(label, area.W-12)+" ", cell.Muted)
	area, s.pager.Scrolls = area.CenterLines(lines), false
	if t != nil {
		s.drawTyping(area, t)
	}
}

// headlineFigure returns a quiz's mark, or else the speed if that is scored, or else the wave if it counts, or else the score.
func headlineFigure(summary game.Summary) game.Figure {
	switch t := summary.Typing; {
	case t != nil && summary.Spec.Format == game.Quiz:
		return game.Figure{Label: "RIGHT", Value: strconv.Itoa(t.Right) + "/" + strconv.Itoa(t.OutOf())}
	case summary.ScoresSpeed:
		return speedFigure(t)
	case summary.Wave > 0 && summary.Wave == summary.LastWave:
		return game.Figure{Label: "WAVE", Value: strconv.Itoa(summary.Wave)}
	}
	return FigureRows(summary)[0][0]
}

func drawHeadline(area ui.Area, summary game.Summary) {
	figure := headlineFigure(summary)
	if !widget.Headline(area, figure.Label+" ", figure.Value, cell.Accent, cell.Warn) {
		widget.Headline(area, "", figure.Value, cell.Warn, cell.Warn)
	}
}

// paragraphs returns the text of the result. An arcade game has its wave beside its rank.
func (s *results) paragraphs(width int) (verdict, rank, figures, place []ui.Line) {
	tone := cell.Warn
	if s.summary.Won {
		tone = cell.Good
	}
	for i, row := range FigureRows(s.summary) {
		var items []ui.Line
		for _, figure := range row {
			items = append(items, screen.Figure(figure.Label, figure.Value, [...]cell.Style{cell.Accent, cell.Plain}[i]))
		}
		figures = append(figures, ui.Flow(items, width)...)
	}
	var rankItems []ui.Line
	if s.summary.LastWave > 0 {
		rankItems = []ui.Line{
			screen.Figure("WAVE", strconv.Itoa(s.summary.LastWave), cell.Plain),
			screen.Figure("RANK", s.summary.Rank, cell.Good),
			{{Text: s.summary.NextRank}},
		}
	}
	placed := Placing(s.result.Placement, s.summary)
	return ui.Wrap(s.summary.Verdict, tone|cell.Bold, width), ui.Flow(rankItems, width), figures,
		append([]ui.Line{{{Text: placed.Text, Style: placed.Style}}}, s.voyageLines(width)...)
}

func (s *results) drawTyping(area ui.Area, t *game.Typing) {
	misses, widest := MissLines(t, area.W), 0
	for _, miss := range misses {
		widest = max(widest, miss.Width())
	}
	columns := 1
	if len(misses) == len(t.Missed) {
		columns = max((area.W+2)/(widest+2), 1)
	}
	needed, missed := (len(misses)+columns-1)/columns, len(t.Missed)+s.result.Unlisted
	// The misses matter more than the chart, which keeps only a few rows for certain.
	const minChart, maxChart = 2, 10
	advice := s.advice(area.W)
	fixedRows := 1 + len(advice) + min(missed, 1) // The chart and the misses each have a rule.
	gap := 0
	if area.H-fixedRows-needed >= minChart+4 {
		gap = 1
	}
	_, area = area.Cut(gap)
	if hasChart(t) {
		var chart ui.Area
		chart, area = area.Cut(1 + min(max(area.H-fixedRows-needed-2*gap, minChart), maxChart))
		_, area = area.Cut(gap)
		drawChart(chart, t)
	}
	_, area = area.Lines(advice[:]).Cut(gap)
	if missed == 0 {
		return
	}
	area.Rule(0, "Missed: "+strconv.Itoa(missed))
	head, area := area.Cut(1)
	s.pager.Fit(needed, area.H)
	if s.pager.Scrolls {
		head.Right(0, fmt.Sprintf(" rows %d-%d of %d ↑↓", s.pager.Top+1, s.pager.Top+area.H, needed), cell.Accent)
	} else if s.result.Unlisted > 0 {
		head.Right(0, fmt.Sprintf(" %d not shown", s.result.Unlisted), cell.Muted)
	}
	for i, miss := range misses {
		area.Line(i%columns*((area.W+2)/columns), i/columns-s.pager.Top, miss)
	}
}

func hasChart(t *game.Typing) bool { return len(t.Speeds) >= 2 && slices.Max(t.Speeds) > 0 }

func drawChart(area ui.Area, t *game.Typing) {
	area.Rule(0, "WPM over time")
	if slices.ContainsFunc(t.Errors, func(count int) bool { return count > 0 }) {
		area.Right(0, " × errors", cell.Bad)
	}
	_, area = area.Cut(1)
	widget.Chart(area, smoothed(t.Speeds), t.Errors)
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
