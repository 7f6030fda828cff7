package cell

import (
	"slices"
	"testing"
	"unicode"

	"github.com/rivo/uniseg"
)

func TestEachClusterGetsTheWidestThatATerminalMayDraw(t *testing.T) {
	for text, want := range map[string]int{
		"abc": 3, "é─": 2, "e\u0301": 1, "字": 2, "น้ำ": 2, "🍄": 2, "⚠️": 2, "#️⃣": 2, "🇸🇪": 2, "👍🏽": 4, "👨‍👩‍👧": 6, "\u0301": 1,
	} {
		if got := Width(text); got != want {
			t.Errorf("%q is %d wide, want %d", text, got, want)
		}
	}
}

func TestSteadyCharactersAreOneColumnAndJoinNothing(t *testing.T) {
	for r := range unicode.MaxRune {
		if steady(r) && (narrow.RuneWidth(r) != 1 || uniseg.StringWidth(string(r)) != 1 || uniseg.GraphemeClusterCount(string([]rune{r, r})) != 2) {
			t.Errorf("%U is not steady", r)
		}
	}
}

func TestPutCleansAndClipsByCluster(t *testing.T) {
	type put struct {
		x    int
		text string
	}
	for want, puts := range map[string][]put{
		"a[mb\n":    {{0, "a\x1b[m\a\u009b\u202eb"}},
		"a?b\n":     {{0, "a\xffb"}},
		" 字c\n":     {{-2, "a字字c"}},
		"   a\n":    {{3, "a字"}},
		" x字\n":     {{0, "字字"}, {1, "x"}},
		" 🍄\n":      {{0, "字字"}, {1, "🍄"}},
		"◌\u0301\n": {{0, "\u0301"}},
	} {
		var g Grid
		g.Reset(5, 1)
		for _, p := range puts {
			g.Put(p.x, 0, p.text, Plain)
			g.Put(p.x, 1, p.text, Plain)
		}
		if g.String() != want {
			t.Errorf("%+v gives %q, want %q", puts, g.String(), want)
		}
	}
}

func TestAnASCIIGridReplacesFurnitureOnly(t *testing.T) {
	g := Grid{ASCII: true}
	g.Reset(4, 3)
	g.Box(0, 0, 4, 3, Plain)
	g.Put(1, 1, "é…", Plain)
	if g.String() != "+--+\n|é.|\n+--+\n" {
		t.Error(g.String())
	}
}

func TestFittingText(t *testing.T) {
	got := []string{Clip("字字字", 4), Clip("abc", 3), Clip("abc", 0), ClipStart("a字字b", 4), Clean("a\x1b\tb\u202e")}
	if want := []string{"字…", "abc", "", "…字b", "a b"}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
	if got, want := Wrap("one two three\n\n字字字字字", 7), []string{"one two", "three", "", "字字字", "字字"}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
}
