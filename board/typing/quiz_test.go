package typing_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
)

func TestAQuizDealsEachEntryOnceAndListsEveryMiss(t *testing.T) {
	for _, mode := range []string{"fly", "fall"} {
		setup := boardtest.Words(t, boardtest.Numbered("q#,a#", 30)...)
		setup.Once, setup.MinWords = true, 3
		p := boardtest.Start(t, mode, setup)
		p.Type("a" + p.Prompts()[0][1:] + "\n")
		p.Advance(600 * boardtest.Second)
		if s := p.Summary(); !p.Over() || len(s.Typing.Missed) != 29 || s.Verdict != "1 of 30 right." {
			t.Errorf("%s: over %t, %d missed, %q", mode, p.Over(), len(s.Typing.Missed), s.Verdict)
		}
	}
}

func TestADrillRepeatsItsEntriesUntilEachIsRight(t *testing.T) {
	first := boardtest.Start(t, "fly", boardtest.Words(t, "qa,aa", "qb,ab"))
	first.Advance(600 * boardtest.Second)
	setup := boardtest.Defaults()
	setup.Drill = first.Summary().Typing
	p := boardtest.Start(t, "sprint", setup)
	p.Type("wrong\nwrong\n")
	for range 2 {
		if p.Over() {
			t.Fatal("the drill ended with an entry unanswered")
		}
		_, asked, _ := strings.Cut(p.Screen(), "[q")
		p.Type("a" + asked[:1])
	}
	if !p.Over() {
		t.Error(p.Screen())
	}
}

func TestAQuizCountsHintsAndWrongTriesApart(t *testing.T) {
	setup := boardtest.FromFile(t, "quiz.csv", "qa,\"big, large\"\nqb,\"big, huge\"\n")
	setup.Once = true
	p := boardtest.Start(t, "fly", setup)
	p.Type("\t")
	p.Sees("= b·· ")
	p.Type("big\nsmall\nbig\n")
	if s := p.Summary(); s.Verdict != "1 of 2 right, and 1 more with a hint." || s.Typing.WrongTries != 1 {
		t.Errorf("%s %+v", s.Verdict, *s.Typing)
	}
}

func TestIWasRightTakesBackTheMissAndAcceptsTheAnswer(t *testing.T) {
	setup := boardtest.Words(t, "Hund,dog")
	setup.Wordfile, setup.Words = "german", 3
	p := boardtest.Start(t, "sprint", setup)
	p.Type("hound\n")
	p = p.Resumed()
	if d, ok := p.Dispute(); !ok || fmt.Sprint(d.Wordfile, d.Entry) != "german{Hund [hound] []}" {
		t.Fatalf("%+v", d)
	}
	p.Act(game.Overrule, game.Overrule)
	p = p.Resumed()
	p.Type("hound\ndog")
	if reviews := p.TakeEvidence().Reviews; len(reviews) != 4 || !reviews[1].Right || !reviews[1].Overruled || p.Summary().Typing.Right != 3 {
		t.Errorf("%+v, %+v", reviews, p.Summary().Typing)
	}
	setup.Once = true
	p = boardtest.Start(t, "sprint", setup)
	p.Type("hound\n")
	if _, ok := p.Dispute(); ok {
		t.Error("a quiz can be disputed")
	}
}

func TestAQuizKeepsAVerdictForEachQuestion(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "drive"} {
		setup := boardtest.Words(t, "qa,apple", "qb,berry", "qc,cherry", "qd,damson")
		setup.Once = true
		p := boardtest.Start(t, mode, setup)
		for !p.Over() {
			for prompt, keys := range map[string]string{"[qa]": "apple", "[qb]": "bery\n"} {
				if strings.Contains(p.Screen(), prompt) {
					p.Advance(boardtest.Second)
					p.Type(keys)
				}
			}
			p.Advance(2 * boardtest.Second)
			if !p.Over() {
				p = p.Resumed()
			}
		}
		answers := p.Summary().Typing.Answers
		slices.SortFunc(answers, func(a, b game.Answer) int { return strings.Compare(a.Prompt, b.Prompt) })
		if got := fmt.Sprint(answers); got != "[{qa apple right} {qb bery wrong} {qc  missed} {qd  missed}]" {
			t.Errorf("%s: %s", mode, got)
		}
	}
}

func TestAQuizAsksAsManyQuestionsAsItIsTold(t *testing.T) {
	setup := boardtest.Words(t, boardtest.Numbered("q#,a#", 30)...)
	setup.Once, setup.Questions = true, 10
	p := boardtest.Start(t, "sprint", setup)
	p.Type("\ta" + p.Asked()[1:] + "\n" + strings.Repeat("?\n", 9))
	if s := p.Summary().Typing; !p.Over() || s.Asked != 10 || s.Answers[0].Verdict != "hinted" || s.Answers[9].Verdict != "wrong" {
		t.Errorf("%+v", s)
	}
}

func TestADrillGoesOnUntilEachEntryIsRight(t *testing.T) {
	for kind, lines := range map[string][]string{"copied": {"cat", "dog", "emu"}, "hidden": {"qa,cat", "qb,dog", "qc,emu"}} {
		first := boardtest.Start(t, "fly", boardtest.Words(t, lines...))
		first.Advance(600 * boardtest.Second)
		boardtest.ForEach(t, append(slices.Clone(boardtest.TypingGames), boardtest.Variant{Mode: "sprint", Rules: "arcade"}), func(t *testing.T, v boardtest.Variant) {
			setup := boardtest.Defaults()
			// None of these may cut a drill short.
			setup.Drill, setup.Misses, setup.Seconds, setup.Words, setup.Passage = first.Summary().Typing, 1, 1, 1, "a passage"
			p := v.Start(t, setup)
			for range 12 {
				if v.Mode == "sprint" {
					p.TypeAt("wrong\n", 10)
				} else {
					p.WaitForAMiss()
				}
				if p.Over() {
					t.Fatalf("%s: a miss ended it:\n%s", kind, p.Screen())
				}
				p = p.Resumed()
			}
			var answered []string
			for !p.Over() {
				var answer string
				if v.Mode == "sprint" && kind == "copied" {
					answer = p.TextToType()[0]
				} else {
					p.WaitFor()
					answer = slices.Concat(p.Live()[0][1:], p.Live()[0])[0]
				}
				p.Type(answer + "\n")
				answered = append(answered, answer)
				if len(answered) > len(lines) {
					break
				}
			}
			slices.Sort(answered)
			if !slices.Equal(answered, []string{"cat", "dog", "emu"}) {
				t.Errorf("%s: it asked for %q", kind, answered)
			}
		})
	}
}
