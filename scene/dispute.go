package scene

import (
	"typelane/board"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// overruler lets the player say "I was right", and adds their answer to the wordfile.
type overruler struct {
	controls controls
	library  *player.Library
	// outcome stays until the next key.
	outcome message
}

func (open screens) overruler() overruler {
	return overruler{controls: open.controls(), library: open.player.Library}
}

func (o *overruler) overrule(d board.Dispute) {
	o.library.Overrule(d, func(added player.Added, err error) {
		// The verdict is changed even where the list cannot be, and the menu will say why.
		if o.outcome = entryMessage(d.Entry, added.List, err); o.outcome.style == cell.Bad {
			o.outcome = message{"Right for this time only: the list cannot be changed.", cell.Warn}
		}
	})
}

// draw takes the last line for the outcome, or for the offer if there is a dispute. It reports whether it did.
func (o *overruler) draw(screen *cell.Grid, d board.Dispute, disputed bool) bool {
	if !disputed && o.outcome.text == "" {
		return false
	}
	stage := board.Stage(screen)
	width, height := stage.Size()
	hint := o.controls.hint(input.Overrule, "I was right: "+cell.Clip(d.Prompt, 16)+" = "+cell.Clip(d.Typed, 16))
	switch {
	case o.outcome.text != "":
		stage.Center(height-1, cell.Clip(o.outcome.text, width), o.outcome.style)
	case hint.Key != "":
		widget.Area{Grid: &stage, Y: height - 1, W: width, H: 1}.CenterLines([]widget.Line{{{Text: hint.Key, Style: cell.Accent}, {Text: " " + hint.Does, Style: cell.Warn}}})
	default:
		return false
	}
	return true
}
