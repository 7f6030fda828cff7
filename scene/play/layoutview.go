package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"typelane/board/keyboard"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/screen"
	"typelane/scene/widget"
)

// A keycap is how one key of the picture looks. A lit key has a heavy border, so that it stands out without colour.
type keycap struct {
	label string
	style cell.Style
	lit   bool
}

const keycapRows = 3

func (s *layoutQuestion) Draw(g *cell.Grid) {
	const textRows, pictureRows, roomyPanelRows = 2, 4 * keycapRows, screen.MinPanelRows + 4
	stage := s.Frame.Stage(g)
	stage = stage.Middle(stage.W, roomyPanelRows+widget.LettersRows(2)+2)
	headline, panel := screen.CutHeadline(stage, screen.MinPanelRows)
	widget.Headline(headline, "KEYBOARD", "", cell.Accent, cell.Accent)
	title := "Which keyboard do you have?"
	if g.Narrow() {
		title = "Which keyboard?"
	}
	area := s.Frame.Panel(panel, title)
	above, below, hints := s.wording()
	if g.Small() {
		s.drawSmall(area, ui.WrapLines(above, area.W), ui.WrapLines(below, area.W))
	} else {
		area = area.Middle(area.W, 2*textRows+pictureRows+2)
		area.CenterLines(above)
		_, area = area.Cut(textRows + 1)
		picture, foot := area.Cut(-textRows)
		s.drawKeyboard(picture)
		foot.CenterLines(below)
	}
	ui.PanelHints(g, append(hints, ui.Hint{Key: "Esc", Does: "back"})...)
}

// drawSmall has keys of one cell, and leaves them out if the text needs their rows.
func (s *layoutQuestion) drawSmall(area ui.Area, above, below []ui.Line) {
	var picture []ui.Line
	for _, row := range s.shown.Rows {
		line := ui.Line{{Text: strings.Repeat(" ", row[0].Offset/2)}}
		for _, key := range row {
			keycap := s.keycap(key)
			line = append(line, ui.Span{Text: cmp.Or(keycap.label, "·"), Style: keycap.style}, ui.Span{Text: " "})
		}
		const width = 28
		line = line[:len(line)-1]
		picture = append(picture, append(line, ui.Span{Text: strings.Repeat(" ", max(width-line.Width(), 0))}))
	}
	lines := ui.FirstThatFits(area.H, ui.Spaced(above, picture, below), slices.Concat(above, picture, below), slices.Concat(above, below))
	area.Middle(area.W, len(lines)).CenterLines(lines)
}

// wording returns the lines above and below the picture, and the keys of the step.
func (s *layoutQuestion) wording() (above, below []ui.Line, hints []ui.Hint) {
	hints = []ui.Hint{{Key: "←→", Does: "pick from a list instead"}}
	switch names := keyboard.Names(); s.step {
	case awaitingRow:
		above = []ui.Line{ui.Text("Run a finger along the middle row of letters,", cell.Bold), ui.Text("from left to right.", cell.Bold)}
	case awaitingProbe:
		probe, _ := s.recognition.Probe()
		above = []ui.Line{ui.Text("Good! One more key.", cell.Good), ui.Text(probe.Request, cell.Bold)}
	case awaitingAgreement:
		above = []ui.Line{
			ui.Text("Is this your keyboard?", cell.Bold),
			ui.Stepper(" "+s.shown.Title+" ", cell.Good|cell.Bold),
		}
		if s.settings.Values().Emulate {
			above[0] = ui.Text("Which layout do you want to type in?", cell.Bold)
		}
		below = []ui.Line{
			ui.Text("Press Enter to use it.", cell.Plain),
			ui.Text(fmt.Sprintf("%d of %d", slices.Index(names, s.shown.Name)+1, len(names)), cell.Muted),
		}
		hints = []ui.Hint{{Key: "Enter", Does: "use it"}, {Key: "←→", Does: "see another"}}
	}
	switch probe, _ := s.recognition.Probe(); {
	case s.puzzled && probe.Shift:
		below = []ui.Line{ui.Text("Keep Shift down while you press the 2.", cell.Warn), ui.Text("Try again, or press → and pick the nearest.", cell.Warn)}
	case s.puzzled:
		below = []ui.Line{ui.Text("No keyboard that typelane knows types that.", cell.Warn), ui.Text("Try again, or press → and pick the nearest.", cell.Warn)}
	}
	return above, below, hints
}

// drawKeyboard makes the keys as wide as the area allows.
func (s *layoutQuestion) drawKeyboard(area ui.Area) {
	// The longest row of any layout is 14.5 keys wide, and may overhang by a column.
	pitch := min(max(2*(area.W+1)/29, 4), 6)
	width := pitch - 1 + pitch%2
	keys := slices.Concat(s.shown.Rows[:]...)
	last := slices.MaxFunc(keys, func(a, b keyboard.Key) int { return a.Offset - b.Offset })
	area = area.Middle(last.Offset*pitch/4+width, area.H)
	for _, key := range keys {
		s.keycap(key).draw(area.Window(), min(key.Offset*pitch/4, area.W-width), key.Row*keycapRows, width)
	}
}

func (s *layoutQuestion) keycap(key keyboard.Key) keycap {
	inHomeRow := key.Row == keyboard.HomeRow
	probe, _ := s.recognition.Probe()
	switch {
	case s.step == awaitingAgreement:
		return keycap{label: legendOf(key), style: cell.Plain}
	case s.step == awaitingRow && inHomeRow && key.Column < len(s.row):
		return keycap{string(unicode.ToUpper(s.row[key.Column])), cell.Good | cell.Bold | cell.Reverse, true}
	case s.step == awaitingRow && inHomeRow && key.Column == len(s.row):
		return keycap{"→", cell.Accent | cell.Bold, true}
	case s.step == awaitingRow && inHomeRow:
		return keycap{"", cell.Accent, true}
	case s.step == awaitingRow && key.Row == 0 && key.Column >= 1 && key.Column <= 10:
		return keycap{label: strconv.Itoa(key.Column % 10), style: cell.Muted} // Every keyboard has these, so they give a bearing.
	case s.step == awaitingRow:
	case key.Row == probe.Row && key.Column == probe.Column && probe.Shift:
		return keycap{legendOf(key), cell.Accent | cell.Bold | cell.Reverse, true}
	case key.Row == probe.Row && key.Column == probe.Column:
		return keycap{"?", cell.Accent | cell.Bold | cell.Reverse, true}
	case key.Row == probe.Row && key.Column < probe.Column:
		return keycap{label: legendOf(key), style: cell.Plain}
	}
	return keycap{style: cell.Muted}
}

// legendOf returns what a real key shows, which for a letter is its capital.
func legendOf(key keyboard.Key) string {
	if key.Shift == unicode.ToUpper(key.Base) {
		return string(key.Shift)
	}
	return string(key.Base)
}

func (k keycap) draw(g *cell.Grid, x, y, width int) {
	if k.lit {
		g.Box(x, y, width, keycapRows, k.style&^cell.Reverse)
		g.Fill(x+1, y, width-2, "━", k.style&^cell.Reverse)
		g.Fill(x+1, y+keycapRows-1, width-2, "━", k.style&^cell.Reverse)
	} else {
		g.Box(x, y, width, keycapRows, cell.Muted)
	}
	g.Fill(x+1, y+1, width-2, " ", k.style)
	g.Put(x+width/2, y+1, k.label, k.style)
}
