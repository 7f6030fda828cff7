package board_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/board/game"
)

const block = "x = a + b\n    y = f(c,d)\n\nreturn x * y"

func TestEnterEndsALineOfCodeWhateverWasTyped(t *testing.T) {
	for first, right := range map[string]int{"x = a+b": 2, "x = a+b ": 2, "x = a": 3, "x = ": 2, "q": 0, "x = a + b c d": 4} {
		p := passage(t, game.Code, block).resumed()
		p.keys(first + "\n")
		if p = p.resumed(); p.underCursor() != "y = f(c,d)" {
			t.Fatalf("after %q, the cursor is on %q", first, p.underCursor())
		}
		p.keys("y = f(c,d)\n\nreturn x * y")
		if got := p.Summary().Typing; !p.Over() || got.Right != right+7 || got.Asked != 12 || got.Accuracy == 100 {
			t.Errorf("after %q: %d of %d at %.0f%%", first, got.Right, got.Asked, got.Accuracy)
		}
	}
}

func TestEnterOnTheLastLineOfCodeEndsTheRun(t *testing.T) {
	p := passage(t, game.Code, "return x * y")
	p.keys("\nreturn x*y\n")
	p.ends(1, 4, 100*8/11)
}

func TestBackspaceTakesBackAnEarlyEnter(t *testing.T) {
	for _, keys := range []string{"x = a+b\n\b\b\b + b", "x = a\n\b+ b"} {
		p := passage(t, game.Code, block)
		p.keys(keys + "\ny = f(c,d)\nreturn x * y")
		if got := p.Summary().Typing; !p.Over() || got.Right != 12 || got.Asked != 12 || len(got.Missed) != 0 {
			t.Errorf("after %q: %d of %d:\n%s", keys, got.Right, got.Asked, p.screen())
		}
	}
}

func TestTheEnterThatEndsAPauseSkipsNoCode(t *testing.T) {
	p := passage(t, game.Code, block)
	for _, r := range "x = a + " {
		p.keys(string(r))
		p.Do(game.Command{Action: game.Submit, Cautious: true})
	}
	if p.underCursor() != "b¬" {
		t.Error(p.screen())
	}
}

func TestNoKeysInOneLineOfCodeSpoilTheNext(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := defaults()
		setup.Passage, setup.Form = block, game.Code
		p := start(t, "sprint", setup)
		p.keys(rapid.StringOf(rapid.RuneFrom([]rune("x=ab+  \b"))).Draw(t, "keys") + "z\ny = f(c,d)\n")
		if rest := strings.Join(p.text(), " "); rest != "return x * y" || p.Summary().Typing.Right < 3 {
			t.Fatalf("%q is left:\n%s", rest, p.screen())
		}
	})
}

func TestEnterEndsOnlyAWordInProse(t *testing.T) {
	p := passage(t, game.Whole, "red fox runs")
	p.keys("red\nfox\nruns")
	p.ends(3, 3, 100)
}
