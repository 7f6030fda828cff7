package typing

import (
	"slices"

	"github.com/rivo/uniseg"

	"typelane/board/deck"
)

func (m *Matcher) urgentHidden() *Word {
	if at := slices.IndexFunc(m.Words, func(w Word) bool { return w.Card.Hidden() }); at >= 0 {
		return &m.Words[at]
	}
	return nil
}

// Hint is what the player has been told of a hidden answer.
type Hint struct {
	// Shown is the start of the answer to Prompt. Letters counts its letters, and Hidden those after it.
	Prompt, Shown   string
	Letters, Hidden int
}

// HintOn returns a hint of up to some letters. It is of the card's first answer, or the first part of that if it is enough.
func (s *Session) HintOn(card deck.Card, letters int) Hint {
	answer := card.Answer()
	if parts := s.Origin.Marking.Parts(card.Prompt, answer); len(parts) > 0 {
		answer = parts[0]
	}
	rest, shown := answer, 0
	for ; shown < letters && rest != ""; shown++ {
		_, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
	}
	return Hint{card.Prompt, answer[:len(answer)-len(rest)], shown, uniseg.GraphemeClusterCount(rest)}
}

// Hint returns the hint for the most urgent hidden answer, if the player has asked for one.
func (m *Matcher) Hint() (Hint, bool) {
	w := m.urgentHidden()
	if w == nil || w.Hints == 0 {
		return Hint{}, false
	}
	return m.HintOn(w.Card, w.Hints), true
}

// hint reveals one more letter of the most urgent hidden answer.
func (f *Field) hint() {
	if w := f.urgentHidden(); w != nil && !f.Sealed {
		w.Hints = f.HintOn(w.Card, w.Hints+1).Letters
	}
}
