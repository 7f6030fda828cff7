package scene

import (
	"typelane/board"
	"typelane/engine"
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

// frame draws what is around a screen: the sky, a headline, the panel, and the notices in it.
type frame struct {
	notices  *player.Notices
	settings *player.Settings
}

const (
	// minPanelRows is what every screen can be laid out in. A headline gets only the rows beyond it.
	minPanelRows  = engine.MinHeight - 1
	maxPanelWidth = 96
)

// stage draws the sky, and returns the space for panels, which leaves some of the sky in view where it can.
func (f frame) stage(g *cell.Grid) widget.Area {
	if f.settings.Values().Effects != "off" {
		widget.Sky(g)
	}
	stage := widget.Stage(g)
	return stage.Middle(min(max(stage.W-4, engine.MinWidth), maxPanelWidth), stage.H)
}

// cutHeadline takes the rows for a headline off the top of a stage, if that leaves enough for the panel.
func cutHeadline(stage widget.Area, panelRows int) (headline, panel widget.Area) {
	spare := stage.H - panelRows
	switch large, small := widget.LettersRows(2), widget.LettersRows(1); {
	case stage.Grid.ASCII || spare < small:
		return stage.Cut(0)
	case spare >= large+6:
		return stage.Cut(large + 2)
	default:
		return stage.Cut(min(spare, small+1))
	}
}

// page draws a screen's frame, under a word in large letters, and returns the space inside it.
func (f frame) page(g *cell.Grid, title, word string) widget.Area {
	headline, panel := cutHeadline(f.stage(g), minPanelRows)
	widget.Headline(headline, word, "", cell.Accent, cell.Accent)
	return f.panel(panel, title)
}

// panel draws a box with any notices at its foot, and returns the space that is left in it.
func (f frame) panel(box widget.Area, title string) widget.Area {
	lines := f.noticeLines(box.W - 4)
	area, foot := widget.Panel(box, title).Cut(box.H - 2 - len(lines))
	for y, line := range lines {
		foot.Put(0, y, line, cell.Warn)
	}
	return area
}

func (f frame) noticeLines(width int) []string {
	notices := sentences(f.notices.Unread())
	if notices == "" {
		return nil
	}
	const maxLines = 5
	lines := cell.Wrap(notices, width)
	if len(lines) > maxLines {
		lines = append(lines[:maxLines-1], "… The whole text is printed when you leave.")
	}
	return lines
}

// listPage draws the frame of a list with a footer of some rows, and returns the space for both.
func (f frame) listPage(g *cell.Grid, title, word string, footerRows int) (list, footer widget.Area) {
	list, footer = f.page(g, title, word).Cut(-footerRows - 1)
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

// drawStill shows a moment of a mode, as if through a window.
func drawStill(area widget.Area, mode string) {
	if palette := area.Grid.Palette; palette != nil {
		area.Grid.Paint(area.X, area.Y, area.W, area.H, palette.Background)
	}
	board.DrawStill(area.Window(), mode)
}
