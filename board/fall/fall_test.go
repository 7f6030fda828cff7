package fall_test

import (
	"reflect"
	"testing"

	"typelane/board/boardtest"
)

func TestTheRulesDoNotDependOnTheScreen(t *testing.T) {
	setup := boardtest.Words(t, boardtest.Numbered("q#,a#", 20)...)
	setup.Once, setup.Seed = true, 7
	small, large := boardtest.Start(t, "fall", setup), boardtest.Start(t, "fall", setup)
	for !small.Over() {
		small.ScreenAt(60, 20)
		large.ScreenAt(200, 60)
		small.Advance(boardtest.Second)
		large.Advance(boardtest.Second)
	}
	if !large.Over() || !reflect.DeepEqual(small.Summary(), large.Summary()) {
		t.Errorf("%+v\n%+v", small.Summary(), large.Summary())
	}
}

func TestFallLeftAlone(t *testing.T) {
	p := boardtest.Start(t, "fall", boardtest.Builtin(t, "english"))
	p.Advance(10 * boardtest.Second)
	boardtest.Near(t, "the words after ten seconds", float64(len(p.Prompts())), 5.5, 0.5)
	p.Advance(30 * boardtest.Second)
	if !p.Over() {
		t.Errorf("still on after 40 s:\n%s", p.Screen())
	}
}

func TestCatchingUpLosesOnlyWhatWasShown(t *testing.T) {
	setup := boardtest.Words(t, boardtest.Numbered("q#,a#", 30)...)
	setup.Once = true
	p, shown := boardtest.Start(t, "fall", setup), map[string]bool{}
	for !p.Over() {
		for _, prompt := range p.Prompts() {
			shown[prompt] = true
		}
		p.CatchUp(600 * boardtest.Second)
	}
	if len(shown) != 30 {
		t.Errorf("%d of 30 were shown", len(shown))
	}
}

func TestTheFirstWordOnTheFloorEndsTheGame(t *testing.T) {
	p := boardtest.Start(t, "fall", boardtest.Builtin(t, "english"))
	first := p.Prompts()[0]
	p.WaitForAMiss()
	if s := p.Summary(); !p.Over() || len(s.Typing.Missed) != 1 || s.Typing.Missed[0].Prompt != first {
		t.Errorf("over %t, missed %v, and %q came first", p.Over(), s.Typing.Missed, first)
	}
}

func TestAnEmptyBoxGetsAWordWithinAQuarterOfASecond(t *testing.T) {
	p := boardtest.Start(t, "fall", boardtest.Builtin(t, "english"))
	p.Type(p.Prompts()[0] + "\n")
	p.Advance(boardtest.Second/4 + 1)
	if got := p.Prompts(); len(got) != 1 {
		t.Errorf("the box has %q", got)
	}
}
