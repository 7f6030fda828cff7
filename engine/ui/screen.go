package ui

import (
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

// Draw paints the message, and reports whether there is one.
func (m Message) Draw(a Area) bool {
	a.Paragraph(0, m.Text, m.Style)
	return m.Text != ""
}

// A Frame draws what is around one of this package's screens, and returns the space inside it. With a nil Frame, that is
// a plain panel on the [Stage].
type Frame func(g *cell.Grid, title string) Area

// listPage returns the space for a list, and for a footer of one row below it.
func (f Frame) listPage(g *cell.Grid, title string) (list, footer Area) {
	if f == nil {
		return Panel(Stage(g), title).CutFooter(1)
	}
	return f(g, title).CutFooter(1)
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
