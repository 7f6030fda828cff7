package room

import (
	"errors"
	"strconv"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
)

var waiveKey = ui.Shortcut{Keys: []input.Key{input.Tab}, Does: "that is not me"}

// claimForm asks for the seat word, of a guest who has given the name of somebody who has dropped.
type claimForm struct {
	*door
	*match.Claim
	line input.Line
}

func (f *claimForm) handle(s *match.Snapshot, e engine.Event) engine.Transition {
	f.refusal = nil
	switch {
	case e.Key == input.Enter && f.line != "":
		f.refusal = f.Prove(string(f.line))
	case waiveKey.Has(e.Key) && len(f.room.offer.Class) > 0:
		f.Withdraw()
		f.claim = nil
	case waiveKey.Has(e.Key) && !s.Locked:
		f.refusal = f.Waive()
	default:
		f.edit(&f.line, e, 3*match.SeatWordLength)
	}
	if errors.Is(f.refusal, match.ErrWrongWord) {
		f.line = ""
	}
	f.dismissIfFinal()
	return engine.Transition{}
}

func (f *claimForm) draw(g *cell.Grid, s *match.Snapshot) {
	panel := ui.Panel(f.stage(g).Middle(52, 13), "Is this your seat?")
	gap, name := min(max(panel.H-9, 0), 1), cell.Clip(f.Name, match.MaxNameWidth)
	y := panel.Paragraph(gap, name+" has dropped out. If that is you, type the word that your screen showed.", cell.Plain) + gap
	panel.Input(panel.Put(0, y, "Seat word: ", cell.Accent), y, f.line)
	switch {
	case errors.Is(f.refusal, match.ErrWrongWord):
		panel.Put(0, y+1, "That is not the word.", cell.Bad)
	case errors.Is(f.refusal, match.ErrTooManyWords):
		panel.Put(0, y+1, "Wait, and press Enter again.", cell.Bad)
	}
	y += 2 + gap
	if s.Leader != nil && s.Leader.IsHost {
		y = panel.Paragraph(y, "Lost it? Ask the host to grant request "+strconv.Itoa(f.Number)+".", cell.Muted)
	}
	hints := []ui.Hint{f.keys.Hint(input.Select, "go on")}
	if s.Locked && len(f.room.offer.Class) == 0 {
		panel.Paragraph(y, "The room is locked to anybody new.", cell.Muted)
	} else {
		hints = append(hints, waiveKey.Hint())
	}
	ui.PanelHints(g, append(hints, leaveHint)...)
}
