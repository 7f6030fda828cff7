package typing_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"typelane/board/boardtest"
	"typelane/board/game"
)

func TestBackspaceReturnsIntoAWrongWordButNotARightOne(t *testing.T) {
	p := boardtest.StartPassage(t, game.Whole, "red fox runs")
	p.TypeAt("rex \b\bd fox \b", 10)
	p = p.Resumed()
	if p.UnderCursor() != "runs" {
		t.Errorf("the cursor is on %q", p.UnderCursor())
	}
	p.TypeAt("runs", 10)
	p.Ends(3, 3, 100*12/14)
}

func TestASlipInTextWithNoSpacesSpoilsOnlyItsPiece(t *testing.T) {
	p := boardtest.StartPassage(t, game.Whole, "一二三四五六七八九十")
	p.Type("一二三x五六七八九十")
	p.Ends(2, 3, 90)
}

func TestAnInputMethodThatRewritesMakesNoMistakes(t *testing.T) {
	for word, keys := range map[string]string{"người": "nguo\b\bươi\b\bời", "đi": "d\bđi", "한국": "ㅎ\b하\b한ㄱ\b구\b국", "café": "cafe\u0301"} {
		p := boardtest.StartPassage(t, game.Whole, word)
		p.TypeAt(keys, 5)
		p.Ends(1, 1, 100)
		setup := boardtest.Words(t, word)
		setup.Once = true
		p = boardtest.Start(t, "fly", setup)
		p.TypeAt(keys, 5)
		p.Ends(1, 1, 100)
	}
	p := boardtest.StartPassage(t, game.Whole, "für dich")
	p.Type("fur dich")
	p.Ends(1, 2, 100*6/7)
}

func TestAKeyThatEndsAPauseIsTypingOnlyWhereThatIsSafe(t *testing.T) {
	for _, end := range []game.Command{{Char: ' ', Cautious: true}, {Action: game.Submit, Cautious: true}} {
		p := boardtest.StartPassage(t, game.Whole, "badge lift")
		p.Type("bad")
		p.Do(end)
		p.Type("ge")
		p.Do(end)
		p.Type("lift")
		p.Ends(2, 2, 100)

		setup := boardtest.Words(t, "the", "then")
		setup.Once = true
		p = boardtest.Start(t, "fly", setup)
		p.Type("th")
		p.Do(end)
		p.Type("e")
		p.Do(end)
		p.Type("then")
		p.Ends(2, 2, 100)
	}
}

const block = "x = a + b\n    y = f(c,d)\n\nreturn x * y"

func TestEnterEndsALineOfCodeWhateverWasTyped(t *testing.T) {
	for first, right := range map[string]int{"x = a+b": 2, "x = a+b ": 2, "x = a": 3, "x = ": 2, "q": 0, "x = a + b c d": 4} {
		p := boardtest.StartPassage(t, game.Code, block).Resumed()
		p.Type(first + "\n")
		p = p.Resumed()
		if p.UnderCursor() != "y = f(c,d)" {
			t.Fatalf("after %q, the cursor is on %q", first, p.UnderCursor())
		}
		p.Type("y = f(c,d)\n\nreturn x * y")
		if got := p.Summary().Typing; !p.Over() || got.Right != right+7 || got.Asked != 12 || got.Accuracy == 100 {
			t.Errorf("after %q: %d of %d at %.0f%%", first, got.Right, got.Asked, got.Accuracy)
		}
	}
}

func TestEnterOnTheLastLineOfCodeEndsTheRun(t *testing.T) {
	p := boardtest.StartPassage(t, game.Code, "return x * y")
	p.Type("\nreturn x*y\n")
	p.Ends(1, 4, 100*8/11)
}

func TestBackspaceTakesBackAnEarlyEnter(t *testing.T) {
	for _, keys := range []string{"x = a+b\n\b\b\b + b", "x = a\n\b+ b"} {
		p := boardtest.StartPassage(t, game.Code, block)
		p.Type(keys + "\ny = f(c,d)\nreturn x * y")
		if got := p.Summary().Typing; !p.Over() || got.Right != 12 || got.Asked != 12 || len(got.Missed) != 0 {
			t.Errorf("after %q: %d of %d:\n%s", keys, got.Right, got.Asked, p.Screen())
		}
	}
}

func TestTheEnterThatEndsAPauseSkipsNoCode(t *testing.T) {
	p := boardtest.StartPassage(t, game.Code, block)
	for _, r := range "x = a + " {
		p.Type(string(r))
		p.Do(game.Command{Action: game.Submit, Cautious: true})
	}
	if p.UnderCursor() != "b¬" {
		t.Error(p.Screen())
	}
}

func TestNoKeysInOneLineOfCodeSpoilTheNext(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := boardtest.Defaults()
		setup.Passage, setup.Form = block, game.Code
		p := boardtest.Start(t, "sprint", setup)
		p.Type(rapid.StringOf(rapid.RuneFrom([]rune("x=ab+  \b"))).Draw(t, "keys") + "z\ny = f(c,d)\n")
		if rest := strings.Join(p.TextToType(), " "); rest != "return x * y" || p.Summary().Typing.Right < 3 {
			t.Fatalf("%q is left:\n%s", rest, p.Screen())
		}
	})
}

func TestEnterEndsOnlyAWordInProse(t *testing.T) {
	p := boardtest.StartPassage(t, game.Whole, "red fox runs")
	p.Type("red\nfox\nruns")
	p.Ends(3, 3, 100)
}
