package typing

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The values of the match option.
const (
	matchAuto          = "auto"
	matchExact         = "exact"
	matchIgnoreCase    = "ignore-case"
	matchIgnoreAccents = "ignore-accents"
)

// Matches lists the values of the match option, the default first.
func Matches() []string { return []string{matchAuto, matchExact, matchIgnoreCase, matchIgnoreAccents} }

// fold returns NFC text in the form in which it is compared. It works a character at a time, so the fold of a prefix is
// a prefix of the fold.
func fold(text, match string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || match != matchExact && r >= 'A' && r <= 'Z' }) {
		return text
	}
	folded := make([]byte, 0, len(text))
	for _, r := range text {
		if match != matchExact {
			r = unicode.ToLower(unicode.ToUpper(r))
		}
		if r < utf8.RuneSelf {
			folded = append(folded, byte(r))
		} else {
			folded = append(folded, foldRune(r, match)...)
		}
	}
	return string(folded)
}

func foldRune(r rune, match string) string {
	switch r {
	case '‘', '’', '‚', '‛', '´', 'ʼ', '′':
		return "'"
	case '“', '”', '„', '‟', '″':
		return `"`
	case '‐', '‑', '‒', '–', '—', '―', '−':
		return "-"
	case '…':
		return "..."
	}
	switch {
	case unicode.IsSpace(r):
		return " "
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return "" // invisible, so nobody can know to type it
	case r == 'ß' && match != matchExact:
		return "ss"
	case match == matchIgnoreAccents:
		return unaccented(r)
	}
	return string(r)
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
	case 'œ':
		return "oe"
	}
	// Only the marks that writers may leave out: those of Thai, Devanagari or kana make a different letter.
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x6ff && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(string(r))))
}
