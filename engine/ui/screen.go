package ui

import (
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

// Still is embedded by a scene that changes only when something happens.
type Still struct{}

// Advance does nothing.
func (Still) Advance(int) engine.Transition { return engine.Transition{} }

// Wait lets the engine sleep until the next event.
func (Still) Wait() int { return 0 }

// Leave handles the actions that every screen has: Back and Quit.
func Leave(action *input.Action) engine.Transition {
	switch action {
	case input.Back:
		return engine.Pop()
	case input.Quit:
		return engine.Quit()
	}
	return engine.Transition{}
}

// A Message is a screen's answer to the last thing that the player did.
type Message struct {
	Text  string
	Style cell.Style
}

// Or returns the message as lines, or some others if there is none.
func (m Message) Or(others ...Line) []Line {
	if m.Text == "" {
		return others
	}
	var lines []Line
	for text := range strings.SplitSeq(m.Text, "\n") {
		lines = append(lines, Text(text, m.Style))
	}
	return lines
}

// A Frame draws what is around one of this package's screens, and returns the space inside it. With a nil Frame, that is
// a plain panel on the [Stage].
type Frame func(g *cell.Grid, title string) Area

// page draws the frame, and returns the space inside it.
func (f Frame) page(g *cell.Grid, title string) Area {
	if f == nil {
		return Panel(Stage(g), title)
	}
	return f(g, title)
}

// Stage returns the part of the screen that menus are drawn on, without its last row, which is for [Hints].
func Stage(screen *cell.Grid) Area {
	stage := screen.Stage()
	width, height := stage.Size()
	return Area{&stage, 0, 0, width, height - 1}
}

// CutFooter splits off the last rows of the area, and draws a rule above them.
func (a Area) CutFooter(rows int) (body, footer Area) {
	body, footer = a.Cut(-rows - 1)
	footer.Rule(0, "")
	_, footer = footer.Cut(1)
	return body, footer
}

// FitFooter is CutFooter for a footer of some usual rows, which on a small screen gets about as many cells if they can be
// spared. There it grows to the rows that it needs now, as long as a few are left above it.
func (a Area) FitFooter(usual, needed int) (body, footer Area) {
	const usualWidth, minBodyRows = engine.MinWidth - 4, 2
	if !a.Grid.Small() {
		return a.CutFooter(usual)
	}
	steady := min((usual*usualWidth+a.W-1)/max(a.W, 1), a.H/4)
	return a.CutFooter(min(max(steady, needed), a.H-1-minBodyRows))
}

// ShowFooter is FitFooter for a footer of some lines, which it wraps and draws.
func (a Area) ShowFooter(usual int, lines ...Line) (body Area) {
	if a.Grid.Small() || usual > 1 {
		lines = WrapLines(lines, a.W)
	}
	body, footer := a.FitFooter(usual, len(lines))
	footer.Lines(lines)
	return body
}
