package room

import (
	"errors"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
	"typelane/scene/widget"
)

// nameForm asks a guest who came with no name for one.
type nameForm struct {
	*door
	line    input.Line
	refused bool
}

func (f *nameForm) handle(_ *match.Snapshot, e engine.Event) engine.Transition {
	f.refused = false
	switch {
	case e.Key == input.Enter:
		f.submit(string(f.line))
		f.refused = errors.Is(f.refusal, match.ErrNoName)
	case e.Paste != "":
		f.line = input.Line(match.CleanName(string(f.line.Insert(e.Paste))))
	default:
		f.edit(&f.line, e, match.MaxNameBytes)
	}
	return engine.Transition{}
}

func (f *nameForm) draw(g *cell.Grid, _ *match.Snapshot) {
	stage := f.stage(g)
	logo, rest := stage.Cut(min(stage.H/3, stage.H-9))
	if logo.H >= widget.LettersRows(1) {
		widget.Logo(logo)
	}
	panel := ui.Panel(rest.Top(9).Middle(44, 7), "Welcome")
	panel.Input(panel.Put(0, 1, "Your name: ", cell.Accent), 1, f.line)
	if f.refused {
		panel.Paragraph(3, "A name needs a letter or a digit.", cell.Bad)
	} else {
		panel.Paragraph(3, "If you dropped out, give the same again.", cell.Muted)
	}
	ui.PanelHints(g, f.keys.Hint(input.Select, "join"), leaveHint)
}
