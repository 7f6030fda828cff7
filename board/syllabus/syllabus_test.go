package syllabus_test

import (
	"slices"
	"strings"
	"testing"

	"typelane/board/learn"
	"typelane/board/syllabus"
)

// even is a lesson in which each taught key was typed 30 times, with no slip, in some milliseconds.
func even(c syllabus.Course, millis int) syllabus.Performance {
	tally := learn.Keys{}
	for _, key := range c.Progress.Taught {
		tally[string(key)] = learn.KeyStat{Right: 30, Timed: 30, Millis: 30 * millis}
	}
	return syllabus.Performance{WPM: 12000 / millis, Accuracy: 100, Tally: tally}
}

func beginner(layout string) syllabus.Course { return syllabus.Learner{Layout: layout}.Open() }

func TestTheCourseBeginsWithTheIndexFingersOfEachLayout(t *testing.T) {
	for layout, want := range map[string]string{"qwerty": "fj", "dvorak": "uh", "colemak": "tn", "russian": "ао"} {
		if got := beginner(layout).Progress.Taught; got != want {
			t.Errorf("%s begins with %q, want %q", layout, got, want)
		}
	}
}

func TestAKeyIsAddedOnlyWhenEveryTaughtOneIsPractisedQuickAndAccurate(t *testing.T) {
	course := beginner("qwerty").Ahead(2)
	for name, test := range map[string]struct {
		key    string
		stat   learn.KeyStat
		gained string
	}{
		"all is well":        {"f", learn.KeyStat{Right: 30, Timed: 30, Millis: 30 * 700}, "a"},
		"an old key is slow": {"f", learn.KeyStat{Right: 30, Timed: 30, Millis: 30 * 1100}, ""},
		"an old key slips":   {"d", learn.KeyStat{Right: 30, Wrong: 6, Timed: 30, Millis: 30 * 700}, ""},
		"a new key is rare":  {"s", learn.KeyStat{Right: 9, Timed: 9, Millis: 9 * 700}, ""},
	} {
		lesson := even(course, 700)
		lesson.Tally[test.key] = test.stat
		outcome := course.AfterLesson(lesson)
		weakest, _ := outcome.Learner.Open().Weakest()
		if outcome.Gained != test.gained || test.gained == "" && string(weakest) != test.key {
			t.Errorf("%s: gained %q, and %q is the weakest", name, outcome.Gained, weakest)
		}
	}
}

func TestEvenButVerySlowKeysAreNotEarnedAtOnce(t *testing.T) {
	course := beginner("qwerty")
	if outcome := course.AfterLesson(even(course, 1500)); outcome.Gained != "" {
		t.Errorf("gained %q at 8 WPM", outcome.Gained)
	}
}

func TestStarsGoByAccuracy(t *testing.T) {
	for accuracy, want := range map[int]int{100: 3, 96: 3, 95: 2, 88: 2, 87: 1, 0: 1} {
		if got := (syllabus.Performance{WPM: 100, Accuracy: accuracy}).Stars(); got != want {
			t.Errorf("%d%% earns %d stars", accuracy, got)
		}
	}
}

func TestAQuickLessonLeadsToAPlacementWhichSkipsOnlyTheRoundsThatWerePassed(t *testing.T) {
	course := beginner("qwerty")
	course = course.AfterLesson(even(course, 200)).Learner.Open()
	if course.Progress.Next() != syllabus.Placement {
		t.Fatalf("a %s comes next", course.Progress.Next())
	}
	outcome := course.AfterPlacement(1, syllabus.Performance{WPM: 40})
	if outcome.Gained != "dkslaeir" || outcome.Learner.Progress.Next() != syllabus.Lesson {
		t.Errorf("gained %q, and a %s comes next", outcome.Gained, outcome.Learner.Progress.Next())
	}
}

func TestABattleFollowsThreeLessonsAndALostOneCostsNothing(t *testing.T) {
	course := beginner("qwerty")
	for range 3 {
		if course.Progress.Next() != syllabus.Lesson {
			t.Fatalf("a %s after %d lessons", course.Progress.Next(), course.Progress.Lessons)
		}
		course = course.AfterLesson(even(course, 700)).Learner.Open()
	}
	after := course.AfterBattle(false, 5).Learner.Progress
	if course.Progress.Next() != syllabus.Battle || after.Next() != syllabus.Lesson || after.Taught != course.Progress.Taught {
		t.Errorf("%+v, and then %+v", course.Progress, after)
	}
}

func TestALessonHasRealWordsOfTheTaughtKeysAndMostHoldTheWeakest(t *testing.T) {
	course := beginner("qwerty").Ahead(5)
	lesson := even(course, 700)
	lesson.Tally["k"] = learn.KeyStat{Right: 30, Timed: 30, Millis: 30 * 2000}
	course = course.AfterLesson(lesson).Learner.Open()
	vocabulary := strings.Fields("ask desk like kid silk lake fake skill sad life idea side seed deal fell slide zebra kitten")
	words := course.NewWriter(slices.Values(vocabulary), 1).Lesson()
	withKey, known := 0, 0
	for _, word := range words {
		if !course.Allows(word) {
			t.Errorf("%q has a key that is not in %q", word, course.Progress.Taught)
		}
		withKey += min(strings.Count(word, "k"), 1)
		if slices.Contains(vocabulary, word) {
			known++
		}
	}
	if 3*withKey < 2*len(words) || 4*known < 3*len(words) {
		t.Errorf("%d hold k, and %d are real: %q", withKey, known, words)
	}
}

func TestEvenTheSlowestLearnerHasRealWordsAfterSixLessons(t *testing.T) {
	course := beginner("qwerty")
	for range 6 {
		course = course.AfterLesson(even(course, 3000)).Learner.Open()
	}
	if course.Progress.Taught != "fjdksla" {
		t.Errorf("%q is taught", course.Progress.Taught)
	}
	for range 2 {
		course = course.AfterLesson(even(course, 3000)).Learner.Open()
	}
	if course.Step().Keys != "a" {
		t.Errorf("the hurry goes on, to %q", course.Step().Keys)
	}
}

func TestMadeUpWordsAreFitForChildrenAndDoNotComeTwiceInARow(t *testing.T) {
	for seed := range uint64(200) {
		words := beginner("qwerty").Ahead(int(seed%4)).NewWriter(slices.Values([]string{}), seed).Lesson()
		if strings.Contains(strings.Join(words, " "), "ass") || len(slices.Compact(slices.Clone(words))) < len(words) {
			t.Fatalf("%q", words)
		}
	}
}

func TestOnlyABattleWithNoMissEarnsEveryStar(t *testing.T) {
	c := beginner("qwerty")
	if got := []int{c.AfterBattle(true, 0).Stars, c.AfterBattle(true, 4).Stars, c.AfterBattle(false, 5).Stars}; !slices.Equal(got, []int{3, 2, 1}) {
		t.Errorf("a clean win, a win and a loss earn %v", got)
	}
}

func TestAFailedPlacementIsNotOfferedAgainAtOnce(t *testing.T) {
	course := beginner("qwerty").AfterPlacement(0, syllabus.Performance{}).Learner.Open()
	if next := course.AfterLesson(even(course, 200)).Learner.Progress.Next(); next != syllabus.Lesson {
		t.Errorf("a %s comes next", next)
	}
}

func TestOnlyAnEmulatedLayoutLeavesOutWhatNeedsAltGr(t *testing.T) {
	for _, emulated := range []bool{false, true} {
		course := syllabus.Learner{Layout: "qwertz", Emulated: emulated}.Open()
		if course.Ahead(len(course.Steps)-1).Allows("@") == emulated {
			t.Errorf("emulated %t: %v", emulated, course.Steps)
		}
	}
}
