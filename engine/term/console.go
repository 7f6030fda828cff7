//go:build !js

package term

import (
	"fmt"
	"unicode/utf16"
	"unicode/utf8"

	"typelane/engine/driver"
)

// consoleKeys decodes the key records of a Windows console, in its win32-input-mode. tcell's console needs that mode,
// since without it a key types its character again when it is let go.
//
// A record may carry one byte of another sequence, such as the start of a paste. So each record becomes the bytes that
// a terminal would send, and a decoder of its own reads those.
type consoleKeys struct {
	keys decoder
	// firstHalf is the start of a surrogate pair, whose end is in the next record.
	firstHalf rune
}

// The virtual keys and the modifier bits that matter here.
const (
	virtualAlt = 0x12

	consoleAlt   = 0x03
	consoleCtrl  = 0x0c
	consoleShift = 0x10
)

// consoleSequences has the number and the last letter of the sequence for each virtual key that types no text.
var consoleSequences = map[int32]string{
	0x08: "127u", 0x09: "9u", 0x0d: "13u", 0x1b: "27u", 0x21: "5~", 0x22: "6~", 0x23: "1F", 0x24: "1H",
	0x25: "1D", 0x26: "1A", 0x27: "1C", 0x28: "1B", 0x2d: "2~", 0x2e: "3~",
	0x70: "11~", 0x71: "12~", 0x72: "13~", 0x73: "14~", 0x74: "15~", 0x75: "17~",
	0x76: "18~", 0x77: "19~", 0x78: "20~", 0x79: "21~", 0x7a: "23~", 0x7b: "24~",
}

// decode takes one record: ESC [ virtual key ; scan code ; character ; down ; modifiers ; repeats _
func (c *consoleKeys) decode(record []byte) (events []driver.Event) {
	const maxRepeats = 100
	fields, ok := parseParameters(string(record[2 : len(record)-1]))
	virtualKey, char, down, state, repeats := fields[0][0], fields[2][0], fields[3][0] != 0, fields[4][0], fields[5][0]
	// Only a code that was typed on the keypad arrives as a key goes up, and that key is Alt.
	if !ok || !down && (virtualKey != virtualAlt || char == 0) {
		return nil
	}
	if char >= 0xd800 && char < 0xdc00 {
		c.firstHalf = char
		return nil
	}
	if utf16.IsSurrogate(char) {
		char = utf16.DecodeRune(c.firstHalf, char)
	}
	for range min(max(repeats, 1), maxRepeats) {
		events = append(events, c.keys.feed(c.bytesOf(virtualKey, char, state))...)
	}
	return events
}

func (c *consoleKeys) bytesOf(virtualKey, char, state int32) []byte {
	var held modifiers
	for bits, modifier := range map[int32]modifiers{consoleShift: heldShift, consoleAlt: heldAlt, consoleCtrl: heldCtrl} {
		if state&bits != 0 {
			held |= modifier
		}
	}
	sequence, isNamed := consoleSequences[virtualKey]
	isAltGr := held&(heldCtrl|heldAlt) == heldCtrl|heldAlt && char >= ' '
	switch {
	case char != 0 && c.keys.pasting, isAltGr:
	case isNamed:
		return fmt.Appendf(nil, "\x1b[%s;%d%s", sequence[:len(sequence)-1], held+1, sequence[len(sequence)-1:])
	case held&heldCtrl != 0 && (virtualKey >= 'A' && virtualKey <= 'Z' || virtualKey == ' '):
		return fmt.Appendf(nil, "\x1b[%d;%du", virtualKey, held+1)
	case held&heldAlt != 0 && char != 0:
		return fmt.Appendf(nil, "\x1b[%d;%du", char, held+1)
	case char == 0:
		return nil // Shift and the dead keys type nothing.
	}
	return utf8.AppendRune(nil, char)
}
