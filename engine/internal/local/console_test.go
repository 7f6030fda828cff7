//go:build !js

package local

import (
	"errors"
	"testing"
	"unsafe"
)

func down(virtualKey, char uint16, modifiers uint32) inputRecord {
	return inputRecord{kind: keyRecord, down: 1, repeats: 1, virtualKey: virtualKey, char: char, modifiers: modifiers}
}

func up(virtualKey, char uint16) inputRecord {
	return inputRecord{kind: keyRecord, repeats: 1, virtualKey: virtualKey, char: char}
}

func TestAConsolesRecordsTypeEachKeyOnce(t *testing.T) {
	const shiftKey, leftCtrl, rightAlt = 0x10, 0x8, 0x1
	held := down('A', 'a', 0)
	held.repeats = 3
	for name, c := range map[string]struct {
		records []inputRecord
		want    string
	}{
		"a key that goes up":   {[]inputRecord{down('A', 'a', 0), up('A', 'a')}, "a"},
		"a capital":            {[]inputRecord{down(shiftKey, 0, 0), down('A', 'Ä', 0), up('A', 'Ä'), up(shiftKey, 0)}, "Ä"},
		"a held key":           {[]inputRecord{held}, "aaa"},
		"an arrow":             {[]inputRecord{down(0, 0x1b, 0), down(0, '[', 0), down(0, 'A', 0)}, "\x1b[A"},
		"an emoji":             {[]inputRecord{down(0, 0xd83c, 0), up(0, 0xd83c), down(0, 0xdf44, 0), up(0, 0xdf44)}, "🍄"},
		"a code on the keypad": {[]inputRecord{down(altKey, 0, 0), up(altKey, 'é'), down(altKey, 0, 0), up(altKey, 0)}, "é"},
		"Ctrl-Space":           {[]inputRecord{down(spaceKey, 0, leftCtrl), up(spaceKey, 0)}, "\x00"},
		"a dead key on AltGr":  {[]inputRecord{down('2', 0, leftCtrl|rightAlt)}, ""},
		"the mouse":            {[]inputRecord{{kind: 2, down: 1, char: 'x'}}, ""},
	} {
		var keys consoleKeys
		var typed []byte
		for i := range c.records { // each in a read of its own
			typed, _ = keys.decode(typed, c.records[i:i+1])
		}
		if string(typed) != c.want {
			t.Errorf("%s types %q, want %q", name, typed, c.want)
		}
	}
}

func TestAConsoleTellsOfANewSize(t *testing.T) {
	var keys consoleKeys
	if typed, resized := keys.decode(nil, []inputRecord{{kind: resizeRecord}, down('A', 'a', 0)}); !resized || string(typed) != "a" {
		t.Errorf("typed %q, resized %t", typed, resized)
	}
}

func TestARecordIsLaidOutAsWindowsHasIt(t *testing.T) {
	var r inputRecord
	if got := [...]uintptr{unsafe.Offsetof(r.down), unsafe.Offsetof(r.char), unsafe.Sizeof(r)}; got != [...]uintptr{4, 14, 20} {
		t.Errorf("got %d", got)
	}
}

func TestAConsoleBehindThreePipesIsNoTerminal(t *testing.T) {
	const pipe, console = 1, 2
	isConsole := func(handle uintptr) bool { return handle == console }
	if err := checkVisible([]uintptr{pipe, pipe, pipe}, isConsole); !errors.Is(err, errOnlyPipes) {
		t.Errorf("with only pipes: %v", err)
	}
	if err := checkVisible([]uintptr{pipe, console, console}, isConsole); err != nil {
		t.Errorf("with words piped in: %v", err)
	}
}
