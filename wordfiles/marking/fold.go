package marking

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Match says which differences between letters matter.
type Match string

// The values of the match option.
const (
	// Auto is Exact for a word that is copied, and IgnoreCase for a hidden answer.
	Auto          Match = "auto"
	Exact         Match = "exact"
	IgnoreCase    Match = "ignore-case"
	IgnoreAccents Match = "ignore-accents"
	// SpeltOut is no option. It is the other reading of IgnoreAccents, in which "ö" is typed as "oe".
	SpeltOut Match = "spelt"
)

// Matches lists the values of the match option, the default first.
func Matches() []string {
	return []string{string(Auto), string(Exact), string(IgnoreCase), string(IgnoreAccents)}
}

// For settles what Auto means for a hidden answer, or for a word that is copied.
func (m Match) For(hidden bool) Match {
	switch {
	case m != Auto:
		return m
	case hidden:
		return IgnoreCase
	}
	return Exact
}

// Fold returns NFC text in the form in which it is compared. What no keyboard has becomes what people type for it.
// Fold works a character at a time, so the fold of a prefix is a prefix of the fold.
func (m Match) Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || m != Exact && r >= 'A' && r <= 'Z' }) {
		return text
	}
	folded := make([]byte, 0, len(text))
	var before rune
	for _, r := range text {
		if m != Exact {
			r = unicode.ToLower(unicode.ToUpper(r))
		}
		switch {
		case r < utf8.RuneSelf:
			folded = append(folded, byte(r))
		case (r == 0x301 || r == 0x300) && unicode.Is(unicode.Cyrillic, before):
			// Dictionaries mark the stress of Russian, and no keyboard does.
		case isSuperscript(r) && isDigit(before):
			folded = append(append(folded, '^'), m.foldRune(r)...) // 10² is not 102.
		case isFraction(r) && isDigit(before):
			folded = append(append(folded, ' '), m.foldRune(r)...) // 1½ is not 11/2.
		default:
			folded = append(folded, m.foldRune(r)...)
		}
		before = r
	}
	return string(folded)
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }
func isSuperscript(r rune) bool {
	return strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", r)
}
func isSubscript(r rune) bool { return r >= '₀' && r <= '₎' }
func isFraction(r rune) bool  { return r >= '¼' && r <= '¾' || r >= '⅐' && r <= '⅞' }

func (m Match) foldRune(r rune) string {
	if typed := onKeyboard(r); typed != "" {
		return typed
	}
	switch {
	case isSuperscript(r), isSubscript(r), isFraction(r), r == 'ĳ', r == 'Ĳ', r >= 'ﬀ' && r <= 'ﬄ':
		return Exact.Fold(norm.NFKC.String(string(r)))
	case r >= '！' && r <= '～':
		return width.Narrow.String(string(r))
	case m == SpeltOut && strings.ContainsRune("äöüøå", r):
		return map[rune]string{'ä': "ae", 'ö': "oe", 'ü': "ue", 'ø': "oe", 'å': "aa"}[r]
	case m != Exact && r >= 0x591 && r <= 0x670 && unicode.Is(unicode.Mn, r):
		return "" // Only learners' books have the vowel points of Hebrew and Arabic.
	case unicode.IsSpace(r):
		return " "
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return "" // Nobody can know to type what is invisible.
	case r == 'ß' && m != Exact:
		return "ss"
	case (m == IgnoreAccents || m == SpeltOut) && !unicode.Is(unicode.Cyrillic, r): // й is a letter, and not и with an accent.
		return unaccented(r)
	}
	return string(r)
}

// onKeyboard returns what people type for a typographer's character, or "" for any other.
func onKeyboard(r rune) string {
	switch r {
	case '‘', '’', '‚', '‛', '´', 'ʼ', '′', '‹', '›', 'ʻ', 'ˈ', 'ʹ', 'ʽ', 'ˊ', 'ꞌ':
		return "'"
	case '“', '”', '„', '‟', '″', '«', '»':
		return `"`
	case '‐', '‑', '‒', '–', '—', '―', '−':
		return "-"
	case '…':
		return "..."
	case '÷', '⁄', '∕':
		return "/"
	case '×':
		return "x"
	case '≤':
		return "<="
	case '≥':
		return ">="
	case '≠':
		return "!="
	case '→':
		return "->"
	case 'œ':
		return "oe"
	case 'Œ':
		return "Oe"
	case 'ё':
		return "е"
	case 'Ё':
		return "Е"
	}
	return ""
}

func unaccented(r rune) string {
	// Unicode does not take these apart.
	switch r {
	case 'ø':
		return "o"
	case 'ł':
		return "l"
	case 'đ', 'ð':
		return "d"
	case 'ħ':
		return "h"
	case 'æ':
		return "ae"
	}
	// Only these marks may be left out: those of Thai, Devanagari or kana make a different letter.
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x6ff && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(string(r))))
}
