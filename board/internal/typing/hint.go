package typing

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"typelane/engine/cell"
	"typelane/wordfiles"
)

func (f *Field) urgentHidden() *Word {
	if at := slices.IndexFunc(f.Words, func(w Word) bool { return w.Card.Hidden() }); at >= 0 {
		return &f.Words[at]
	}
	return nil
}

func (f *Field) hint() {
	if w := f.urgentHidden(); w != nil {
		w.Hints = min(w.Hints+1, uniseg.GraphemeClusterCount(f.hintAnswer(w)))
	}
}

// hintAnswer is the first answer, or the first part of it if that is enough.
func (f *Field) hintAnswer(w *Word) string {
	if f.Origin.Glosses {
		if parts := wordfiles.GlossParts(w.Card.Answer()); len(parts) > 0 {
			return parts[0]
		}
	}
	return w.Card.Answer()
}

// hintText is the start of the answer, and a dot for each letter that is still hidden.
func (f *Field) hintText(w *Word, width int) string {
	answer := f.hintAnswer(w)
	rest := answer
	for i := 0; i < w.Hints && rest != ""; i++ {
		_, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
	}
	shown := cell.ClipStart(answer[:len(answer)-len(rest)], width)
	return shown + strings.Repeat("·", min(uniseg.GraphemeClusterCount(rest), width-cell.Width(shown)))
}
