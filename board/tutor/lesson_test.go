package tutor_test

import (
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/board/syllabus"
)

// afterSteps is the setup of a learner who knows the keys before a step, and is about to meet that step's.
func afterSteps(t *testing.T, layout string, step int) game.Setup {
	setup := newLearner(t, layout, 12, 1).setup
	course := syllabus.Learner{Layout: layout}.Open()
	skills := learn.Keys{}
	for _, key := range course.Ahead(step - 1).Progress.Taught {
		skills[string(key)] = learn.KeyStat{Right: 40, Timed: 40, Millis: 40 * 600}
	}
	setup.Progress = syllabus.Progress{Taught: course.Ahead(step).Progress.Taught, Skills: skills, WPM: 15, Games: 9, Lessons: 9}
	return setup
}

func textOf(p *boardtest.Player) string { return strings.Join(strings.Fields(p.Material()), " ") }

func TestTheFirstLessonShowsWhereTheHandsGoWithoutColourAtTheSmallestSize(t *testing.T) {
	p := boardtest.Start(t, "learn", newLearner(t, "qwerty", 12, 1).setup)
	for _, text := range []string{"Rest your fingers on a s d f", "j k l ; (feel the bumps)", ">f<", "[j]", "(a)", "left index finger"} {
		p.Sees(text)
	}
}

func TestAWrongKeyHoldsTheCursorAndCountsOnceAgainstTheWantedKey(t *testing.T) {
	p := boardtest.Start(t, "learn", newLearner(t, "qwerty", 12, 1).setup)
	p.TypeAt("dd", 40)
	p.Sees("×d×")
	p.Sees(">f<")
	p = p.Resumed()
	p.Sees("×d×")
	p.TypeAt(textOf(p), 40)
	if skills := p.Summary().Outcome.Learner.Progress.Skills; !p.Over() || skills["f"].Wrong != 1 || skills["j"].Wrong != 0 || len(skills) != 2 {
		t.Errorf("over is %v, with %+v", p.Over(), skills)
	}
}

func TestTheClockWaitsForALearnerWhoRests(t *testing.T) {
	p := boardtest.Start(t, "learn", newLearner(t, "qwerty", 12, 1).setup)
	p.Advance(600)
	p.Type("f")
	p.Advance(3600)
	if summary := p.Summary(); summary.Ticks != 5*game.TicksPerSecond || summary.Typing.Idle {
		t.Errorf("%d ticks, and idle is %v", summary.Ticks, summary.Typing.Idle)
	}
}

func TestAKnownKeyLosesItsLetterAndIsLitOnlyAfterAHesitation(t *testing.T) {
	p := boardtest.Start(t, "learn", afterSteps(t, "qwerty", 4))
	if text := textOf(p); !strings.HasPrefix(text, "ee ded") {
		t.Fatalf("the lesson is %q", text)
	}
	p.Sees(">e<")
	p.TypeAt("ee ", 30)
	if screen := p.Screen(); strings.Contains(screen, "d<") || strings.Contains(screen, "[s]") || strings.Contains(screen, "finger") {
		t.Errorf("a known key is shown:\n%s", screen)
	}
	p.Advance(2 * game.TicksPerSecond)
	p.Sees(">d<")
	p.Sees("left middle finger")
}

func TestShiftAndDeadKeysAreNamed(t *testing.T) {
	for _, test := range []struct{ layout, key, want string }{{"qwerty", "A", "right Shift + left"}, {"azerty", "ê", "^, then e"}, {"qwertz", "{", "AltGr + "}} {
		course := syllabus.Learner{Layout: test.layout}.Open()
		for !course.Allows(test.key) {
			course = course.Ahead(course.Newest + 1)
		}
		p := boardtest.Start(t, "learn", afterSteps(t, test.layout, course.Newest))
		for _, r := range textOf(p) {
			if !strings.ContainsRune(course.Step().Keys, r) || strings.Contains(p.Screen(), test.want) {
				break
			}
			p.TypeAt(string(r), 30)
		}
		p.Sees(test.want)
	}
}

func TestAPastedLessonEarnsNothing(t *testing.T) {
	setup := afterSteps(t, "qwerty", 9)
	p := boardtest.Start(t, "learn", setup)
	p.Type(textOf(p))
	if outcome := p.Summary().Outcome; !p.Over() || outcome.Stars != 0 || outcome.Learner.Progress.Games != setup.Progress.Games {
		t.Errorf("%+v", outcome)
	}
}

func TestABattleAndAPlacementGoOnFromTheirSaves(t *testing.T) {
	for want, change := range map[syllabus.Activity]func(*syllabus.Progress){
		syllabus.Battle:    func(p *syllabus.Progress) { p.SinceBattle = syllabus.LessonsToBattle },
		syllabus.Placement: func(p *syllabus.Progress) { p.Placing = true },
	} {
		setup := afterSteps(t, "qwerty", 6)
		change(&setup.Progress)
		p := boardtest.Start(t, "learn", setup)
		p.Advance(300)
		p.TypeAt(textOf(p)[:2], 10)
		resumed := p.Resumed()
		if got := resumed.Summary().Outcome.Activity; got != want || string(resumed.Saved()) != string(p.Saved()) {
			t.Errorf("a %s goes on as a %s:\n%s\n%s", want, got, p.Saved(), resumed.Saved())
		}
	}
}

func TestLearnedGamesDealOnlyTheTaughtKeys(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "sprint"} {
		setup := afterSteps(t, "qwerty", 5)
		setup.Learned, setup.Punctuation = true, true
		words := strings.Fields(boardtest.Start(t, mode, setup).Material())
		for _, word := range words {
			if strings.Trim(word, setup.Progress.Taught) != "" {
				t.Errorf("%s deals %q, but only %q is taught", mode, word, setup.Progress.Taught)
			}
		}
		setup.Progress = syllabus.Progress{}
		if _, err := board.Start(mode, setup); len(words) == 0 || err == nil || !strings.Contains(err.Error(), "play Learn first") {
			t.Errorf("%s has %d words, and before any lesson: %v", mode, len(words), err)
		}
	}
}

func TestAWrongKeyIsExplained(t *testing.T) {
	for pressed, want := range map[string]string{"в": "Nothing to erase", "f": "Is your keyboard set to", "А": "Caps"} {
		p := boardtest.Start(t, "learn", newLearner(t, "russian", 12, 1).setup)
		p.Type(pressed)
		p.Sees(want)
	}
}

func TestALessonThatEarnsNoKeySaysHowNearItIs(t *testing.T) {
	p := boardtest.Start(t, "learn", newLearner(t, "qwerty", 12, 1).setup)
	// Two seconds for each key, where 1.2 are allowed.
	p.TypeAt(textOf(p), 2*game.TicksPerSecond)
	if verdict := p.Summary().Verdict; verdict != "You are 60% of the way to the next key." {
		t.Error(verdict)
	}
}

func TestTheFirstKeyDoesNotMoveTheText(t *testing.T) {
	p := boardtest.Start(t, "learn", newLearner(t, "qwerty", 12, 1).setup)
	row := func() int {
		above, _, _ := strings.Cut(p.Screen(), "ff jj")
		return strings.Count(above, "\n")
	}
	before := row()
	p.Type("f")
	if row() != before {
		t.Errorf("the text moves from row %d to %d", before, row())
	}
}

func TestAPlacementStopsWhenItGetsHard(t *testing.T) {
	setup := afterSteps(t, "qwerty", 6)
	setup.Progress.Placing = true
	p := boardtest.Start(t, "learn", setup)
	p.TypeAt(textOf(p)[:4], 4*game.TicksPerSecond)
	if !p.Over() {
		t.Errorf("it goes on at 3 WPM:\n%s", p.Screen())
	}
}

func TestEveryThirdBattleIsFallAndNoneNumbersItsWave(t *testing.T) {
	for battles, isFly := range []bool{true, true, false, true} {
		setup := afterSteps(t, "qwerty", 6)
		setup.Progress.SinceBattle, setup.Progress.Battles = syllabus.LessonsToBattle, battles
		p := boardtest.Start(t, "learn", setup)
		p.Advance(30)
		if rules, _ := p.Briefing(); strings.Contains(rules[1], "wall") != isFly || strings.Contains(p.Screen(), "WAVE") {
			t.Errorf("battle %d has the rules %q:\n%s", battles+1, rules, p.Screen())
		}
	}
}
