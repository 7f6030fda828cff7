package typing

import (
	"slices"
	"strings"
	"unicode"

	"typelane/input"
)

// Waits reports whether the line answers a word, which only waits for Enter. Where nothing clears by itself, a hidden
// answer does not tell.
func (f *Field) Waits(w *Word) bool { return w.Complete && (!f.Manual || !w.Card.Hidden()) }

// Waiting reports whether any word waits for Enter.
func (f *Field) Waiting() bool {
	return slices.ContainsFunc(f.Words, func(w Word) bool { return f.Waits(&w) })
}

// CapsLocked reports whether the line is wrong only because it was typed with Caps Lock on.
func (f *Field) CapsLocked() bool {
	return capsLocked(f.Line, func(text input.Line) bool { return f.fitsCopied(text) })
}

// CapsLocked reports whether the line is wrong only because it was typed with Caps Lock on.
func (f *Flow) CapsLocked() bool { return !f.Finished() && capsLocked(f.Line, f.begins) }

// Caps Lock swaps the case on most systems, and only raises it on a Mac.
func capsLocked(line input.Line, fits func(input.Line) bool) bool {
	if !strings.ContainsFunc(string(line), unicode.IsUpper) || fits(line) {
		return false
	}
	swapped := strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return unicode.ToLower(r)
		}
		return unicode.ToUpper(r)
	}, string(line))
	capitalised := []rune(strings.ToLower(string(line)))
	capitalised[0] = unicode.ToUpper(capitalised[0])
	return fits(input.Line(swapped)) || fits(input.Line(capitalised))
}
