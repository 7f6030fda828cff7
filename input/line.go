package input

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// MaxLine is the most bytes that a Line holds.
const MaxLine = 1024

// Line is text that is being typed, in NFC. Edits happen at its end.
type Line string

// Insert appends text, with white space as spaces and without control characters. What does not fit is dropped.
func (l Line) Insert(text string) Line {
	grown := []byte(l)
	for _, r := range strings.ToValidUTF8(text, "") {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if len(grown)+len(string(r)) > MaxLine {
			break
		}
		if !unicode.IsControl(r) {
			grown = append(grown, string(r)...)
		}
	}
	// A few characters are longer in NFC.
	if grown = norm.NFC.Bytes(grown); len(grown) > MaxLine {
		return l
	}
	return Line(grown)
}

// Backspace deletes the last character as the player sees it.
func (l Line) Backspace() Line {
	last := ""
	for rest, state := string(l), -1; rest != ""; {
		last, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
	}
	return l[:len(l)-len(last)]
}

// DeleteWord deletes the last word and any spaces after it.
func (l Line) DeleteWord() Line {
	return l[:strings.LastIndexByte(strings.TrimRight(string(l), " "), ' ')+1]
}
