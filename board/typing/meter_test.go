package typing_test

import (
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/input"
)

func TestSpacesAloneAreWorthNothing(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "sprint"} {
		p := boardtest.Start(t, mode, boardtest.Builtin(t, "english"))
		p.TypeAt(strings.Repeat(" ", 100)+"\n\n", 3)
		if s := p.Summary(); s.Score != 0 || s.Typing.WPM != 0 || s.Typing.RawWPM != 0 || s.Typing.Accuracy != 0 {
			t.Errorf("%s: %d points, %+v", mode, s.Score, *s.Typing)
		}
	}
}

func TestACorrectedMistakeStillCounts(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "sprint"} {
		setup := boardtest.Words(t, "cat")
		setup.Words = 1
		p := boardtest.Start(t, mode, setup)
		p.TypeAt("cx\bat", 10)
		boardtest.Near(t, mode+" accuracy", p.Summary().Typing.Accuracy, 75, 0)
		if a := p.Summary().Typing.Keys["a"]; a.Wrong != 1 || a.Right != 1 {
			t.Errorf("%s: the mistake was not laid at the door of a: %+v", mode, a)
		}
	}
}

func TestSpeedCountsWhatWasReallyTyped(t *testing.T) {
	for name, separator := range map[string]string{"with spaces": " ", "without": ""} {
		p := boardtest.Start(t, "fly", boardtest.Builtin(t, "english"))
		p.TypeAt(p.Prompts()[0]+separator, 12)
		if p.Summary().Ticks < 2*boardtest.Second {
			p.Sees("WPM --")
		}
		for p.Summary().Ticks < 30*boardtest.Second {
			p.TypeAt(p.Prompts()[0]+separator, 12)
			p.Do(game.Command{Action: input.ClearLine})
		}
		boardtest.Near(t, "WPM "+name, p.Summary().Typing.WPM, 60, 1)
		boardtest.Near(t, "consistency "+name, p.Summary().Typing.Consistency, 100, 5)
	}
}

func TestAnEmptyBoardDoesNotCountAgainstSpeed(t *testing.T) {
	setup := boardtest.Words(t, "abcde")
	setup.MinWords = 0
	p := boardtest.Start(t, "fly", setup)
	for range 5 {
		for len(p.Prompts()) == 0 {
			p.Step()
		}
		p.TypeAt("abcde", 12)
	}
	boardtest.Near(t, "WPM", p.Summary().Typing.WPM, 60, 1)
}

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
		"a stall of two seconds":  {[]part{{0, 50, 4}, {2 * boardtest.Second, 35, 0}, {0, 79, 4}}, false},
		"a stall in two goes":     {[]part{{0, 50, 4}, {2 * boardtest.Second, 5, 0}, {10, 35, 0}, {0, 74, 4}}, false},
		"a stall with no clock":   {[]part{{0, 50, 6}, {0, 20, 0}, {0, 94, 6}}, false},
		"long phrases":            {[]part{{0, 41, 0}, {5 * boardtest.Second, 41, 0}, {5 * boardtest.Second, 41, 0}, {5 * boardtest.Second, 41, 0}}, false},
		"all pasted":              {[]part{{0, 164, 0}}, true},
		"the end pasted":          {[]part{{0, 124, 10}, {20, 40, 0}}, true},
		"the start pasted":        {[]part{{0, 80, 0}, {0, 84, 10}}, true},
		"pasted after a wait":     {[]part{{0, 10, 10}, {30 * boardtest.Second, 154, 0}}, true},
		"pasted over a slow line": {[]part{{0, 60, 10}, {2, 20, 0}, {2, 20, 0}, {2, 20, 0}, {0, 44, 10}}, true},
	} {
		setup := boardtest.Defaults()
		setup.Passage = string(text)
		p, rest := boardtest.Start(t, "sprint", setup), text
		for _, part := range test.parts {
			p = p.Resumed()
			p.Advance(part.wait)
			p.TypeAt(string(rest[:part.keys]), part.gap)
			rest = rest[part.keys:]
		}
		if s := p.Summary(); !p.Over() || s.Typing.Pasted != test.pasted || s.Typing.Pasted && s.Verdict != "41 of 41 right." {
			t.Errorf("%s: pasted %t, %q", name, s.Typing.Pasted, s.Verdict)
		}
	}
}

func TestAShortRunThatIsOneBurstIsAPaste(t *testing.T) {
	setup := boardtest.Defaults()
	setup.Passage = "red fox"
	p := boardtest.Start(t, "sprint", setup)
	p.Type("red ")
	p.Advance(1)
	p.Type("fox")
	if !p.Summary().Typing.Pasted {
		t.Errorf("%.0f WPM was believed", p.Summary().Typing.WPM)
	}
}

func TestARunOfOneComposedPhraseIsNoPasteAndHasNoSpeed(t *testing.T) {
	setup := boardtest.Defaults()
	setup.Passage = "今日はいい天気です"
	p := boardtest.Start(t, "sprint", setup)
	p.Type(setup.Passage)
	if !p.Over() || p.Summary().Typing.Pasted || p.Summary().Ghost.WPM() != 0 {
		t.Errorf("%+v", p.Summary().Typing)
	}
}

func TestAPasteShowsInEveryTypingModeButAWholeLineIsNone(t *testing.T) {
	const phrase = "antidisestablishmentarianism-and-floccinaucinihilipilification-for-ever"
	for _, mode := range []string{"fly", "fall", "sprint", "drive"} {
		for _, pasted := range []bool{false, true} {
			setup := boardtest.FromFile(t, "test.txt", "Title\nlong,"+phrase)
			p := boardtest.Start(t, mode, setup)
			p.Advance(2 * boardtest.Second)
			if pasted {
				p.Type(phrase)
			} else {
				p.Do(game.Command{Line: phrase})
			}
			if typing := p.Summary().Typing; typing.Pasted != pasted || typing.Right != 1 {
				t.Errorf("%s, pasted %t: %+v", mode, pasted, typing)
			}
		}
	}
}

func TestNoKeyIsNotPerfectAccuracy(t *testing.T) {
	boardtest.ForEach(t, boardtest.TypingGames, func(t *testing.T, v boardtest.Variant) {
		for _, list := range []string{"english", "emoji-food"} {
			p := v.Start(t, boardtest.Builtin(t, list))
			p.Advance(2 * boardtest.Second)
			if screen := p.ScreenAt(100, 30); strings.Contains(screen, "100%") {
				t.Errorf("%s:\n%s", list, screen)
			}
			p.Advance(600 * boardtest.Second)
			if s := p.Summary().Typing; s.Accuracy != 0 || s.Consistency != 0 {
				t.Errorf("%s: accuracy %g, consistency %g", list, s.Accuracy, s.Consistency)
			}
		}
	})
}

func TestWhichRunsWereWalkedAwayFrom(t *testing.T) {
	// In a script, each digit is a second with a word in it, and each dot a second with no key.
	for _, c := range []struct {
		name, entry, script string
		seconds             int
		want                bool
	}{
		{"one word of a long run", "fox", "1", 30, true},
		{"one word of a short run", "fox", "1", 5, true},
		{"the first half", "fox", "11111111", 15, true},
		{"a break in the middle", "fox", "111..........111111111111111111", 30, true},
		{"a hunt for a key", "fox", "111.........1111111111111111111", 30, false},
		{"a stop just before the end", "fox", "111111111111", 15, false},
		{"a break in a run of words", "fox", "111..........11", 0, true},
		{"a long think", "Fuchs,fox", "111" + strings.Repeat(".", 50) + "11", 0, false},
		{"a minute on a card", "Fuchs,fox", "111" + strings.Repeat(".", 60) + "11", 0, true},
		{"one card of a timed run", "Fuchs,fox", "1", 30, true},
		{"a phrase being composed", "狐", "111" + strings.Repeat(".", 20) + "11", 0, false},
	} {
		setup := boardtest.Words(t, c.entry)
		setup.Seconds, setup.Words = c.seconds, 5
		p := boardtest.Start(t, "sprint", setup)
		for _, step := range c.script {
			if step == '1' {
				p.Type(c.entry[strings.Index(c.entry, ",")+1:] + " ")
			}
			p.Advance(boardtest.Second)
		}
		p.Advance(c.seconds * boardtest.Second)
		if !p.Over() || p.Summary().WalkedAway != c.want || c.want && p.Summary().Won {
			t.Errorf("%s: over %t, %+v", c.name, p.Over(), p.Summary())
		}
	}
}

func TestAMarkOrAScoreStandsThoughItsSpeedDoesNot(t *testing.T) {
	for _, mode := range []string{"sprint", "fly"} {
		setup := boardtest.Words(t, "qa,fox", "qb,fox")
		setup.Once = mode == "sprint"
		p := boardtest.Start(t, mode, setup)
		p.TypeAt("fox\n", 10)
		p.Advance(100 * boardtest.Second)
		p.TypeAt("fox\n", 10)
		if got := p.Summary(); !got.Typing.Idle || got.WalkedAway || got.Score == 0 {
			t.Errorf("%s: %+v", mode, got)
		}
	}
}
