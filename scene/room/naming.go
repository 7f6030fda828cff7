package room

import (
	"errors"

	"typelane/engine/ui"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/widget"
)

// naming is the question that a guest with no name is asked.
type naming struct {
	line    input.Line
	refused bool
}

func (v *visit) handleName(e engine.Event) engine.Transition {
	n := &v.naming
	n.refused = false
	switch r, printable := e.Key.Char(); {
	case printable && len(n.line) < maxNameBytes:
		n.line = n.line.Insert(string(r))
	case e.Paste != "":
		n.line = input.Line(cleanName(string(n.line.Insert(e.Paste))))
	case e.Key == input.Backspace:
		n.line = n.line.Backspace()
	case e.Key == input.Enter:
		var err error
		v.claiming.claim, err = v.room.sit(v.ctx, v, string(n.line))
		n.refused = errors.Is(err, errNoName)
		if err != nil && !n.refused {
			v.dismiss(err)
		}
	}
	return engine.Transition{}
}

func (v *visit) drawName(g *cell.Grid) {
	stage := v.stage(g)
	logo, rest := stage.Cut(stage.H / 3)
	widget.Logo(logo)
	panel := ui.Panel(rest.Top(9).Middle(44, 7), "Welcome")
	panel.Input(panel.Put(0, 1, "Your name: ", cell.Accent), 1, v.naming.line)
	if v.naming.refused {
		panel.Put(0, 3, "A name needs a letter or a digit.", cell.Bad)
	} else {
		panel.Put(0, 3, "If you dropped out, give the same again.", cell.Muted)
	}
	ui.Hints(g, ui.Hint{Key: "Enter", Does: "join"}, ui.Hint{Key: "Ctrl-C", Does: "leave"})
}
