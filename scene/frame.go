package scene

import (
	"typelane/engine/cell"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// message is a screen's answer to the last thing that the player did.
type message struct {
	text  string
	style cell.Style
}

func success(text string) message { return message{text, cell.Good} }
func failure(err error) message   { return message{sentence(err.Error()), cell.Bad} }

// draw paints the message, and reports whether there is one.
func (m message) draw(area widget.Area) bool {
	area.Paragraph(0, m.text, m.style)
	return m.text != ""
}

// frame draws the box around a screen, and the notices in it.
type frame struct{ notices *player.Notices }

// page draws a screen's frame, with any notices at its foot, and returns the space that is left.
func (f frame) page(g *cell.Grid, title string) widget.Area {
	area := widget.Page(g, title)
	notices := sentences(f.notices.Unread())
	if notices == "" {
		return area
	}
	const maxLines = 5
	lines := cell.Wrap(notices, area.W)
	if len(lines) > maxLines {
		lines = append(lines[:maxLines-1], "… The whole text is printed when you leave.")
	}
	area, foot := area.Cut(-len(lines))
	for y, line := range lines {
		foot.Put(0, y, line, cell.Warn)
	}
	return area
}

// listPage draws the frame of a list with a footer of some rows, and returns the space for both.
func (f frame) listPage(g *cell.Grid, title string, footerRows int) (list, footer widget.Area) {
	list, footer = f.page(g, title).Cut(-footerRows - 1)
	footer.Rule(0, "")
	_, footer = footer.Cut(1)
	return list, footer
}

// markChosen draws a label, with a star to its right if it is the chosen one.
func markChosen(row widget.Area, label string, chosen bool, style cell.Style) {
	x := row.Put(0, 0, label, style)
	if chosen {
		row.Put(x, 0, " *", cell.Good|cell.Bold)
	}
}
