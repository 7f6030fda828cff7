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

var waiveKey = ui.Shortcut{Keys: []input.Key{input.Tab}, Does: "I am somebody else"}

// claimForm asks for the seat word, of a guest who has given the name of somebody who has dropped.
type claimForm struct {
	*visitor
	claim   *match.Claim
	line    input.Line
	refusal error
}

func (f *claimForm) handle(s *match.Snapshot, e engine.Event) engine.Transition {
	f.refusal = nil
	switch {
	case e.Key == input.Enter && f.line != "":
		f.refusal = f.claim.Prove(string(f.line))
	case waiveKey.Has(e.Key) && !s.Locked:
		f.refusal = f.claim.Waive()
	default:
		f.edit(&f.line, e, 3*match.SeatWordLength)
	}
	if errors.Is(f.refusal, match.ErrWrongWord) {
		f.line = ""
	}
	if reason, final := errors.AsType[match.Dismissal](f.refusal); final {
		f.Dismiss(reason)
	}
	return engine.Transition{}
}

func (f *claimForm) draw(g *cell.Grid, s *match.Snapshot) {
	panel := ui.Panel(f.stage(g).Middle(52, 13), "Is this your seat?")
	y := panel.Paragraph(1, "A guest called "+f.claim.Name+" has dropped out. If that is you, type the word that your screen showed.", cell.Plain) + 1
	panel.Input(panel.Put(0, y, "Seat word: ", cell.Accent), y, f.line)
	switch {
	case errors.Is(f.refusal, match.ErrWrongWord):
		panel.Put(0, y+1, "That is not the word.", cell.Bad)
	case errors.Is(f.refusal, match.ErrTooManyWords):
		panel.Put(0, y+1, "Too many tries. Wait, and press Enter again.", cell.Bad)
	}
	y += 3
	if s.Leader != nil && s.Leader.IsHost {
		y = panel.Paragraph(y, "If you have lost it, ask the host to give the seat back to request "+strconv.Itoa(f.claim.Number)+".", cell.Muted)
	}
	hints := []ui.Hint{f.keys.Hint(input.Select, "take the seat")}
	if s.Locked {
		panel.Put(0, y, "The room is locked to anybody new.", cell.Muted)
	} else {
		hints = append(hints, waiveKey.Hint())
	}
	ui.Hints(g, append(hints, leaveHint)...)
}
