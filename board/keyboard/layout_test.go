package keyboard

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// describe names strokes by their modifiers, rows and columns.
func describe(strokes []Stroke) string {
	names := make([]string, len(strokes))
	for i, s := range strokes {
		names[i] = fmt.Sprintf("%d.%d", s.Key.Row, s.Key.Column)
		if s.Shift {
			names[i] = "Shift-" + names[i]
		}
		if s.AltGr {
			names[i] = "AltGr-" + names[i]
		}
	}
	return strings.Join(names, " ")
}

func TestStrokesAreTheSimplest(t *testing.T) {
	for _, c := range []struct {
		layout string
		r      rune
		want   string
	}{
		{"qwerty", 'f', "2.3"}, {"qwerty", '@', "Shift-0.2"}, {"qwerty", ' ', "4.0"}, {"qwerty", 'é', ""}, {"qwerty", 0, ""},
		{"uk", '@', "Shift-2.10"}, {"uk", '\\', "3.0"}, {"uk", '€', "AltGr-0.4"},
		{"qwertz", 'z', "1.5"}, {"qwertz", '@', "AltGr-1.0"}, {"qwertz", '^', "0.0 4.0"}, {"qwertz", 'È', "Shift-0.12 Shift-1.2"},
		{"qwertz", '\u0302', ""}, {"qwertz", 'ñ', ""},
		{"azerty", 'è', "0.7"}, {"azerty", 'ê', "1.10 1.2"}, {"azerty", '^', "AltGr-0.9"}, {"azerty", '1', "Shift-0.1"}, {"azerty", 'É', ""},
		{"spanish", 'ü', "Shift-2.10 1.6"}, {"spanish", 'ñ', "2.9"}, {"spanish", '´', ""},
		{"russian", 'й', "1.0"}, {"russian", ',', "Shift-3.9"}, {"russian", 'a', ""},
		{"dvorak", 'u', "2.3"}, {"colemak", 't', "2.3"},
	} {
		if got := describe(Named(c.layout).Strokes(c.r)); got != c.want {
			t.Errorf("%s types %q with %q, want %q", c.layout, c.r, got, c.want)
		}
	}
}

func TestEveryLatinLayoutTypesASCII(t *testing.T) {
	for _, name := range Names() {
		for r := ' '; r <= '~' && name != "russian"; r++ {
			if Named(name).Strokes(r) == nil {
				t.Errorf("%s cannot type %q", name, r)
			}
		}
	}
}

func TestFingersAndOffsets(t *testing.T) {
	want := [...]string{"`1qa\\z", "2wsx", "3edc", "45rtfgvb", "", "67yuhjnm", "8ik,", "9ol.", "0-=p[];'#/"}
	var got [len(want)]string
	uk := Named("uk")
	for _, key := range slices.Concat(uk.Rows[:]...) {
		got[key.Finger] += string(key.Base)
	}
	if got != want {
		t.Errorf("the fingers have %q, want %q", got, want)
	}
	for f, r := range "asdf jkl;" {
		if home := uk.Home(Finger(f)); home.Base != r || home.Finger != Finger(f) {
			t.Errorf("the %s rests on %+v, want %q", Finger(f), home, r)
		}
	}
	for r, offset := range map[rune]int{'1': 4, 'q': 6, 'a': 7, 'z': 9, '/': 45} {
		for _, l := range []*Layout{uk, Named("qwerty")} {
			if got := l.Strokes(r)[0].Key.Offset; got != offset {
				t.Errorf("%q is at %d in %s, want %d", r, got, l.Name, offset)
			}
		}
	}
}

func TestAnUnknownNameIsQwerty(t *testing.T) {
	if Named("") != Named("qwerty") || Named("bépo").Name != "qwerty" {
		t.Error("want qwerty")
	}
}
