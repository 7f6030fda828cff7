package typing

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// composing reports whether a text is the start of another but for letters that an input method has yet to finish. Some
// show a bare letter first, and then take it back with Backspace, so that is no mistake until the word is submitted.
func composing(got, want []rune) bool {
	if len(got) > len(want) {
		return false
	}
	for i, r := range got {
		// A Korean syllable is finished once the next has begun.
		open := want[i] >= utf8.RuneSelf && (i == len(got)-1 || !unicode.Is(unicode.Hangul, r))
		if r != want[i] && (!open || baseOf(r) != baseOf(want[i])) {
			return false
		}
	}
	return true
}

func baseOf(r rune) rune {
	switch r {
	case 'đ':
		return 'd'
	case 'Đ':
		return 'D'
	}
	base, _ := utf8.DecodeRuneInString(norm.NFKD.String(string(r)))
	return base
}

// composing reports whether the line may be on its way to a live answer.
func (m *Matcher) composing() bool {
	for i := range m.Words {
		w := &m.Words[i]
		if slices.ContainsFunc(m.key(w).Spellings, func(want string) bool {
			return utf8.RuneCountInString(want) < len(want) && composing([]rune(m.key(w).Fold(string(m.Line))), []rune(want))
		}) {
			return true
		}
	}
	return false
}
