package scene

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/scene/internal/widget"
)

// mustAsk reports whether the player has to see Columns before this game.
func (s *ready) mustAsk() bool {
	return s.deal.Done() && s.deal.Preview != nil && s.deal.Preview.Ask && !s.asked
}

// openColumns deals again afterwards, since the cards may have changed.
func (s *ready) openColumns() engine.Transition {
	s.asked, s.accepted, s.quitOnError = true, false, false
	return engine.Push(s.open.columns(s.deal.Wordfile, func() { s.deal = s.dealer.New() }))
}

// sampleLines show a card of a wordfile, and the key to Columns.
func (s *ready) sampleLines(width int) []widget.Line {
	preview := s.deal.Preview
	if preview == nil {
		return nil
	}
	var key widget.Line
	if hint := s.controls.freeHint(columnsKey, "Columns"); hint.Key != "" {
		key = widget.Line{{Text: hint.Key, Style: cell.Accent}, {Text: " " + hint.Does, Style: cell.Muted}}
	}
	if s.deal.Err != nil {
		return []widget.Line{append(key, widget.Span{Text: " shows how the list is read.", Style: cell.Muted})}
	}
	const label, gap = "Sample: ", "   "
	line := append(widget.Line{{Text: label, Style: cell.Muted}}, cardLine(preview.Sample, width-len(label+gap)-key.Width())...)
	return []widget.Line{append(append(line, widget.Span{Text: gap}), key...)}
}

// failureText tells why there is no game.
func (s *ready) failureText() string {
	if preview := s.deal.Preview; preview != nil {
		return readersText(preview.Secrecy, s.deal.Err.Error())
	}
	return sentence(s.deal.Err.Error())
}
