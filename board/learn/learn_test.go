package learn_test

import (
	"slices"
	"testing"

	"typelane/board/learn"
)

func answer(m *learn.Memory, day int, right bool) learn.Card {
	m.Learn(learn.Evidence{Topic: "t", Entries: 3, Reviews: []learn.Review{{Card: "p", Right: right}}}, day)
	return m.Topics["t"].Cards["p"]
}

func TestIntervalsGrowAndAMissStartsOver(t *testing.T) {
	var m learn.Memory
	var intervals []int
	day := 100
	for range 8 {
		due := answer(&m, day, true).Due
		if again := answer(&m, day, true).Due; again != due {
			t.Errorf("an early answer moved the day from %d to %d", due, again)
		}
		intervals, day = append(intervals, due-day), due
	}
	if !slices.Equal(intervals, []int{1, 3, 7, 16, 35, 80, 180, 180}) {
		t.Errorf("the intervals are %v", intervals)
	}
	if got := m.Topics["t"].Cards.Census(3, day-1); got != (learn.Census{New: 2, Known: 1}) {
		t.Errorf("%+v", got)
	}
	answer(&m, day-1, false)
	if got := m.Topics["t"].Cards.Census(3, day-1); got != (learn.Census{New: 2, Learning: 1, Due: 1}) {
		t.Errorf("%+v", got)
	}
}

func TestAKeyCoolsOnceItImproves(t *testing.T) {
	var m learn.Memory
	play := func(delay, wrong int) {
		keys := learn.Keys{"k": {Right: 50, Wrong: wrong, Timed: 50, Millis: 50 * delay}}
		for _, r := range "abcdefg" {
			keys.Add(r, learn.KeyStat{Right: 50, Timed: 50, Millis: 50 * 200})
		}
		m.Learn(learn.Evidence{Keys: keys}, 0)
	}
	for _, weakness := range [][2]int{{400, 0}, {200, 15}} {
		for range 20 {
			play(weakness[0], weakness[1])
		}
		if ranked := m.Keys.Ranked(); ranked[0].Key != "k" || ranked[0].Cost < learn.WeakCost || ranked[1].Cost >= learn.WeakCost {
			t.Fatalf("with delay and mistakes %v, the keys are %+v", weakness, ranked)
		}
		for range 8 {
			play(200, 0)
		}
		if ranked := m.Keys.Ranked(); ranked[0].Cost >= learn.WeakCost || !m.Valid() {
			t.Errorf("after improving, the keys are %+v", ranked)
		}
	}
}
