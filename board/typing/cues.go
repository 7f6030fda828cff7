package typing

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"typelane/input"
)

// Waits reports whether the line answers a word, which only waits for Enter. If every answer needs Enter, it is
// false for a hidden one, which would otherwise be given away.
func (m *Matcher) Waits(w *Word) bool {
	return m.Line != "" && w.Complete && (!m.Manual || !w.Card.Hidden())
}

// Waiting reports whether any word waits for Enter.
func (m *Matcher) Waiting() bool {
	return slices.ContainsFunc(m.Words, func(w Word) bool { return m.Waits(&w) })
}

// CapsLocked reports whether the line is wrong only because it was typed with Caps Lock on.
func (m *Matcher) CapsLocked() bool { return capsLocked(m.Line, m.fitsCopied) }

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
