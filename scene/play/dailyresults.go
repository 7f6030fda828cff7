package play

import (
	"slices"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// dailyResults is Results for a daily run: whether it counted, and the lines to paste.
type dailyResults struct {
	*results
	clipboard *player.Clipboard

	standing player.Standing
	lines    []string
	copied   player.Copied
	// owesCopy tells that the run has just counted, and its lines are yet to be copied.
	owesCopy bool
}

// dailyResults copies nothing unasked when it is opened again from the menu.
func (open Screens) dailyResults(ordinary *results) *dailyResults {
	s := &dailyResults{results: ordinary, clipboard: open.Player.Clipboard}
	justEnded := ordinary.quietTicks > 0
	open.Player.Dailies.Judge(ordinary.result, func(standing player.Standing, lines []string) {
		s.standing, s.lines, s.owesCopy = standing, lines, justEnded && standing == player.Counted
	})
	return s
}

// Advance copies only once the player has stopped typing, since a page may open a box for that.
func (s *dailyResults) Advance(ticks int) engine.Transition {
	next := s.results.Advance(ticks)
	if s.owesCopy && s.quietTicks == 0 {
		s.share()
	}
	return next
}

func (s *dailyResults) share() {
	s.owesCopy = false
	s.clipboard.Copy(s.lines, func(copied player.Copied) { s.copied = copied })
}

func (s *dailyResults) Handle(e engine.Event) engine.Transition {
	switch {
	case s.quietTicks == 0 && screen.ShareKey.Has(e.Key) && s.lines != nil:
		s.share()
		return engine.Transition{}
	case s.quietTicks == 0 && screen.DetailsKey.Has(e.Key):
		return engine.Replace(s.results)
	}
	return s.results.Handle(e)
}

func (s *dailyResults) Draw(g *cell.Grid) {
	const maxWidth = 68
	stage, width, fixed := s.Frame.Column(g, maxWidth)
	var figures []ui.Line
	for _, figure := range FigureRows(s.summary)[0] {
		figures = append(figures, screen.Figure(figure.Label, figure.Value, cell.Accent))
	}
	head := slices.Concat(ui.Wrap(s.summary.Verdict, cell.Warn|cell.Bold, width), ui.Flow(figures, width), newsLines(nil, s.result.Gains.Feats, width))
	standing, pasted, copied := ui.Wrap(s.standingText(), cell.Special|cell.Bold, width), s.linesToPaste(width), copiedLines(s.copied, width)
	lines := ui.FirstThatFits(stage.H-fixed, ui.Spaced(head, standing, pasted, copied), slices.Concat(head, standing, pasted, copied))
	headline, panel := screen.CutHeadline(stage, fixed+len(lines))
	drawHeadline(headline, s.summary)
	area := s.Frame.Panel(panel.Middle(panel.W, min(fixed+len(lines)+2, panel.H)), "Results")
	s.pager.Center(area, lines)
	if s.drawQuiet(g) {
		return
	}
	hints := []ui.Hint{s.Keys.Hint(input.Select, "menu")}
	if s.lines != nil {
		hints = append(hints, screen.ShareKey.Hint())
	}
	ui.PanelHints(g, append(hints, screen.AgainKey.Hint(), screen.DetailsKey.Hint(), s.pager.Hint(), s.Keys.Hint(input.Quit, "quit"))...)
}

func (s *dailyResults) standingText() string {
	switch {
	case s.lines == nil:
		return ""
	case s.standing == player.Counted:
		return "This try counts."
	case s.standing == player.Practice:
		return "That was practice. Your first try stands:"
	}
	return "Your first try:"
}

func (s *dailyResults) linesToPaste(width int) (lines []ui.Line) {
	for _, line := range s.lines {
		lines = append(lines, ui.Wrap(line, cell.Plain, width)...)
	}
	return lines
}
