package term

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"
)

// tap returns the records of a key that goes down and up.
func tap(virtualKey, char rune, state int) string {
	return fmt.Sprintf("\x1b[%d;0;%d;1;%d;1_\x1b[%[1]d;0;%d;0;%d;1_", virtualKey, char, state)
}

// wrapped returns a text as a console passes on what came from no key.
func wrapped(text string) (records string) {
	for _, unit := range utf16.Encode([]rune(text)) {
		records += tap(0, rune(unit), 0)
	}
	return records
}

func TestAConsolesRecordsTypeEachKeyOnce(t *testing.T) {
	const shift, leftCtrl, leftAlt, altGr = 0x10, 0x08, 0x02, 0x09
	for want, records := range map[string]string{
		"a B":                      tap('A', 'a', 0) + tap(0x10, 0, shift) + tap('B', 'B', shift),
		"Backspace Ctrl-Backspace": tap(8, 8, 0) + tap(8, 0x7f, leftCtrl),
		"Esc Left Enter Shift-Tab": tap(27, 27, 0) + tap(0x25, 0, 0) + tap(13, 13, shift) + tap(9, 9, shift),
		"Ctrl-W Ctrl-C Alt-x F5":   tap('W', 0x17, leftCtrl) + tap('C', 3, leftCtrl) + tap('X', 'x', leftAlt) + tap(0x74, 0, 0),
		"@ 🍄":                      tap('Q', '@', altGr) + wrapped("🍄"),
		"é":                        "\x1b[18;0;233;0;0;1_",
		"x x x":                    "\x1b[88;0;120;1;0;3_",
		"paste:a\rb c":             wrapped(pasteStart) + tap('A', 'a', 0) + tap(13, 13, 0) + tap('B', 'b', 0) + wrapped(pasteEnd+"c"),
	} {
		// tcell's console gives one byte at a time.
		var reads []string
		for _, b := range []byte(records) {
			reads = append(reads, string([]byte{b}))
		}
		if got := decodeWith(&decoder{windows: true}, append(reads, "")...); got != want {
			t.Errorf("%q gives %q, want %q", strings.ReplaceAll(records, "\x1b", "␛"), got, want)
		}
	}
}

func TestWindowsTerminalsCtrlBackspaceDeletesAWord(t *testing.T) {
	if got := decodeWith(&decoder{ctrlHIsCtrlBackspace: true}, "\x7f\b"); got != "Backspace Ctrl-Backspace" {
		t.Error(got)
	}
}
