//go:build !js

package term

// This file says which key a character or a whole control sequence stands for. The tables are in keytables.go.

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"

	"typelane/input"
)

// modifiers is a set of modifier keys, with the bits of the kitty protocol. xterm's are the lowest four of them.
type modifiers uint8

const (
	heldShift modifiers = 1 << iota
	heldAlt
	heldCtrl
	heldSuper
	heldHyper
	heldMeta
	capsLockOn
)

// keyPress is a key and its modifiers as a terminal reported them. The key is "" if it has no name here.
type keyPress struct {
	key  input.Key
	held modifiers
}

// name returns the one name that the press has, whichever terminal it came from, or "".
func (p keyPress) name() input.Key {
	shift, ctrl := p.held&heldShift != 0, p.held&heldCtrl != 0
	alt := p.held&(heldAlt|heldSuper|heldHyper|heldMeta) != 0
	key := p.key
	switch r, printable := key.Char(); {
	case key == "", printable && !ctrl && !alt:
		return key
	case printable && alt:
		// xterm reports a capital under Caps Lock, which must not turn Alt-x into another key.
		key = input.Char(unicode.ToLower(r))
	}
	return key.With(ctrl, alt, shift).AsReceived()
}

// couldBeAltGr reports whether the press is Ctrl and Alt with a character that some layout types with AltGr.
func (p keyPress) couldBeAltGr() bool {
	r, printable := p.key.Char()
	plain := r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ')
	return printable && !plain && p.held&(heldCtrl|heldAlt) == heldCtrl|heldAlt
}

// characterPress returns the press that sends r.
func characterPress(r rune) keyPress {
	switch {
	case r == '\r':
		return keyPress{key: input.Enter}
	case r == '\t':
		return keyPress{key: input.Tab}
	case r == escape:
		return keyPress{key: input.Esc}
	case r == 0x7f, r == '\b':
		return keyPress{key: input.Backspace}
	case r == 0:
		return keyPress{input.Space, heldCtrl}
	case r < ' ':
		return keyPress{input.Char('@' + r), heldCtrl}
	}
	if _, printable := input.Char(r).Char(); !printable {
		return keyPress{}
	}
	return keyPress{key: input.Char(r)}
}

// parameters are the numbers in a control sequence. Semicolons separate the fields, and colons the parts of a field.
type parameters [6][3]int32

// parseParameters leaves 0 for a number that is left out. It fails on the marks that begin a terminal's reports.
func parseParameters(text string) (numbers parameters, ok bool) {
	for i, field := range strings.Split(text, ";") {
		for j, part := range strings.Split(field, ":") {
			number, err := strconv.ParseUint(part, 10, 31)
			if err != nil && part != "" {
				return parameters{}, false
			}
			if i < len(numbers) && j < len(numbers[i]) {
				numbers[i][j] = int32(number)
			}
		}
	}
	return numbers, true
}

// modifiersOf reads a modifier parameter, which is one more than the set's bits.
func modifiersOf(parameter int32) modifiers { return modifiers(max(parameter-1, 0)) }

// parseSequence returns the press that sends a sequence, which sequenceSize must have found whole.
func parseSequence(sequence []byte) keyPress {
	if len(sequence) == 2 {
		return keyPress{input.Backspace, heldAlt}
	}
	body, final := string(sequence[2:len(sequence)-1]), sequence[len(sequence)-1]
	if body == "[" && final >= 'A' && final <= 'E' { // The Linux console sends these.
		return keyPress{key: functionKey(int32(final-'A') + 1)}
	}
	const keyReleased = 3
	numbers, ok := parseParameters(body)
	if !ok || numbers[1][1] == keyReleased {
		return keyPress{}
	}
	first, held := numbers[0][0], modifiersOf(numbers[1][0])
	if sequence[1] == 'O' {
		// Modifiers come as ESC O 5 M or as ESC O 1 ; 5 M.
		return applicationPress(final, held|modifiersOf(first))
	}
	switch final {
	case 'u':
		return codePress(first, numbers[0][1], numbers[0][2], held)
	case '~':
		if first == 27 { // This is xterm's modifyOtherKeys.
			return codePress(numbers[2][0], 0, 0, held)
		}
		return keyPress{numberedKeys[first], held}
	case '$': // rxvt tells the modifiers by the last byte.
		return keyPress{numberedKeys[first], heldShift}
	case '^':
		return keyPress{numberedKeys[first], heldCtrl}
	case '@':
		return keyPress{numberedKeys[first], heldCtrl | heldShift}
	case 'z':
		return keyPress{sunKey(first), held}
	case 'q':
		return keyPress{aixKey(first), held}
	}
	switch {
	case first > 1:
		return keyPress{} // This is a report, such as the cursor's position.
	case final == 'Z':
		return keyPress{input.Tab, held | heldShift}
	case rxvtArrows[final] != "":
		return keyPress{rxvtArrows[final], held | heldShift}
	}
	return keyPress{letteredKeys[final], held}
}

// applicationPress returns the press that sends ESC O and final, as the cursor keys and the keypad do in application mode.
func applicationPress(final byte, held modifiers) keyPress {
	if key, ok := rxvtArrows[final]; ok {
		return keyPress{key, held | heldCtrl}
	}
	if key, ok := applicationKeypad[final]; ok {
		return keyPress{key, held}
	}
	return keyPress{letteredKeys[final], held}
}

// codePress returns the press that a terminal reports by a code point. The kitty protocol may add the character that
// the key types with Shift, and the one that it has on a US keyboard; otherwise shifted and base are 0.
func codePress(code, shifted, base rune, held modifiers) keyPress {
	switch {
	case code == 0:
		return keyPress{}
	case code >= firstKittyKey && code <= lastKittyKey:
		return keyPress{kittyKey(code), held}
	case held&heldCtrl != 0 && base != 0 && replacesLatinKey(code, base):
		code = base
	case held&heldShift != 0 && shifted != 0:
		code = shifted
	}
	if held&capsLockOn != 0 && held&heldShift != 0 {
		code = unicode.ToLower(code)
	} else if held&capsLockOn != 0 {
		code = unicode.ToUpper(code)
	}
	press := characterPress(code)
	press.held |= held
	return press
}

// replacesLatinKey reports whether a layout that has code in the place of base is a non-Latin one. Shortcuts go by the
// place there. On a Latin layout such as QWERTZ or Dvorak they go by the letter on the key.
func replacesLatinKey(code, base rune) bool {
	switch code {
	case ';', '/': // Greek and Hebrew
		return base == 'q'
	case '\'': // Hebrew
		return base == 'w'
	}
	return unicode.In(code, unicode.Letter, unicode.Mark) && !unicode.Is(unicode.Latin, code)
}

// takesAltPrefix reports whether a whole sequence is of a kind that rxvt sends. The kinds that can carry modifiers of
// their own come from terminals that never put Esc in front for Alt.
func takesAltPrefix(sequence []byte) bool {
	if len(sequence) == 2 {
		return false
	}
	if sequence[1] == 'O' {
		return len(sequence) == 3
	}
	return !bytes.ContainsAny(sequence[2:], ";u[")
}
