package wordfiles

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A script is a kind of writing, told apart only as far as the guesses need.
type script int

const (
	noScript script = iota // punctuation and symbols
	digits
	latin
	otherScript
)

// scriptOf returns the script of the first letter of text, or digits if it has those and no letter.
func scriptOf(text string) script {
	found := noScript
	for _, r := range text {
		switch {
		case r >= '0' && r <= '9':
			found = digits
		case !unicode.IsLetter(r):
		case r < utf8.RuneSelf || unicode.Is(unicode.Latin, r):
			return latin
		case r >= 0x370: // above the phonetic marks
			return otherScript
		}
	}
	return found
}

// isNumber accepts 12, 1,200 and -0.5.
func isNumber(text string) bool {
	return text != "" && isDigit(text[len(text)-1]) && strings.Trim(strings.TrimPrefix(text, "-"), "0123456789.,") == ""
}

// cutAtScript splits a line at the space where its script first changes, as in "ice cream 아이스크림",
// or else between its words and a number at either end.
func cutAtScript(line string) (before, after string) {
	line = tidy(line)
	first, offset := noScript, 0
	for word := range strings.SplitSeq(line, " ") {
		if kind := scriptOf(word); kind >= latin && first == noScript {
			first = kind
		} else if kind >= latin && kind != first {
			return line[:offset-1], line[offset:]
		}
		offset += len(word) + 1
	}
	if i := strings.LastIndexByte(line, ' '); i > 0 && isNumber(line[i+1:]) {
		return line[:i], line[i+1:]
	}
	if number, rest, _ := strings.Cut(line, " "); isNumber(number) {
		return number, rest
	}
	return line, ""
}
