package play

import (
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/lists"
	"typelane/scene/player"
)

// overruler lets the player say "I was right", and adds their answer to the wordfile.
type overruler struct {
	keys   ui.Keys
	editor *player.Editor
	// outcome stays until the next key.
	outcome ui.Message
}

func (open Screens) overruler() overruler {
	return overruler{keys: open.Keys(), editor: open.Player.Editor}
}

func (o *overruler) overrule(d game.Dispute) {
	o.editor.Overrule(d, func(added player.Added, err error) {
		// The verdict is changed even where the list cannot be, and the menu will say why.
		o.outcome = lists.EntryMessage(d.Entry, added.List, err)
		if o.outcome.Style == cell.Bad {
			o.outcome = ui.Message{Text: "Right for this time only: the list cannot be changed.", Style: cell.Warn}
		}
	})
}

// draw puts the outcome on the last line, or else the offer to overrule a disputed answer. It reports whether it drew anything.
func (o *overruler) draw(screen *cell.Grid, d game.Dispute, disputed bool) bool {
	if !disputed && o.outcome.Text == "" {
		return false
	}
	stage := screen.Stage()
	width, height := stage.Size()
	hint := o.keys.Hint(game.Overrule, "I was right: "+cell.Clip(d.Prompt, 16)+" = "+cell.Clip(d.Typed, 16))
	switch {
	case o.outcome.Text != "":
		stage.Center(height-1, cell.Clip(o.outcome.Text, width), o.outcome.Style)
	case hint.Key != "":
		ui.Area{Grid: &stage, Y: height - 1, W: width, H: 1}.CenterLines([]ui.Line{{{Text: hint.Key, Style: cell.Accent}, {Text: " " + hint.Does, Style: cell.Warn}}})
	default:
		return false
	}
	return true
}
