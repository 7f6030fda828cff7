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
	// matchSpelt is no option. It is the other reading of ignore-accents, in which an umlaut is spelt out.
	matchSpelt = "spelt"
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
	var before rune
	for _, r := range text {
		if match != matchExact {
			r = unicode.ToLower(unicode.ToUpper(r))
		}
		// Dictionaries mark the stress of Russian, and no keyboard does.
		stress := (r == 0x301 || r == 0x300) && unicode.Is(unicode.Cyrillic, before)
		if before = r; r < utf8.RuneSelf {
			folded = append(folded, byte(r))
		} else if !stress {
			folded = append(folded, foldRune(r, match)...)
		}
	}
	return string(folded)
}

// otherSpellings returns further ways to type an answer, which fold cannot give since it works a character at a time.
func otherSpellings(answer, match string) (others []string) {
	if isASCII(answer) {
		return nil
	}
	plain := strings.NewReplacer("« ", "«", " »", "»", "¿", "", "¡", "").Replace(strings.Join(strings.Fields(answer), " "))
	if plain != answer && plain != "" {
		others = append(others, plain)
	}
	if spelt := fold(plain, matchSpelt); match == matchIgnoreAccents && spelt != fold(plain, match) {
		others = append(others, spelt)
	}
	return others
}

func foldRune(r rune, match string) string {
	switch r {
	case '‘', '’', '‚', '‛', '´', 'ʼ', '′', '‹', '›', 'ʻ':
		return "'"
	case '“', '”', '„', '‟', '″', '«', '»':
		return `"`
	case '‐', '‑', '‒', '–', '—', '―', '−':
		return "-"
	case '…':
		return "..."
	case 'œ':
		return "oe"
	case 'Œ':
		return "Oe"
	case 'ё':
		return "е"
	case 'Ё':
		return "Е"
	case 'ĳ', 'Ĳ', 'ﬀ', 'ﬁ', 'ﬂ', 'ﬃ', 'ﬄ':
		return norm.NFKC.String(string(r))
	}
	switch {
	case match == matchSpelt && strings.ContainsRune("äöüøå", r):
		return map[rune]string{'ä': "ae", 'ö': "oe", 'ü': "ue", 'ø': "oe", 'å': "aa"}[r]
	case match != matchExact && r >= 0x591 && r <= 0x670 && unicode.Is(unicode.Mn, r):
		return "" // the vowel points of Hebrew and Arabic, which only learners' books have
	case unicode.IsSpace(r):
		return " "
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return "" // invisible, so nobody can know to type it
	case r == 'ß' && match != matchExact:
		return "ss"
	case (match == matchIgnoreAccents || match == matchSpelt) && !unicode.Is(unicode.Cyrillic, r): // й is no и with an accent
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
	}
	// Only the marks that writers may leave out: those of Thai, Devanagari or kana make a different letter.
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x6ff && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(string(r))))
}
