package room

import (
	"context"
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
	*visitor
	// ctx ends with the visit.
	ctx     context.Context
	line    input.Line
	refused bool
	// claimForm takes over if the name is that of somebody who has dropped.
	claimForm *claimForm
}

// submit asks for a seat under a name.
func (f *nameForm) submit(name string) error {
	claim, err := f.TakeSeat(f.ctx, name)
	if claim != nil {
		f.claimForm = &claimForm{visitor: f.visitor, claim: claim}
	}
	return err
}

func (f *nameForm) handle(_ *match.Snapshot, e engine.Event) engine.Transition {
	f.refused = false
	switch {
	case e.Key == input.Enter:
		err := f.submit(string(f.line))
		f.refused = errors.Is(err, match.ErrNoName)
		if err != nil && !f.refused {
			f.Dismiss(err)
		}
	case e.Paste != "":
		f.line = input.Line(match.CleanName(string(f.line.Insert(e.Paste))))
	default:
		f.edit(&f.line, e, match.MaxNameBytes)
	}
	return engine.Transition{}
}

func (f *nameForm) draw(g *cell.Grid, _ *match.Snapshot) {
	stage := f.stage(g)
	logo, rest := stage.Cut(stage.H / 3)
	widget.Logo(logo)
	panel := ui.Panel(rest.Top(9).Middle(44, 7), "Welcome")
	panel.Input(panel.Put(0, 1, "Your name: ", cell.Accent), 1, f.line)
	if f.refused {
		panel.Put(0, 3, "A name needs a letter or a digit.", cell.Bad)
	} else {
		panel.Put(0, 3, "If you dropped out, give the same again.", cell.Muted)
	}
	ui.Hints(g, f.keys.Hint(input.Select, "join"), leaveHint)
}
