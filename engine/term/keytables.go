//go:build !js

package term

import (
	"strconv"

	"typelane/input"
)

const (
	insertKey input.Key = "Insert"
	deleteKey input.Key = "Delete"
)

// letteredKeys are sent as ESC [ or ESC O, and a letter.
var letteredKeys = map[byte]input.Key{
	'A': input.Up, 'B': input.Down, 'C': input.Right, 'D': input.Left, 'F': input.End, 'H': input.Home, 'L': insertKey,
	'P': "F1", 'Q': "F2", 'R': "F3", 'S': "F4",
}

// rxvtArrows are sent after ESC [ with Shift, and after ESC O with Ctrl.
var rxvtArrows = map[byte]input.Key{'a': input.Up, 'b': input.Down, 'c': input.Right, 'd': input.Left}

// applicationKeypad is sent as ESC O and a letter.
var applicationKeypad = map[byte]input.Key{
	'M': input.Enter, 'I': input.Tab, 'X': "=", 'j': "*", 'k': "+", 'l': ",", 'm': "-", 'n': ".", 'o': "/",
	'p': "0", 'q': "1", 'r': "2", 's': "3", 't': "4", 'u': "5", 'v': "6", 'w': "7", 'x': "8", 'y': "9",
}

// numberedKeys are sent as ESC [, a number and ~.
var numberedKeys = map[int32]input.Key{
	1: input.Home, 2: insertKey, 3: deleteKey, 4: input.End, 5: input.PageUp, 6: input.PageDown, 7: input.Home, 8: input.End,
	11: "F1", 12: "F2", 13: "F3", 14: "F4", 15: "F5", 17: "F6", 18: "F7", 19: "F8", 20: "F9", 21: "F10",
	23: "F11", 24: "F12", 25: "F13", 26: "F14", 28: "F15", 29: "F16", 31: "F17", 32: "F18", 33: "F19", 34: "F20",
}

// The kitty protocol numbers the keys that have no character from Unicode's private use area.
const (
	firstKittyKey = 0xe000
	lastKittyKey  = 0xf8ff
	kittyF13      = 57376
	kittyKeypad0  = 57399
)

// kittyKeypad is in the order of its numbers, from kittyKeypad0.
var kittyKeypad = [...]input.Key{
	"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", ".", "/", "*", "-", "+", input.Enter, "=", ",",
	input.Left, input.Right, input.Up, input.Down, input.PageUp, input.PageDown, input.Home, input.End, insertKey, deleteKey,
}

func kittyKey(code rune) input.Key {
	switch at := int(code - kittyKeypad0); {
	case at >= 0 && at < len(kittyKeypad):
		return kittyKeypad[at]
	case code >= kittyF13:
		return functionKey(code - kittyF13 + 13)
	}
	return ""
}

// sunKeys are sent by Sun's console as ESC [, a number and z. So are F1 to F12, from 224.
var sunKeys = map[int32]input.Key{214: input.Home, 216: input.PageUp, 220: input.End, 222: input.PageDown, 247: insertKey}

func sunKey(number int32) input.Key {
	if number >= 224 && number <= 235 {
		return functionKey(number - 223)
	}
	return sunKeys[number]
}

// aixKeys are sent by aixterm as ESC [, a number and q. So are the function keys, from 1.
var aixKeys = map[int32]input.Key{146: input.End, 150: input.PageUp, 154: input.PageDown}

func aixKey(number int32) input.Key {
	if key, ok := aixKeys[number]; ok {
		return key
	}
	return functionKey(number)
}

// functionKey returns F1 to F24, or "" for any other number.
func functionKey(number int32) input.Key {
	if number < 1 || number > 24 {
		return ""
	}
	return input.Key("F" + strconv.Itoa(int(number)))
}
