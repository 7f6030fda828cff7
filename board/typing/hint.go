package typing

import (
	"slices"

	"github.com/rivo/uniseg"
)

func (m *Matcher) urgentHidden() *Word {
	if at := slices.IndexFunc(m.Words, func(w Word) bool { return w.Card.Hidden() }); at >= 0 {
		return &m.Words[at]
	}
	return nil
}

// hintAnswer is the first answer, or the first part of it if that is enough.
func (m *Matcher) hintAnswer(w *Word) string {
	if parts := m.Origin.Marking.Parts(w.Card.Prompt, w.Card.Answer()); len(parts) > 0 {
		return parts[0]
	}
	return w.Card.Answer()
}

// Hint is what the player has been told of a hidden answer.
type Hint struct {
	// Shown is the start of the answer to Prompt, and Hidden counts the letters after that.
	Prompt, Shown string
	Hidden        int
}

// Hint returns the hint for the most urgent hidden answer, if the player has asked for one.
func (m *Matcher) Hint() (Hint, bool) {
	w := m.urgentHidden()
	if w == nil || w.Hints == 0 {
		return Hint{}, false
	}
	answer := m.hintAnswer(w)
	rest := answer
	for i := 0; i < w.Hints && rest != ""; i++ {
		_, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
	}
	return Hint{w.Card.Prompt, answer[:len(answer)-len(rest)], uniseg.GraphemeClusterCount(rest)}, true
}

// hint reveals one more letter of the most urgent hidden answer.
func (f *Field) hint() {
	if w := f.urgentHidden(); w != nil && !f.Sealed {
		w.Hints = min(w.Hints+1, uniseg.GraphemeClusterCount(f.hintAnswer(w)))
	}
}
