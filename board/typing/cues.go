package typing

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"typelane/input"
)

// Waits reports whether the line answers a word, which only waits for Enter. Where nothing clears by itself, a hidden
// answer does not tell.
func (f *Field) Waits(w *Word) bool {
	return f.Line != "" && w.Complete && (!f.Manual || !w.Card.Hidden())
}

// Waiting reports whether any word waits for Enter.
func (f *Field) Waiting() bool {
	return slices.ContainsFunc(f.Words, func(w Word) bool { return f.Waits(&w) })
}

// CapsLocked reports whether the line is wrong only because it was typed with Caps Lock on.
func (f *Field) CapsLocked() bool {
	return capsLocked(f.Line, f.fitsCopied)
}

// CapsLocked reports whether the line is wrong only because it was typed with Caps Lock on.
func (f *Flow) CapsLocked() bool { return !f.Finished() && capsLocked(f.Line, f.begins) }

// capsLocked judges by the first two characters: one capital is a slip of Shift, and a player who has not noticed types
// on past the end of the word. Caps Lock swaps the case on most systems, and only raises it on a Mac.
func capsLocked(line input.Line, fits func(input.Line) bool) bool {
	first, size := utf8.DecodeRuneInString(string(line))
	second, _ := utf8.DecodeRuneInString(string(line[size:]))
	if !unicode.IsUpper(second) || fits(input.Line([]rune{first, second})) {
		return false
	}
	second = unicode.ToLower(second)
	return fits(input.Line([]rune{unicode.ToUpper(first), second})) || fits(input.Line([]rune{unicode.ToLower(first), second}))
}
