package screen

import (
	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/player"
	"typelane/scene/widget"
)

// Success returns the message that something has worked.
func Success(text string) ui.Message { return ui.Message{Text: text, Style: cell.Good} }

// Failure returns the message for an error.
func Failure(err error) ui.Message { return ui.Message{Text: Sentence(err.Error()), Style: cell.Bad} }

// Frame draws what is around a screen: the sky, a headline, the panel, and the notices in it.
type Frame struct {
	notices  *player.Notices
	settings *player.Settings
}

const (
	// MinPanelRows is what every screen can be laid out in. A headline gets only the rows beyond it.
	MinPanelRows = engine.MinHeight - 1
	// MaxPanelWidth keeps lines short enough to read on a wide screen.
	MaxPanelWidth = 96
)

// Stage draws the sky, and returns the space for panels, which leaves some of the sky in view where it can.
func (f Frame) Stage(g *cell.Grid) ui.Area {
	if f.settings.Values().Effects != "off" {
		widget.Sky(g)
	}
	stage := ui.Stage(g)
	return stage.Middle(min(max(stage.W-4, engine.MinWidth), MaxPanelWidth), stage.H)
}

// Column is Stage for a panel of at most some width, whose height follows its text. It also returns the width of that
// text, and the rows that the panel takes besides it.
func (f Frame) Column(g *cell.Grid, maxWidth int) (stage ui.Area, width, fixedRows int) {
	const margins, border = 4, 2
	stage = f.Stage(g)
	stage = stage.Middle(maxWidth, stage.H)
	return stage, stage.W - margins, border + len(f.noticeLines(stage))
}

// CutHeadline takes the rows for a headline off the top of a stage, if that leaves enough for the panel.
func CutHeadline(stage ui.Area, panelRows int) (headline, panel ui.Area) {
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

// Page draws a screen's frame, under a word in large letters, and returns the space inside it.
func (f Frame) Page(g *cell.Grid, title, word string) ui.Area {
	headline, panel := CutHeadline(f.Stage(g), MinPanelRows)
	widget.Headline(headline, word, "", cell.Accent, cell.Accent)
	return f.Panel(panel, title)
}

// Panel draws a box with any notices at its foot, and returns the space that is left in it.
func (f Frame) Panel(box ui.Area, title string) ui.Area {
	lines := f.noticeLines(box)
	area, foot := ui.Panel(box, title).Cut(box.H - 2 - len(lines))
	for y, line := range lines {
		foot.Put(0, y, line, cell.Warn)
	}
	return area
}

// noticeLines wraps the unread notices for a panel as wide as box, and cuts them short if they would crowd out the screen.
func (f Frame) noticeLines(box ui.Area) []string {
	notices := Sentences(f.notices.Unread())
	if notices == "" {
		return nil
	}
	maxLines, more := 5, "… The whole text is printed when you leave."
	if box.Grid.Narrow() {
		_, height := box.Grid.Size()
		maxLines, more = height/2-1, "… more when you leave."
	}
	lines := cell.Wrap(notices, box.W-4)
	if len(lines) > maxLines {
		lines = append(lines[:maxLines-1], more)
	}
	return lines
}

// MarkChosen draws a label, with a star to its right if it is the chosen one.
func MarkChosen(row ui.Area, label string, chosen bool, style cell.Style) {
	x := row.Put(0, 0, label, style)
	if chosen {
		row.Put(x, 0, " *", cell.Good|cell.Bold)
	}
}

// DrawStill shows a moment of a mode, as if through a window, unless the area is too small for that.
func DrawStill(area ui.Area, mode string) {
	if area.W < 24 || area.H < 6 {
		return
	}
	if palette := area.Grid.Palette; palette != nil {
		area.Grid.Paint(area.X, area.Y, area.W, area.H, palette.Background)
	}
	board.DrawStill(area.Window(), mode)
}

// MinSize returns the smallest screen that a game of a mode can be drawn on.
func MinSize(mode game.Mode) (width, height int) {
	if mode.Compact {
		return cell.CompactWidth, cell.CompactHeight
	}
	return engine.MinWidth, engine.MinHeight
}
