package board_test

import (
	"strings"
	"testing"
)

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
		setup := words(t, c.entry)
		setup.Seconds, setup.Words = c.seconds, 5
		p := start(t, "sprint", setup)
		for _, step := range c.script {
			if step == '1' {
				p.keys(c.entry[strings.Index(c.entry, ",")+1:] + " ")
			}
			p.wait(second)
		}
		if p.wait(c.seconds * second); !p.Over() || p.Summary().WalkedAway != c.want || c.want && p.Summary().Won {
			t.Errorf("%s: over %t, %+v", c.name, p.Over(), p.Summary())
		}
	}
}

func TestAMarkOrAScoreStandsThoughItsSpeedDoesNot(t *testing.T) {
	for _, mode := range []string{"sprint", "fly"} {
		setup := words(t, "qa,fox", "qb,fox")
		setup.Once = mode == "sprint"
		p := start(t, mode, setup)
		p.typeAt("fox\n", 10)
		p.wait(100 * second)
		p.typeAt("fox\n", 10)
		if got := p.Summary(); !got.Typing.Idle || got.WalkedAway || got.Score == 0 {
			t.Errorf("%s: %+v", mode, got)
		}
	}
}
