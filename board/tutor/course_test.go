package tutor_test

import (
	"fmt"
	"slices"
	"testing"
	"unicode/utf8"

	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/board/learn"
	"typelane/board/syllabus"
	"typelane/persist/testenv"
)

// A journey is what a learner met on the way to a stage.
type journey struct {
	lessons, longestOnStep, battles, won int
	lessonTicks, battleTicks             []int
}

// travel plays until a stage is behind the learner, and checks each text on the way.
func (l *learner) travel(past syllabus.Stage) (j journey) {
	for before := l.course(); before.Step().Stage <= past && !before.Complete(); before = l.course() {
		summary, text := l.play()
		activity := summary.Outcome.Activity
		if activity != syllabus.Placement && !before.Allows(text) {
			l.t.Fatalf("a %s has %q, but only %q is taught", activity, text, before.Progress.Taught)
		}
		switch activity {
		case syllabus.Lesson:
			j.lessons, j.longestOnStep = j.lessons+1, max(j.longestOnStep, before.Progress.OnStep+1)
			j.lessonTicks = append(j.lessonTicks, summary.Ticks)
		case syllabus.Battle:
			j.battles, j.battleTicks = j.battles+1, append(j.battleTicks, summary.Ticks)
			if summary.Won {
				j.won++
			}
		}
		if l.setup.Progress.Games > 1000 {
			l.t.Fatalf("the course does not end: %+v", l.setup.Progress)
		}
	}
	return j
}

func medianSeconds(ticks []int) int {
	return slices.Sorted(slices.Values(ticks))[len(ticks)/2] / game.TicksPerSecond
}

func TestLearnersFinishTheLettersOnEveryLayout(t *testing.T) {
	for _, layout := range keyboard.Names() {
		for _, wpm := range []float64{8, 12, 25} {
			t.Run(fmt.Sprint(layout, " at ", wpm), func(t *testing.T) {
				t.Parallel()
				for seed := range uint64(testenv.Seeds(1, 10)) {
					l := newLearner(t, layout, wpm, seed+1)
					j := l.travel(syllabus.Letters)
					t.Logf("%d lessons of %d s, at most %d on a key; %d of %d battles of %d s won; %d minutes, ending at %d WPM", j.lessons,
						medianSeconds(j.lessonTicks), j.longestOnStep, j.won, j.battles, medianSeconds(j.battleTicks), l.ticks/3600, l.setup.Progress.WPM)
					if seconds := medianSeconds(j.lessonTicks); j.longestOnStep > syllabus.MaxLessonsOnStep || seconds < 45 || seconds > 80 {
						t.Errorf("%d lessons on one key, and a lesson takes %d s", j.longestOnStep, seconds)
					}
					if j.battles*4 < j.lessons || j.won*10 < j.battles*7 {
						t.Errorf("%d of %d battles won, in %d lessons", j.won, j.battles, j.lessons)
					}
				}
			})
		}
	}
}

func TestALearnerWhoNeverImprovesIsNeverStuck(t *testing.T) {
	course, longest := syllabus.Learner{Layout: "qwerty"}.Open(), 0
	for course.Step().Stage == syllabus.Letters {
		longest = max(longest, course.Progress.OnStep+1)
		tally := map[string]learn.KeyStat{}
		for _, key := range course.Step().Keys {
			tally[string(key)] = learn.KeyStat{Right: 10, Wrong: 10, Timed: 5, Millis: 5 * 4000}
		}
		course = course.AfterLesson(syllabus.Performance{WPM: 3, Accuracy: 50, Tally: tally}).Learner.Open()
	}
	if longest != 8 {
		t.Errorf("at most %d lessons on a key", longest)
	}
}

func TestAFastTypistIsPastTheLettersWithinFiveMinutes(t *testing.T) {
	for _, layout := range keyboard.Names() {
		for seed := range uint64(testenv.Seeds(3, 50)) {
			l := newLearner(t, layout, 70, seed+1)
			l.isExpert = true
			j := l.travel(syllabus.Letters)
			// Each screen between two games takes a few seconds to read.
			if seconds := l.ticks/game.TicksPerSecond + 10*l.setup.Progress.Games; seconds > 5*60 {
				t.Errorf("%s, seed %d: %d s, with %d lessons", layout, seed, seconds, j.lessons)
			}
		}
	}
}

func TestTheWholeCourseTeachesCapitalsPunctuationDigitsAndSymbols(t *testing.T) {
	for _, layout := range keyboard.Names() {
		l := newLearner(t, layout, 50, 1)
		l.isExpert = true
		l.travel(syllabus.Symbols)
		wanted := "09.,?!()=+"
		if layout != "russian" {
			wanted += "AZ{}[]<>&|_#$@"
		}
		if course := l.course(); !course.Allows(wanted) || !course.Complete() {
			t.Errorf("%s ends with %q", layout, course.Progress.Taught)
		}
		if _, text := l.play(); utf8.RuneCountInString(text) < 50 {
			t.Errorf("%s goes on with %q", layout, text)
		}
	}
}
