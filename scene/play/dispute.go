package play

import (
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/lists"
	"typelane/scene/player"
)

// overruler lets the player say "I was right", and then offers to add their answer to the wordfile.
type overruler struct {
	keys   ui.Keys
	editor *player.Editor
	// overruled is the answer that may be added, and outcome tells that it was. Both stay until the next key.
	overruled game.Dispute
	outcome   ui.Message
}

func (open Screens) overruler() overruler {
	return overruler{keys: open.Keys(), editor: open.Player.Editor}
}

// handle sees each key's action before the game does, and the verdict that is in dispute then, if any.
func (o *overruler) handle(action *input.Action, d game.Dispute) {
	overruled := o.overruled
	o.overruled, o.outcome = game.Dispute{}, ui.Message{}
	switch {
	case action == game.Overrule && d.Typed != "" && d.Wordfile != "":
		o.overruled = d
	case action == game.AddAnswer && overruled.Typed != "":
		o.editor.AddAnswer(overruled, func(added player.Added, err error) {
			// The menu will say why a list cannot be changed.
			o.outcome = lists.EntryMessage(overruled.Entry, added.List, err)
			if o.outcome.Style == cell.Bad {
				o.outcome = ui.Message{Text: "Right for this time only: the list cannot be changed.", Style: cell.Warn}
			}
		})
	}
}

// draw puts the outcome on the last line, or else the offer that stands. It reports whether it drew anything.
func (o *overruler) draw(screen *cell.Grid, d game.Dispute, disputed bool) bool {
	stage := screen.Stage()
	width, height := stage.Size()
	pair := func(d game.Dispute) string { return cell.Clip(d.Prompt, 14) + " = " + cell.Clip(d.Typed, 14) }
	var hint ui.Hint
	switch {
	case o.outcome.Text != "":
		stage.Center(height-1, cell.Clip(o.outcome.Text, width), o.outcome.Style)
		return true
	case o.overruled.Typed != "":
		hint = o.keys.Hint(game.AddAnswer, "add to the list: "+pair(o.overruled))
	case disputed && d.Typed == "":
		hint = o.keys.Hint(game.Overrule, "I knew that")
	case disputed:
		hint = o.keys.Hint(game.Overrule, "I was right: "+pair(d))
	}
	if hint.Key != "" {
		line := hint.Line()
		line[len(line)-1].Style = cell.Warn
		ui.Area{Grid: &stage, Y: height - 1, W: width, H: 1}.CenterLines([]ui.Line{line})
	}
	return hint.Key != ""
}
