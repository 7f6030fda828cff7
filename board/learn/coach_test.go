package learn_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/learn"
	"typelane/persist/threeway"
)

func TestTheCoachBlamesTheCauseAlone(t *testing.T) {
	words := wordsOf(t, "english-200")
	for _, c := range []struct {
		wpm          float64
		slow, sloppy map[string]float64
		want         string
	}{
		{100, map[string]float64{"ou": 2, "wh": 2, "because": 2}, nil, "because ou wh"},
		{160, map[string]float64{"ou": 1.6}, nil, "ou"},
		{70, map[string]float64{"e": 1.5}, nil, "e"},
		{70, nil, map[string]float64{"r": 0.25}, "r"},
		{70, nil, map[string]float64{"th": 0.4}, "th"},
	} {
		y := newTypist(t, c.wpm, 1)
		y.slow, y.sloppy = c.slow, c.sloppy
		y.sprints(10, words, map[string]int{"because": 60})
		findings := y.memory.Logbook.Weaknesses()
		if strings.Join(y.named(), " ") != c.want || (findings[0].Fault == learn.Typos) != (c.sloppy != nil) {
			t.Errorf("want %s: %+v", c.want, findings)
		}
	}
}

func TestAMendedWeaknessIsShownAndThenForgotten(t *testing.T) {
	words, y := wordsOf(t, "english-200"), newTypist(t, 70, 1)
	for _, phase := range []struct {
		factor float64
		runs   int
		want   learn.Trend
	}{{2.5, 10, learn.Steady}, {1.5, 10, learn.Shrinking}, {1, 10, learn.Mended}, {1, 50, ""}, {2, 15, learn.Growing}} {
		y.slow = map[string]float64{"ou": phase.factor}
		y.sprints(phase.runs, words, nil)
		var got learn.Finding
		for _, f := range y.memory.Logbook.Findings() {
			if f.Text == "ou" {
				got = f
			}
		}
		if got.Trend != phase.want || slices.Contains(y.named(), "ou") != (phase.factor > 1) {
			t.Errorf("%+v: %+v", phase, got)
		}
	}
	if stored, _ := json.Marshal(y.memory); len(stored) > 100_000 || !y.memory.Valid() {
		t.Errorf("%d bytes", len(stored))
	}
}

func TestPracticeOnAWeaknessDoesNotHideIt(t *testing.T) {
	y, setup := newTypist(t, 70, 1), boardtest.Builtin(t, "english")
	y.slow = map[string]float64{"ou": 2}
	for run := range 20 {
		setup.Practice, setup.Memory = run >= 12, y.memory
		y.sprint(setup)
	}
	if found := y.memory.Logbook.Findings(); len(found) != 1 || found[0].Text != "ou" || found[0].Times < 100 || found[0].Now < 70 || found[0].Now > 140 {
		t.Errorf("%+v", found)
	}
}

func TestOneSlowTryIsAStumbleButNoWeakness(t *testing.T) {
	var attempts []learn.Attempt
	for _, word := range wordsOf(t, "english-200")[:40] {
		attempts = append(attempts, learn.Attempt{Text: word, Millis: slices.Repeat([]int{150}, len(word))})
	}
	attempts = append(attempts,
		learn.Attempt{Text: `"zigzag",`, Millis: slices.Repeat([]int{400}, 9)},
		learn.Attempt{Text: "pause", Millis: []int{0, 150, 1900, 150, 150}},
		learn.Attempt{Text: "typo", Millis: []int{0, 150, learn.Mistyped, 150}})
	if got := learn.StumblesIn(attempts); !reflect.DeepEqual(got, learn.Stumbles{Slow: []string{"zigzag"}, Mistyped: []string{"typo"}}) {
		t.Errorf("%+v", got)
	}
	if found := (learn.Logbook{}).With(attempts, 0).Findings(); found != nil {
		t.Errorf("%+v", found)
	}
}

func TestLogbooksMergeByStretch(t *testing.T) {
	with := func(m learn.Memory, word string, day int) learn.Memory {
		m.Logbook = m.Logbook.With([]learn.Attempt{{Text: word, Millis: []int{0, 100}}}, day)
		return m
	}
	base := with(learn.Memory{}, "base", 1)
	mine, theirs := with(base, "mine", 3), with(base, "theirs", 2)
	for _, base := range []learn.Memory{base, {}} {
		merged := learn.Merge(threeway.Versions[learn.Memory]{Base: base, Mine: mine, Theirs: theirs})
		if want := with(theirs, "mine", 3); !reflect.DeepEqual(merged.Logbook, want.Logbook) {
			t.Errorf("%+v", merged.Logbook)
		}
	}
}

func BenchmarkFindings(b *testing.B) {
	y := newTypist(b, 100, 1)
	y.slow = map[string]float64{"ou": 2, "wh": 2, "k": 2, "v": 2, "th": 2, "er": 2, "in": 2, "an": 2, "p": 2, "b": 2}
	y.sprints(40, wordsOf(b, "english"), nil)
	for b.Loop() {
		y.memory.Logbook.Findings()
	}
}
