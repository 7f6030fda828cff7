package fly_test

import (
	"strings"
	"testing"

	"typelane/board/boardtest"
)

func TestTheFirstWordCrossesInAbout25Seconds(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Builtin(t, "english"))
	p.WaitForAMiss()
	boardtest.Near(t, "the first miss", float64(p.Summary().Ticks)/boardtest.Second, 25, 2)
}

func TestTheGameEndsAtItsLimitOfMisses(t *testing.T) {
	setup := boardtest.Builtin(t, "english")
	setup.Misses = 4
	p := boardtest.Start(t, "fly", setup)
	p.WaitForAMiss()
	p.Sees("MISSES 1/4")
	p.Advance(600 * boardtest.Second)
	if s := p.Summary(); !p.Over() || s.Typing.Asked != 4 || s.Verdict != "4 got across, at level 1." {
		t.Errorf("over %t after %d misses: %q", p.Over(), s.Typing.Asked, s.Verdict)
	}
}

func TestTheBoardHoldsFromMinWordsToMaxWords(t *testing.T) {
	setup := boardtest.Builtin(t, "english")
	setup.MinWords, setup.MaxWords = 2, 5
	p := boardtest.Start(t, "fly", setup)
	p.Type(p.Prompts()[0] + "\n")
	if got := p.Prompts(); len(got) != 2 {
		t.Errorf("after an answer, the board has %q", got)
	}
	p.Advance(20 * boardtest.Second)
	if got := p.Prompts(); len(got) != 5 {
		t.Errorf("left alone, the board has %q", got)
	}
}

func TestPointsRaiseTheLevelUnlessThePaceIsSteady(t *testing.T) {
	for pace, caption := range map[string]string{"normal": "· normal · level 3 ", "steady": "· steady ─"} {
		setup := boardtest.Words(t, "cat")
		setup.Pace = pace
		p := boardtest.Start(t, "fly", setup)
		p.Type(strings.Repeat("cat", 30))
		p.Sees(caption)
	}
}
