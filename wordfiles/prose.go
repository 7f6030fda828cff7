package wordfiles

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"typelane/wordfiles/plaintext"

	"golang.org/x/text/unicode/norm"
)

// oneLine undoes the layout of a text that has no controls.
func oneLine(text string) string {
	text = strings.TrimSpace(text)
	var line strings.Builder
	line.Grow(len(text))
	for {
		end := strings.IndexFunc(text, unicode.IsSpace)
		if end < 0 {
			line.WriteString(text)
			return norm.NFC.String(line.String())
		}
		word, rest := text[:end], strings.TrimLeftFunc(text[end:], unicode.IsSpace)
		line.WriteString(word)
		gap := text[end : len(text)-len(rest)]
		if gap == " " || plaintext.CountBreaks(gap) != 1 || !runsOn(word, rest) {
			line.WriteByte(' ')
		}
		text = rest
	}
}

// runsOn reports whether a line was wrapped where there is no space: after a hyphen, or in Chinese or Japanese.
func runsOn(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	if last == '-' {
		letter, _ := utf8.DecodeLastRuneInString(before[:len(before)-1])
		return unicode.IsLetter(letter) && unicode.IsLower(first)
	}
	const shared = "“”‘’…—―·" // marks that other scripts use too
	return isUnspaced(last) && (isUnspaced(first) || strings.ContainsRune(shared, first)) ||
		isUnspaced(first) && strings.ContainsRune(shared, last)
}

// isUnspaced reports whether r is a Chinese or Japanese letter or mark. Korean has spaces.
func isUnspaced(r rune) bool {
	return r >= 0x3001 && r <= 0x30ff || r >= 0xff01 && r <= 0xff9f || unicode.Is(unicode.Han, r)
}
