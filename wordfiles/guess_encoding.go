package wordfiles

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// guessUTF16 recognises UTF-16 without a byte-order mark, by the zero bytes that
// go with its ASCII characters or its line ends. It returns the name, or "".
func guessUTF16(head string) string {
	if len(head)%2 != 0 || !strings.Contains(head, "\x00") {
		return ""
	}
	units, newlineBytes := len(head)/2, strings.Count(head, "\n")
	for low, name := range [...]string{"utf-16le", "utf-16be"} {
		ascii, newlines, controls := 0, 0, 0
		for i := 0; i < len(head); i += 2 {
			switch c := head[i+low]; {
			case head[i+1-low] != 0:
			case c < ' ' && isUnwanted(rune(c)):
				controls++
			case c == '\n':
				newlines++
				ascii++
			default:
				ascii++
			}
		}
		if controls*50 <= units && (ascii*2 > units || newlines >= 2 && newlines*2 > newlineBytes) {
			return name
		}
	}
	return ""
}

// isMostlyUTF8 tells UTF-8 with some bad bytes from another encoding. Western
// text hardly ever forms UTF-8 by chance, so there less evidence will do.
func isMostlyUTF8(data string, western bool) bool {
	goodRunes, badBytes, goodLines, badLines := 0, 0, 0, 0
	for data != "" {
		var line string
		line, data = cutLine(data)
		good, bad := 0, 0
		for i, r := range line {
			switch {
			case r == utf8.RuneError && !strings.HasPrefix(line[i:], "\ufffd"):
				bad++
			case r >= 0x240 && r < 0x280, r >= 0x7c0 && r < 0x800:
				// É and ß form these with a curly quote or an ellipsis after them.
			case r >= utf8.RuneSelf:
				good++
			}
		}
		goodRunes, badBytes = goodRunes+good, badBytes+bad
		if bad > 0 {
			badLines++
		} else if good > 0 {
			goodLines++
		}
	}
	if western || badLines == 1 {
		return goodLines*4 >= badLines || goodRunes >= 2*badBytes
	}
	return goodLines >= 3*badLines || goodRunes >= 2*badBytes
}

// looksWestern reports whether data makes plausible words in Windows-1252.
// Other alphabets come out as words of nothing but accented letters, and other
// Latin encodings put symbols and capitals inside words.
func looksWestern(data string) bool {
	isLetterAt := func(i int) bool {
		return i >= 0 && i < len(data) && unicode.IsLetter(charmap.Windows1252.DecodeByte(data[i]))
	}
	isLowerAt := func(i int) bool { return i >= 0 && i < len(data) && data[i] >= 'a' && data[i] <= 'z' }
	high, odd := 0, 0
	for i := 0; i < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		start := i
		for i < len(data) && data[i] >= utf8.RuneSelf {
			i++
		}
		run := data[start:i]
		if utf8.ValidString(run) && len(run) <= 4 {
			continue // a letter or two in UTF-8, in a file that mixes encodings
		}
		symbols := 0
		for j := start; j < i; j++ {
			r := charmap.Windows1252.DecodeByte(data[j])
			if strings.ContainsRune("‘’“”„«»´–—…·\u00a0\u00ad", r) {
				symbols++
				continue
			}
			inWord := isLetterAt(j-1) && isLetterAt(j+1)
			besideLower := isLowerAt(j-1) || inWord && isLowerAt(j+1)
			if r == utf8.RuneError || r == 'ƒ' || inWord && !unicode.IsLetter(r) || besideLower && unicode.IsUpper(r) {
				odd += 2
			}
		}
		letters := len(run) - symbols
		high += len(run)
		if letters >= 4 || letters >= 2 && !isLetterAt(start-1) && !isLetterAt(i) {
			odd += letters
		}
	}
	// One oddity is not enough to refuse a file.
	return odd < 3 || odd*2 <= high
}
