package scene

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
)

// still is the base of a scene that changes only when something happens.
type still struct{ *app }

func (still) Advance(int) engine.Transition { return engine.Transition{} }
func (still) Wait() int                     { return 0 }

func (a *app) menuAction(e engine.Event) input.Action { return a.keys.Action(input.Menu, e.Key) }

// leave does what the actions that every screen has ask for.
func leave(action input.Action) engine.Transition {
	switch action {
	case input.Back:
		return engine.Pop()
	case input.Quit:
		return engine.Quit()
	}
	return engine.Transition{}
}

// edit applies a key or a paste to a line of text, and reports whether it was one for the line.
func (a *app) edit(line *input.Line, e engine.Event) bool {
	r, printable := e.Key.Char()
	switch action := a.keys.Action(input.Typing, e.Key); {
	case e.Paste != "":
		*line = line.Insert(e.Paste)
	case printable:
		*line = line.Insert(string(r))
	case e.Key == input.Backspace:
		*line = line.Backspace()
	case action == input.DeleteWord:
		*line = line.DeleteWord()
	case action == input.ClearLine:
		*line = ""
	default:
		return false
	}
	return true
}

// message is a screen's answer to the last thing that the player did.
type message struct {
	text  string
	style cell.Style
}

func good(text string) message { return message{text, cell.Good} }
func bad(err error) message    { return message{sentence(err.Error()), cell.Bad} }

// draw paints the message, and reports whether there is one.
func (m message) draw(area widget.Area) bool {
	area.Paragraph(0, m.text, m.style)
	return m.text != ""
}

// page draws a screen's frame, with any notices at its foot, and returns the space that is left.
func (a *app) page(g *cell.Grid, title string) widget.Area {
	area := widget.Page(g, title)
	news := a.news()
	if news == "" {
		return area
	}
	const most = 5
	lines := cell.Wrap(news, area.W)
	if len(lines) > most {
		lines = append(lines[:most-1], "… The whole text is printed when you leave.")
	}
	area, foot := area.Cut(-len(lines))
	for y, line := range lines {
		foot.Put(0, y, line, cell.Warn)
	}
	return area
}

// listPage draws the frame of a list with a footer of some rows, and returns the space for both.
func (a *app) listPage(g *cell.Grid, title string, footerRows int) (list, footer widget.Area) {
	list, footer = a.page(g, title).Cut(-footerRows - 1)
	footer.Rule(0, "")
	_, footer = footer.Cut(1)
	return list, footer
}

// markChosen draws a label, with a star to its right if it is the chosen one.
func markChosen(row widget.Area, label string, chosen bool, style cell.Style) {
	if x := row.Put(0, 0, label, style); chosen {
		row.Put(x, 0, " *", cell.Good|cell.Bold)
	}
}
