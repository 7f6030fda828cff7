package room

import (
	"errors"
	"strconv"

	"typelane/engine/ui"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

// claiming is the question that a guest is asked who has given the name of somebody who has dropped.
type claiming struct {
	claim   *claim
	line    input.Line
	refusal error
}

func (v *visit) handleClaim(s *snapshot, e engine.Event) {
	const maxLine = 3 * wordLength
	c := &v.claiming
	c.refusal = nil
	switch r, printable := e.Key.Char(); {
	case printable && len(c.line) < maxLine:
		c.line = c.line.Insert(string(r))
	case e.Paste != "" && len(c.line)+len(e.Paste) <= maxLine:
		c.line = c.line.Insert(e.Paste)
	case e.Key == input.Backspace:
		c.line = c.line.Backspace()
	case e.Key == input.Enter && c.line != "":
		c.refusal = v.room.prove(c.claim, string(c.line))
	case e.Key == input.Tab && !s.locked:
		c.refusal = v.room.waive(c.claim)
	}
	if errors.Is(c.refusal, errWrongWord) {
		c.line = ""
	}
	if reason, final := errors.AsType[dismissal](c.refusal); final {
		v.dismiss(reason)
	}
}

func (v *visit) drawClaim(g *cell.Grid, s *snapshot) {
	c := &v.claiming
	panel := ui.Panel(v.stage(g).Middle(52, 13), "Is this your seat?")
	y := panel.Paragraph(1, "A guest called "+c.claim.name+" has dropped out. If that is you, type the word that your screen showed.", cell.Plain) + 1
	panel.Input(panel.Put(0, y, "Seat word: ", cell.Accent), y, c.line)
	switch {
	case errors.Is(c.refusal, errWrongWord):
		panel.Put(0, y+1, "That is not the word.", cell.Bad)
	case errors.Is(c.refusal, errTooManyWords):
		panel.Put(0, y+1, "Too many tries. Wait, and press Enter again.", cell.Bad)
	}
	y += 3
	if s.leader != nil && s.leader.isHost {
		y = panel.Paragraph(y, "If you have lost it, ask the host to give the seat back to request "+strconv.Itoa(c.claim.number)+".", cell.Muted)
	}
	hints := []ui.Hint{{Key: "Enter", Does: "take the seat"}}
	if s.locked {
		panel.Put(0, y, "The room is locked to anybody new.", cell.Muted)
	} else {
		hints = append(hints, ui.Hint{Key: "Tab", Does: "I am somebody else"})
	}
	ui.Hints(g, append(hints, ui.Hint{Key: "Ctrl-C", Does: "leave"})...)
}

// seatWordLine tells a guest the word with which they can come back. It is empty for the host.
func (v *visit) seatWordLine() ui.Line {
	if v.isHost {
		return nil
	}
	return ui.Line{
		{Text: "Your seat word is ", Style: cell.Muted}, {Text: v.seat.Load().word.text, Style: cell.Warn | cell.Bold},
		{Text: ", in case you drop out.", Style: cell.Muted},
	}
}
