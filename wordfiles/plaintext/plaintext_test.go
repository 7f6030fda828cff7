package plaintext

import (
	"fmt"
	"testing"
)

func TestLinesEndInAnyWay(t *testing.T) {
	const text = "a\r\nb\rc\n\nd"
	got := ""
	for number, line := range Lines(text, 4) {
		got += fmt.Sprint(number, line, " ")
	}
	if got != "4a 5b 6c 7 8d " || CountBreaks(text) != 4 || LineEnd(text) != "\r\n" {
		t.Errorf("%q, with %d breaks", got, CountBreaks(text))
	}
	counter := LineCounter{Text: text}
	if b, d := counter.At(3), counter.At(8); b != 2 || d != 5 {
		t.Errorf("b is on line %d, and d on line %d", b, d)
	}
}

func TestCleanLeavesOnlyWhatCanBeShownAndTyped(t *testing.T) {
	for text, want := range map[string]string{
		" ad\u00a0 hoc\t\n": "ad hoc", "cafe\u0301": "café", "\x1b[1;31mred\x1b[0m": "red", "\x1b]0;title\aword": "word", "\x1b]never closed": "never closed",
		"b\bbold _\bx": "bold x", "soft\u00adhyphen\u202e": "softhyphen", "👩\u200d👦": "👩\u200d👦", "caf\xe9": "caf\ufffd",
	} {
		if got := Clean(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
