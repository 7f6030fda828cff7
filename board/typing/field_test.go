package typing_test

import (
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/input"
)

func TestMain(m *testing.M) { boardtest.Main(m) }

func TestAWordThatStartsAnotherCanBeClearedAndSoCanTheOther(t *testing.T) {
	for i, more := range []string{"", "\n", " ", "_down"} {
		p := boardtest.Start(t, "fly", boardtest.Words(t, "⬆️,arrow_up", "↕️,arrow_up_down"))
		p.Type("arrow_up" + more)
		p.Scored([]int{0, 8, 8, 13}[i])
	}
}

func TestHalfOfAnEscapedWordDoesNotBlockTheNext(t *testing.T) {
	setup := boardtest.Words(t, "cat", "dog")
	setup.MinWords, setup.MaxWords = 1, 1
	p := boardtest.Start(t, "fly", setup)
	p.Type(p.Prompts()[0][:2])
	for len(p.Summary().Typing.Missed) == 0 {
		p.Step()
	}
	p.Type(p.Prompts()[0])
	p.Scored(3)
}

func TestTheLineSurvivesAMissWhileItFitsAnotherWord(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "cat", "car"))
	p.Type("ca")
	for len(p.Summary().Typing.Missed) == 0 {
		p.Step()
	}
	if p.Line() != "ca" {
		t.Errorf("the line is %q", p.Line())
	}
}

func TestOfTwoMatchesTheMoreUrgentGoes(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "one,same", "two,same"))
	p.Advance(10 * boardtest.Second)
	before := p.Prompts()
	p.Type("same")
	if after := p.Prompts(); after[0] != before[1] {
		t.Errorf("the board was %v and is %v", before, after)
	}
}

func TestAWrongSubmissionEmptiesTheLineAndEndsTheStreak(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "cat"))
	p.Type("catca\n")
	if p.Line() != "" {
		t.Errorf("the line is %q", p.Line())
	}
	boardtest.Near(t, "accuracy", p.Summary().Typing.Accuracy, 100*5.0/6, 0.01)
	if !strings.Contains(p.ScreenAt(80, 24), "STREAK 0") {
		t.Error(p.ScreenAt(80, 24))
	}
}

func TestWithSubmitOnEnterNothingClearsByItself(t *testing.T) {
	setup := boardtest.Words(t, "cat")
	setup.Submit = "enter"
	p := boardtest.Start(t, "fly", setup)
	p.Type("cat")
	p.Scored(0)
	p.Type("\n")
	p.Scored(3)
}

func TestTheStreakMultipliesUpToFive(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "cat"))
	p.Type(strings.Repeat("cat", 30))
	p.Scored(3 * (5*(1+2+3+4) + 10*5))
}

func TestEditingKeys(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "one two three"))
	p.Type("one two th👍🏽\b")
	for _, step := range []struct {
		action *input.Action
		want   string
	}{{nil, "one two th"}, {input.DeleteWord, "one two"}, {input.ClearLine, ""}} {
		p.Do(game.Command{Action: step.action})
		if p.Line() != step.want {
			t.Errorf("after %q the line is %q", step.action, p.Line())
		}
	}
}

func TestAWordThatWaitedForALongerOneClearsWhenThatIsLost(t *testing.T) {
	setup := boardtest.Words(t, "car", "cart")
	for boardtest.Start(t, "fly", setup).Prompts()[0] != "cart" {
		setup.Seed++
	}
	p := boardtest.Start(t, "fly", setup)
	p.Type("car")
	for len(p.Summary().Typing.Missed) == 0 {
		p.Step()
	}
	p.Scored(3)
}

func TestAnInputMethodsSpaceEndsAWord(t *testing.T) {
	for _, mode := range []string{"fly", "sprint"} {
		setup := boardtest.Words(t, "猫")
		setup.Submit = "enter"
		p := boardtest.Start(t, mode, setup)
		p.Type("猫\u3000")
		if p.Summary().Typing.Right != 1 {
			t.Error(p.Screen())
		}
	}
}

func TestOneTypedWordClearsOnlyOneOfItsTwins(t *testing.T) {
	setup := boardtest.Words(t, "qa,car", "qb,car", "qc,car", "qd,cart")
	setup.Once = true
	for boardtest.Start(t, "fly", setup).Prompts()[0] != "qd" {
		setup.Seed++
	}
	p := boardtest.Start(t, "fly", setup)
	p.Type("car")
	p.Advance(600 * boardtest.Second)
	if p.Summary().Verdict != "1 of 4 right." {
		t.Error(p.Summary().Verdict)
	}
}
