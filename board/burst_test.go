package board_test

import (
	"strings"
	"testing"

	"typelane/board/game"
)

func TestOnlyAPasteIsTakenForOne(t *testing.T) {
	text := []rune(strings.Repeat("red fox ", 20) + "runs")
	// A part is a wait, and then some keys with a gap before each.
	type part struct{ wait, keys, gap int }
	for name, test := range map[string]struct {
		parts  []part
		pasted bool
	}{
		"typed at 240 WPM":        {[]part{{0, 164, 3}}, false},
		"a stall at the start":    {[]part{{0, 30, 0}, {0, 134, 5}}, false},
		"a stall of two seconds":  {[]part{{0, 50, 4}, {2 * second, 35, 0}, {0, 79, 4}}, false},
		"a stall in two goes":     {[]part{{0, 50, 4}, {2 * second, 5, 0}, {10, 35, 0}, {0, 74, 4}}, false},
		"a stall with no clock":   {[]part{{0, 50, 6}, {0, 20, 0}, {0, 94, 6}}, false},
		"long phrases":            {[]part{{0, 41, 0}, {5 * second, 41, 0}, {5 * second, 41, 0}, {5 * second, 41, 0}}, false},
		"all pasted":              {[]part{{0, 164, 0}}, true},
		"the end pasted":          {[]part{{0, 124, 10}, {20, 40, 0}}, true},
		"the start pasted":        {[]part{{0, 80, 0}, {0, 84, 10}}, true},
		"pasted after a wait":     {[]part{{0, 10, 10}, {30 * second, 154, 0}}, true},
		"pasted over a slow line": {[]part{{0, 60, 10}, {2, 20, 0}, {2, 20, 0}, {2, 20, 0}, {0, 44, 10}}, true},
	} {
		setup := defaults()
		setup.Passage = string(text)
		p, rest := start(t, "sprint", setup), text
		for _, part := range test.parts {
			p = p.resumed()
			p.wait(part.wait)
			p.typeAt(string(rest[:part.keys]), part.gap)
			rest = rest[part.keys:]
		}
		if s := p.Summary(); !p.Over() || s.Typing.Pasted != test.pasted || s.Typing.Pasted && s.Verdict != "41 of 41 right." {
			t.Errorf("%s: pasted %t, %q", name, s.Typing.Pasted, s.Verdict)
		}
	}
}

func TestAShortRunThatIsOneBurstIsAPaste(t *testing.T) {
	setup := defaults()
	setup.Passage = "red fox"
	p := start(t, "sprint", setup)
	p.keys("red ")
	p.wait(1)
	if p.keys("fox"); !p.Summary().Typing.Pasted {
		t.Errorf("%.0f WPM was believed", p.Summary().Typing.WPM)
	}
}

func TestARunOfOneComposedPhraseIsNoPasteAndHasNoSpeed(t *testing.T) {
	setup := defaults()
	setup.Passage = "今日はいい天気です"
	p := start(t, "sprint", setup)
	if p.keys(setup.Passage); !p.Over() || p.Summary().Typing.Pasted || p.Summary().Ghost.WPM() != 0 {
		t.Errorf("%+v", p.Summary().Typing)
	}
}

func TestAPasteShowsInEveryTypingModeButAWholeLineIsNone(t *testing.T) {
	const phrase = "antidisestablishmentarianism-and-floccinaucinihilipilification-for-ever"
	for _, mode := range []string{"fly", "fall", "sprint", "drive"} {
		for _, pasted := range []bool{false, true} {
			setup := fromFile(t, "test.txt", "Title\nlong,"+phrase)
			p := start(t, mode, setup)
			p.wait(2 * second)
			if pasted {
				p.keys(phrase)
			} else {
				p.Do(game.Command{Line: phrase})
			}
			if typing := p.Summary().Typing; typing.Pasted != pasted || typing.Right != 1 {
				t.Errorf("%s, pasted %t: %+v", mode, pasted, typing)
			}
		}
	}
}
