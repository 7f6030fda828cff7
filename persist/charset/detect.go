package charset

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// ProbeSize is how much of a file decides whether its encoding is wide.
const ProbeSize = 8 << 10

// Evidence is the reason for which [Detect] chose an encoding.
type Evidence int

const (
	// Certain is for a byte-order mark, or valid UTF-8.
	Certain Evidence = iota
	// ZeroBytes is for UTF-16 without a byte-order mark.
	ZeroBytes
	// MostlyUTF8 is for UTF-8 with some bad bytes.
	MostlyUTF8
	// westernWords is for text that makes plausible words in Windows-1252.
	westernWords
	// NoEvidence is for anything else, which is also taken for Windows-1252.
	NoEvidence
)

// Detect returns the encoding that data is most likely in.
func Detect(data string) (*Charset, Evidence) {
	if marked := Marked(data); marked != nil {
		return marked, Certain
	}
	if wide := GuessUTF16(data); wide != nil {
		return wide, ZeroBytes
	}
	if utf8.ValidString(data) {
		return Named("utf-8"), Certain
	}
	western := looksWestern(data)
	switch {
	case isMostlyUTF8(data, western):
		return Named("utf-8"), MostlyUTF8
	case western:
		return Named("windows-1252"), westernWords
	}
	return Named("windows-1252"), NoEvidence
}

// Text returns data as valid UTF-8, for a caller that has nobody to ask about the encoding.
func Text(data string) string {
	from, _ := Detect(data)
	// No text starts with a NUL, so one there is half of a UTF-16 character, even if too few follow for GuessUTF16.
	if !from.IsWide() && len(data) >= 2 {
		switch {
		case data[0] != 0 && data[1] == 0:
			from = Named("utf-16le")
		case data[0] == 0 && data[1] != 0:
			from = Named("utf-16be")
		}
	}
	text, err := from.Decode(data)
	if err != nil {
		text = data
	}
	return Repair(text)
}

// Marked returns the encoding whose byte-order mark data starts with, or nil.
func Marked(data string) *Charset {
	for _, c := range all() {
		if c.mark != "" && strings.HasPrefix(data, c.mark) {
			return &c
		}
	}
	return nil
}

// GuessUTF16 recognises UTF-16 without a byte-order mark, by the zero bytes that
// go with its ASCII characters or its line ends. It returns nil for anything else.
func GuessUTF16(data string) *Charset {
	head := data[:min(len(data), ProbeSize)]
	if len(head)%2 != 0 || !strings.Contains(head, "\x00") {
		return nil
	}
	units, newlineBytes := len(head)/2, strings.Count(head, "\n")
	for low, name := range [...]string{"utf-16le", "utf-16be"} {
		ascii, newlines, controls := 0, 0, 0
		for i := 0; i < len(head); i += 2 {
			switch c := head[i+low]; {
			case head[i+1-low] != 0:
			case c < '\t', c > '\r' && c < ' ':
				controls++
			case c == '\n':
				newlines++
				ascii++
			default:
				ascii++
			}
		}
		if controls*50 <= units && (ascii*2 > units || newlines >= 2 && newlines*2 > newlineBytes) {
			return Named(name)
		}
	}
	return nil
}

// IsClearlyUTF8 reports whether data is UTF-8 with some bad bytes, when it might well be in another script's encoding.
func IsClearlyUTF8(data string) bool { return isMostlyUTF8(data, false) }

// isMostlyUTF8 tells UTF-8 with some bad bytes from another encoding. Western
// text hardly ever forms UTF-8 by chance, so there less evidence will do.
func isMostlyUTF8(data string, western bool) bool {
	goodRunes, badBytes, goodLines, badLines := 0, 0, 0, 0
	for line := range strings.FieldsFuncSeq(data, func(r rune) bool { return r == '\n' || r == '\r' }) {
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
			if strings.ContainsRune(punctuation, r) {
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
