//go:build !js

package local

import (
	"errors"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// This file is the part of the Windows console that makes no system call, so that it is tested on every system.

// inputRecord is Windows's INPUT_RECORD, with the fields that it has for a key.
type inputRecord struct {
	kind       uint16
	_          uint16
	down       int32
	repeats    uint16
	virtualKey uint16
	_          uint16 // the scan code
	char       uint16
	modifiers  uint32
}

// Kinds of record, virtual keys and modifiers.
const (
	keyRecord    = 1
	resizeRecord = 4

	altKey   = 0x12
	spaceKey = 0x20

	altHeld  = 0x3
	ctrlHeld = 0xc
)

// consoleKeys turns a console's records into the bytes that a terminal would send.
type consoleKeys struct {
	// firstHalf is the start of a surrogate pair, whose end is in a later record.
	firstHalf rune
}

// decode appends what the records type, and reports whether one of them tells of a new size.
func (k *consoleKeys) decode(typed []byte, records []inputRecord) (_ []byte, resized bool) {
	for _, record := range records {
		resized = resized || record.kind == resizeRecord
		if !record.types() {
			continue
		}
		char := rune(record.char)
		if char >= 0xd800 && char < 0xdc00 {
			k.firstHalf = char
			continue
		}
		if utf16.IsSurrogate(char) {
			char = utf16.DecodeRune(k.firstHalf, char)
		}
		k.firstHalf = 0
		for range max(record.repeats, 1) {
			typed = utf8.AppendRune(typed, char)
		}
	}
	return typed, resized
}

// types reports whether the record is a key that types its character.
func (r inputRecord) types() bool {
	switch {
	case r.kind != keyRecord:
		return false
	case r.down == 0:
		// A key going up repeats its character. Only a code typed on the keypad arrives this way, as Alt is let go.
		return r.virtualKey == altKey && r.char != 0
	case r.char == 0:
		// Shift and dead keys have no character. Ctrl-Space does type a zero, and some consoles report it as Ctrl-2.
		return r.modifiers&ctrlHeld != 0 && r.modifiers&altHeld == 0 && (r.virtualKey == spaceKey || r.virtualKey == '2')
	}
	return true
}

var errOnlyPipes = errors.New("neither the input nor the output is a console")

// checkVisible fails unless one of the standard files is a console. Cygwin connects a Windows program through pipes and
// also gives it a console that nobody can see, so being able to open one proves nothing.
func checkVisible(standardFiles []uintptr, isConsole func(handle uintptr) bool) error {
	if !slices.ContainsFunc(standardFiles, isConsole) {
		return errOnlyPipes
	}
	return nil
}
